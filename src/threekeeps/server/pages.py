"""The client's files and pages. A table's page names its game, for the preview in a chat app."""

from contextlib import suppress
from html import escape
from mimetypes import add_type
from os import PathLike, stat_result
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from threekeeps.games import GAMES, rules_of
from threekeeps.server.addresses import origin_of
from threekeeps.server.state import state_of
from threekeeps.store import logs
from threekeeps.tables.room_cache import TABLE_ID
from threekeeps.tables.storage import StoreFailure

_WEB = Path(__file__).parents[1] / "web"
_PAGES = ("", "/rules/{game}", "/record", "/club/{id}", *(f"/{game}/{{page}}" for game in GAMES))
_TABLE_PAGES = ("/t/{id}", "/replay/{id}")
_TITLE = "<title>Three Keeps</title>"
_REVALIDATE = {"Cache-Control": "no-cache"}


class _Revalidated(StaticFiles):
    """Browsers ask each time, by ETag, so an upgrade never leaves old modules beside new ones."""

    def file_response(
        self, full_path: str | PathLike[str], stat_result: stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers.update(_REVALIDATE)
        return response


def add_pages(app: FastAPI) -> None:
    # Windows may have these registered as plain text, which browsers refuse to run.
    for kind, suffix in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        add_type(kind, suffix)
    web = _Revalidated(directory=_WEB)
    html = (_WEB / "index.html").read_text(encoding="utf-8")

    async def page(request: Request) -> Response:
        return await web.get_response("index.html", request.scope)

    async def table_page(request: Request) -> Response:
        game = await _game_at(request, request.path_params["id"])
        if game is None:
            return await page(request)
        return HTMLResponse(html.replace(_TITLE, _preview(game, origin_of(request))), headers=_REVALIDATE)

    async def icon(request: Request) -> Response:
        return await web.get_response("icon.svg", request.scope)

    async def service_worker(request: Request) -> Response:
        return await web.get_response("service-worker.js", request.scope)

    for paths, endpoint in (_PAGES, page), (_TABLE_PAGES, table_page):
        for path in filter(None, [*paths, *(f"{path}/" for path in paths)]):
            app.add_route(path, endpoint, include_in_schema=False)
    app.add_route("/favicon.ico", icon, include_in_schema=False)
    # A service worker looks after only the pages below its own address.
    app.add_route("/service-worker.js", service_worker, include_in_schema=False)
    app.mount("/static", GZipMiddleware(web, compresslevel=6))


async def _game_at(request: Request, table_id: str) -> str | None:
    with suppress(StoreFailure):  # The page itself will say what is wrong.
        if TABLE_ID.fullmatch(table_id):
            game = await state_of(request).database.read(logs.game_of, table_id)
            return game if game in GAMES else None
    return None


def _preview(game: str, origin: str) -> str:
    """It names no player, as chat services fetch and keep it."""
    title = rules_of(game).title
    tags = {
        "og:type": "website",
        "og:site_name": "Three Keeps",
        "og:title": title,
        "og:description": f"A game of {title}. It opens in your browser, with nothing to install.",
        "og:image": f"{origin}/static/games/{game}/preview.png",
    }
    lines = [f'<meta property="{name}" content="{escape(value)}">' for name, value in tags.items()]
    card = '<meta name="twitter:card" content="summary_large_image">'
    return "\n    ".join([f"<title>{escape(title)} · Three Keeps</title>", *lines, card])
