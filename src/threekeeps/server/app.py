"""The ASGI application, put together."""

import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response

from threekeeps.server import answers, files, game_routes, live, player_routes, table_routes
from threekeeps.server.callers import COOKIE, hall_of
from threekeeps.server.guard import Guard
from threekeeps.server.limits import Limits
from threekeeps.store import logs
from threekeeps.store.database import Database
from threekeeps.tables.hall import Hall, secret_seed


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    rates: Mapping[str, int] | None = None
    cores: int | None = None
    """How many cores this server's workers may count on. None is all of them."""
    clock: Callable[[], float] = time.time
    seeds: Callable[[], str] = secret_seed


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        document = super().openapi()
        document["components"]["securitySchemes"] = {
            "token": {"type": "http", "scheme": "bearer"},
            "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
        }
        document["security"] = [{"token": []}, {"cookie": []}, {}]
        return document


def create_app(database: Database, settings: Settings) -> FastAPI:
    """The app closes the database when it stops."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Any]]:
        async with Hall(database, settings.clock, settings.seeds, settings.cores).open() as hall:
            yield {"hall": hall, "limits": Limits(settings.rates, settings.clock), "host": settings.host}

    app = _App(
        title="Three Keeps",
        version=version("threekeeps"),
        lifespan=lifespan,
        docs_url=None,  # Both pages load their scripts from another host.
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys([*answers.EXPECTED, Exception], answers.explain),
    )
    app.add_middleware(Guard)
    app.router.routes.insert(0, table_routes.SHORTCUT)
    for module in table_routes, live, game_routes, player_routes:
        app.include_router(module.router)
    app.get("/healthz")(check_health)
    app.head("/healthz", include_in_schema=False)(check_health)
    files.add_client(app)
    return app


async def check_health(request: Request) -> Response:
    """200 while the server can reach its database."""
    await hall_of(request).database.read(logs.lengths, [""])
    return answers.answer({"ready": True})
