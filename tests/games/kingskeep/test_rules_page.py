from pathlib import Path

import pytest

from threekeeps.games import rules_of

FOLDER = Path(__file__).parents[3] / "docs" / "rules"
PAGES = {1: FOLDER / "kingskeep-1.md", 2: FOLDER / "kingskeep.md"}


def table_under(heading, edition):
    section = PAGES[edition].read_text(encoding="utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    rows = [line for line in section.splitlines() if line.startswith("|")][2:]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows]


@pytest.mark.parametrize(
    ("heading", "kind", "columns"),
    [
        ("The fortress", "guards", ["odd", "even", "wealth"]),
        ("Cards", "cards", ["copies", "cost", "strength", "wealth", "text"]),
        ("Kings", "kings", ["strength", "text"]),
        ("Treasures", "treasures", ["copies", "text"]),
        ("Guard movement cards", "guard_cards", ["copies", "text"]),
    ],
)
@pytest.mark.parametrize("edition", PAGES)
def test_a_rules_page_has_the_figures_of_its_edition(edition, heading, kind, columns):
    assert [row[: 1 + len(columns)] for row in table_under(heading, edition)] == [
        ["–" if entry[column] is None else str(entry[column]) for column in ["name", *columns]]
        for entry in rules_of("kingskeep", edition).catalogue()[kind].values()
    ]


def test_the_additions_have_the_figures_of_the_second_edition():
    figures, page = rules_of("kingskeep", 2).catalogue()["figures"], PAGES[2].read_text(encoding="utf-8")
    times = {1: "once", 2: "twice"}
    for words in (
        f"*retinue* is {figures['per_player']} for each player",
        f"a retinue of {figures['per_challenger']} for each player still in, beyond two",
        f"beyond two, up to {figures['most_retinue']}.",
        f"*garrison* of {figures['garrison']} for each round after round {figures['garrison_after']}",
        f"sideways at most {times[figures['sidesteps']]}",
    ):
        assert words in page
