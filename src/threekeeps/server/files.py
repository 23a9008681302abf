"""The client's files, its pages and the rulebooks."""

from functools import cache
from mimetypes import add_type
from os import PathLike, stat_result
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_PACKAGE = Path(__file__).parents[1]
_PAGES = ("/", "/t/{id}", "/replay/{id}", "/rules/{game}", "/record", "/dawn/{page}")


class _Revalidated(StaticFiles):
    """Browsers ask each time, by ETag, so an upgrade never leaves old modules beside new ones."""

    def file_response(
        self, full_path: str | PathLike[str], stat_result: stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Cache-Control"] = "no-cache"
        return response


def add_client(app: FastAPI) -> None:
    # Windows may have these registered as plain text, which browsers refuse to run.
    for kind, suffix in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        add_type(kind, suffix)
    web = _Revalidated(directory=_PACKAGE / "web")

    async def page(request: Request) -> Response:
        return await web.get_response("index.html", request.scope)

    async def icon(request: Request) -> Response:
        return await web.get_response("icon.svg", request.scope)

    for path in _PAGES:
        app.add_route(path, page, include_in_schema=False)
    app.add_route("/favicon.ico", icon, include_in_schema=False)
    app.mount("/static", GZipMiddleware(web, compresslevel=6))


@cache
def rulebook(game: str, edition: int) -> str:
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
