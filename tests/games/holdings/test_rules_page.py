"""The player's rules page quotes the newest edition."""

from pathlib import Path

from threekeeps.games.holdings.rules.editions import FIRST

PAGE = " ".join((Path(__file__).parents[3] / "docs/rules/holdings-1.md").read_text(encoding="utf-8").split())
EDITION = FIRST


def test_the_tables_agree_with_the_edition():
    for kind, (musters, every, health, _) in EDITION.buildings.items():
        assert f"| {kind.title()} | {musters.title()} | {every} turns | {health} |" in PAGE
    assert " ".join(f"| {size} | {slots} |" for size, slots in EDITION.slots.items()) in PAGE


def test_the_figures_in_the_text_agree_with_the_edition():
    west, east = EDITION.home_columns
    for phrase in [
        f"{EDITION.columns} cells wide and {EDITION.rows} deep",
        f"within the {west} western columns",
        f"within the {east} eastern columns",
        f"more than {EDITION.slots_per_building} slots",
        f"{EDITION.ram_damage} damage a strike",
        f"{EDITION.steps} steps a turn",
        f"when round {EDITION.rounds} ends",
    ]:
        assert phrase in PAGE
