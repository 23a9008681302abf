"""The rules pages, as HTML."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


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
    html: str = (
        MarkdownIt("commonmark", {"html": False}).enable("table").render(page.read_text(encoding="utf-8"))
    )
    # The content security policy forbids style attributes.
    return html.replace(' style="text-align:', ' align="')
