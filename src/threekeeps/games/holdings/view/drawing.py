"""A view as text, for terminals."""

from itertools import cycle

from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules.grid import CELL, GRID, NAME, cells_of, mask_of, spread
from threekeeps.games.holdings.view.view import castle_cells


def draw(view: wire.View) -> str:
    """The notation is that of ``diagram``. Under the fog, land is ``##`` and a castle tile is ``#k``."""
    words: dict[str, str] = {}
    for seat, holding in enumerate(view["holdings"]):
        words |= dict.fromkeys(holding["outline"] or (), "##")
        words |= dict.fromkeys(holding.get("castle_tile", ()), "#" + _case("k", seat)) | _land_words(
            holding, seat
        )
    for seat, holding in enumerate(view["holdings"]):
        for soldier in holding["soldiers"]:
            words[soldier["at"]] += ":" + _case(soldier["kind"][0], seat)
    columns = [name[0] for name in NAME[: view["columns"]]]
    rows = [["", *columns]]
    rows += [[str(y), *(words.get(f"{x}{y}", ".") for x in columns)] for y in range(1, view["rows"] + 1)]
    lines = ["".join(word.ljust(5) for word in row).rstrip() for row in rows]
    first, second = (holding["land"] for holding in view["holdings"])
    return "\n".join([f"Round {view['round']} of {view['rounds']}. Land: {first} to {second}.", *lines])


def _land_words(holding: wire.Holding, seat: int) -> dict[str, str]:
    words: dict[str, str] = {}
    letters = cycle("abcdefghijlmnopqrstuvwxyz")
    castle = castle_cells(holding)
    for tile in holding["tiles"]:
        around = cells_of(spread(mask_of(CELL[name] for name in tile["cells"])) & GRID)
        taken = {words[NAME[cell]][0].lower() for cell in around if NAME[cell] in words}
        letter = _case(
            next(free for free in letters if free not in taken) if tile["at"] not in castle else "k", seat
        )
        words |= {name: letter + "o" * (name in tile["slots"]) for name in tile["cells"]}
        if tile["at"] in castle:
            words[tile["at"]] += "x"
    for building in holding["buildings"]:
        words[building["at"]] = words[building["at"]][0] + building["kind"][0]
    return words


def _case(letter: str, seat: int) -> str:
    return letter if seat else letter.upper()
