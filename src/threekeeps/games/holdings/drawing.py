"""A view as text, for terminals."""

from itertools import cycle

from threekeeps.core.position import Json
from threekeeps.games.holdings.grid import CELL, GRID, NAME, cells_of, mask_of, spread


def draw(view: Json) -> str:
    """The notation is that of ``diagram``, with ``##`` for land under the fog."""
    words: dict[str, str] = {}
    for seat, holding in enumerate(view["holdings"]):
        words |= dict.fromkeys(holding["outline"] or (), "##") | _land_words(holding, seat)
    for seat, holding in enumerate(view["holdings"]):
        for soldier in holding["soldiers"]:
            words[soldier["at"]] += ":" + _case(soldier["kind"][0], seat)
    columns = [name[0] for name in NAME[: view["columns"]]]
    rows = [["", *columns]]
    rows += [[str(y), *(words.get(f"{x}{y}", ".") for x in columns)] for y in range(1, view["rows"] + 1)]
    lines = ["".join(word.ljust(5) for word in row).rstrip() for row in rows]
    first, second = (holding["land"] for holding in view["holdings"])
    return "\n".join([f"Round {view['round']} of {view['rounds']}. Land: {first} to {second}.", *lines])


def _land_words(holding: Json, seat: int) -> dict[str, str]:
    words: dict[str, str] = {}
    letters = cycle("abcdefghijlmnopqrstuvwxyz")
    for number, tile in enumerate(holding["tiles"]):
        around = cells_of(spread(mask_of(CELL[name] for name in tile["cells"])) & GRID)
        taken = {words[NAME[cell]][0].lower() for cell in around if NAME[cell] in words}
        letter = _case(next(free for free in letters if free not in taken) if number else "k", seat)
        words |= {name: letter + "o" * (name in tile["slots"]) for name in tile["cells"]}
    for tile in holding["tiles"][:1]:
        words[tile["at"]] += "x"
    for building in holding["buildings"]:
        words[building["at"]] = words[building["at"]][0] + building["kind"][0]
    return words


def _case(letter: str, seat: int) -> str:
    return letter if seat else letter.upper()
