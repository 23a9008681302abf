"""The ASGI application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response

from threekeeps.server import (
    chat_routes,
    club_routes,
    export_routes,
    game_routes,
    live,
    move_route,
    pace_routes,
    pages,
    player_routes,
    responses,
    review_routes,
    table_routes,
    unseated_routes,
)
from threekeeps.server.cookies import COOKIE
from threekeeps.server.guard import Guard
from threekeeps.server.monitor import Monitor
from threekeeps.server.openapi import describe_answers, returns
from threekeeps.server.push import routes as push_routes
from threekeeps.server.state import Settings, serving, state_of
from threekeeps.store.database import Database
from threekeeps.tables import wire


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        document = super().openapi()
        describe_answers(document)
        move_route.describe(document)
        document["components"]["securitySchemes"] = {
            "token": {"type": "http", "scheme": "bearer"},
            "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
        }
        document["security"] = [{"token": []}, {"cookie": []}, {}]
        return document


def create_app(database: Database, settings: Settings) -> FastAPI:
    """The app closes the database when it stops."""
    metrics = None
    if settings.metrics:  # Others need not load the library.
        from threekeeps.server.metrics import Metrics

        metrics = Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Any]]:
        async with serving(database, settings) as state:
            state.tables.background.start(Monitor(database, state.tables, metrics).run())
            yield {"threekeeps": state}

    app = _App(
        title="Three Keeps",
        version=version("threekeeps"),
        lifespan=lifespan,
        docs_url=None,  # Both pages load their scripts from another host.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys([*responses.EXPECTED, Exception], responses.explain),
    )
    app.add_middleware(Guard)
    if metrics:
        metrics.attach(app, database)
    app.router.routes.insert(0, move_route.ROUTE)
    for module in (
        table_routes,
        pace_routes,
        chat_routes,
        push_routes,
        review_routes,
        unseated_routes,
        live,
        game_routes,
        player_routes,
        club_routes,
        export_routes,
    ):
        app.include_router(module.router)
    app.get("/healthz", openapi_extra=returns(wire.Health))(check_health)
    app.head("/healthz", include_in_schema=False)(check_health)
    pages.add_pages(app)
    return app


async def check_health(request: Request) -> Response:
    """200 while the server can read and write its database, and otherwise 503 with the cause."""
    await state_of(request).health.check()
    return responses.answer(wire.Health(ready=True))
