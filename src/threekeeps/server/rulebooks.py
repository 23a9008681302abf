"""The rules pages, as HTML."""

import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SECTION_LINK = re.compile(r"^\[(?P<heading>[^]]+)\]\((?P<page>[\w-]+\.md)#[\w-]+\)$", re.MULTILINE)


@cache
def rulebook(game: str, edition: int) -> str:
    """An earlier edition's page is GAME-EDITION.md, and the newest is GAME.md."""
    from markdown_it import MarkdownIt

    folder = _PACKAGE / "rulebooks"  # Put there by the wheel; a checkout has only the docs.
    if not folder.is_dir():
        folder = _PACKAGE.parents[1] / "docs" / "rules"
    page = folder / f"{game}-{edition}.md"
    if not page.is_file():
        page = folder / f"{game}.md"
    html: str = MarkdownIt("commonmark", {"html": False}).enable("table").render(_with_shared_sections(page))
    # The content security policy forbids style attributes.
    return html.replace(' style="text-align:', ' align="')


def _with_shared_sections(page: Path) -> str:
    """A line that is only a link to a section of another page stands for that section."""

    def section(link: re.Match[str]) -> str:
        heading = f"## {link['heading']}\n"
        after = page.with_name(link["page"]).read_text(encoding="utf-8").split(f"\n{heading}")[1]
        return heading + after.split("\n## ")[0]

    return _SECTION_LINK.sub(section, page.read_text(encoding="utf-8"))
