from pathlib import Path

from threekeeps.games.dawn.night.simulation import TURNS
from threekeeps.games.dawn.night.yard import BLOCKERS, LIFETIMES, PIECE_KINDS
from threekeeps.games.dawn.rules.editions import FIRST

PAGE = (Path(__file__).parents[3] / "docs/rules/dawn.md").read_text(encoding="utf-8")
PROSE = " ".join(PAGE.split())
EDITION = FIRST.dealer.figures


def rows(heading):
    lines = PAGE[PAGE.index(heading) :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def test_the_pieces_last_as_long_as_the_page_says():
    lasts = {kind: nights for kind, nights, _ in rows("| Piece | Nights |")}
    assert lasts == {kind: str(LIFETIMES.get(kind, "until used")) for kind in PIECE_KINDS}
    assert f"It lasts {TURNS} turns" in PROSE


def test_the_nights_grow_as_the_page_says():
    nights = rows("| Night | Creatures | New |")
    assert all(EDITION.creatures_on(int(night)) == int(creatures) for night, creatures, _ in nights)
    debuts = {new: int(night) for night, _, new in nights if new}
    assert {**debuts, "normal": 1, "plain": 1} == EDITION.debuts
    assert f"up to {EDITION.most_creatures}." in PROSE


def test_the_new_pieces_are_as_many_as_the_page_says():
    brought = [
        kit + EDITION.spares.get(night, ()) for night in range(1, 50) for kit in EDITION.kits_on(night)
    ]
    sizes = " or ".join(map(str, sorted({len(pieces) for pieces in brought})))
    blockers = max(sum(kind in BLOCKERS for kind in pieces) for pieces in brought)
    assert f"brings {sizes} new pieces, and at most {blockers} of those" in PROSE
    assert f"The first {len(EDITION.spares)} nights bring one more" in PROSE
