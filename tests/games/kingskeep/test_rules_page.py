from pathlib import Path

import pytest

from threekeeps.games import rules_of

PAGE = Path(__file__).parents[3] / "docs" / "rules" / "kingskeep.md"


def table_under(heading):
    section = PAGE.read_text(encoding="utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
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
def test_the_rules_page_has_the_figures_of_the_newest_edition(heading, kind, columns):
    assert table_under(heading) == [
        ["–" if entry[column] is None else str(entry[column]) for column in ["name", *columns]]
        for entry in rules_of("kingskeep").catalogue()[kind].values()
    ]
