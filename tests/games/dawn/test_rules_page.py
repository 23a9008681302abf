import re
from pathlib import Path

from threekeeps.core.chance import Chance
from threekeeps.core.words import listed
from threekeeps.games.dawn.dealing.ideas.aims import MOST_CREATURES, aim_on
from threekeeps.games.dawn.dealing.ideas.cast import DEBUT_NIGHTS
from threekeeps.games.dawn.night.simulation import TURNS
from threekeeps.games.dawn.night.yard import BLOCKERS, LIFETIMES, PIECE_KINDS
from threekeeps.games.dawn.rules.editions import FIRST, SECOND
from threekeeps.server.rulebooks import rulebook

FIRST_PAGE, PAGE = (
    (Path(__file__).parents[3] / "docs/rules" / name).read_text(encoding="utf-8")
    for name in ("dawn-1.md", "dawn.md")
)
FIGURES = FIRST.dealer.figures


def prose(page):
    return " ".join(page.split())


def rows(page, heading):
    lines = page[page.index(heading) :].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def span(text):
    low, high = map(int, text.split("–"))
    return range(low, high + 1)


def test_the_pieces_last_as_long_as_the_page_says():
    lasts = {kind: nights for kind, nights, _ in rows(PAGE, "| Piece | Nights |")}
    assert lasts == {kind: str(LIFETIMES.get(kind, "until used")) for kind in PIECE_KINDS}
    assert f"It lasts {TURNS} turns" in prose(PAGE)


def test_the_nights_grow_as_the_page_says():
    *week, (_, later, _) = rows(PAGE, "| Nights | Creatures |")
    for nights, creatures, _ in week:
        for aim in [aim_on(night, Chance(seed)) for night in span(nights) for seed in range(6)]:
            assert {aim.fewest_creatures, aim.creatures} <= set(span(creatures))
    # A troublemaker can be night 8's ninth creature.
    assert later == f"At most 9 until night 11, then one more every 3 nights, up to {MOST_CREATURES}"
    late = [aim_on(night, Chance(1)) for night in (8, 9, 11, 12, 999)]
    assert [aim.creatures + aim.latecomers for aim in late] == [8, 9, 9, 10, MOST_CREATURES]
    assert {size for night in range(1, 20) for size in aim_on(night, Chance(1)).pieces} == {2, 3}
    assert "A night brings 2 or 3 new pieces" in prose(PAGE)
    assert f"each of nights {listed(map(str, DEBUT_NIGHTS))}." in prose(PAGE)
    assert f"Hold {SECOND.week} nights and you win" in prose(PAGE)


def test_the_levels_are_as_the_page_says():
    for (name, creatures, pieces, _), level in zip(rows(PAGE, "| Level |"), SECOND.levels, strict=True):
        aim = level.aim
        assert (name, creatures) == (level.name, f"{aim.fewest_creatures}–{aim.creatures}")
        assert aim.pieces == (int(pieces),)


def test_the_first_editions_nights_grow_as_its_page_says():
    nights = rows(FIRST_PAGE, "| Night | Creatures | New |")
    assert all(FIGURES.creatures_on(int(night)) == int(creatures) for night, creatures, _ in nights)
    debuts = {new: int(night) for night, _, new in nights if new}
    assert {**debuts, "normal": 1, "plain": 1} == FIGURES.debuts
    assert f"up to {FIGURES.most_creatures}." in prose(FIRST_PAGE)


def test_the_first_editions_new_pieces_are_as_many_as_its_page_says():
    brought = [
        kit + FIGURES.spares.get(night, ()) for night in range(1, 50) for kit in FIGURES.kits_on(night)
    ]
    sizes = " or ".join(map(str, sorted({len(pieces) for pieces in brought})))
    blockers = max(sum(kind in BLOCKERS for kind in pieces) for pieces in brought)
    assert f"brings {sizes} new pieces, and at most {blockers} of those" in prose(FIRST_PAGE)
    assert f"The first {len(FIGURES.spares)} nights bring one more" in prose(FIRST_PAGE)


def test_the_first_editions_page_is_whole_in_the_app():
    first, second = (rulebook("dawn", edition) for edition in (1, 2))
    assert re.findall("<h[23]>.*", first) == re.findall("<h[23]>.*", second)
    assert "dawn.md" not in first
    assert ("One night" in first, "One night" in second) == (False, True)
