"""Each edition's rules page quotes its figures."""

from pathlib import Path

import pytest

from threekeeps.games.holdings.rules.editions import FIRST, SECOND

each_page = pytest.mark.parametrize(("edition", "name"), [(FIRST, "holdings-1"), (SECOND, "holdings")])


def page(name):
    return " ".join((Path(__file__).parents[3] / f"docs/rules/{name}.md").read_text(encoding="utf-8").split())


@each_page
def test_the_tables_agree_with_the_edition(edition, name):
    for kind, (musters, every, health, cost) in edition.buildings.items():
        price = "" if not edition.savings else f" {cost} |" if cost else " |"
        assert f"| {kind.title()} |{price} {musters.title()} | {every} turns | {health} |" in page(name)
    assert " ".join(f"| {size} | {slots} |" for size, slots in edition.slots.items()) in page(name)


@each_page
def test_the_figures_in_the_text_agree_with_the_edition(edition, name):
    west, east = edition.home_columns
    building = [f"more than {edition.slots_per_building} slots"]
    if edition.savings:
        building = [
            "savings of {}, and the second with {}".format(*edition.savings),
            f"costs {edition.surcharge} more",
        ]
    for phrase in [
        f"{edition.columns} cells wide and {edition.rows} deep",
        f"within the {west} western columns",
        f"within the {east} eastern columns",
        *building,
        f"{edition.ram_damage} damage a strike",
        f"{edition.steps} steps",
        f"when round {edition.rounds} ends",
    ]:
        assert phrase in page(name)
