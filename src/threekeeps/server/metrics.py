"""Prometheus metrics, for ``serve --metrics``. No label holds a table's id, a name or an address."""

import os
import time
from collections import Counter, OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import orjson
import prometheus_client as prometheus
import psutil
from prometheus_client import multiprocess
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from threekeeps.store.database import Database
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Append
from threekeeps.tables.workers import Workers

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30)
_MOST_TURNS_TIMED = 10_000
_STARTS = ("http.response.start", "websocket.http.response.start")
_BODIES = ("http.response.body", "websocket.http.response.body")


class Metrics:
    def __init__(self) -> None:
        self._registry = prometheus.CollectorRegistry()
        self.moves = self._counter("moves", "Actions stored, by a player or a bot.", "game", "by")
        self.refusals = self._counter("refusals", "Requests answered with an error.", "status", "code")
        self.jobs = self._counter("jobs", "What became of jobs for workers.", "pool", "event")
        self.requests = self._histogram("request_seconds", "From a request to its answer.", "route")
        self.bot_turns = self._histogram("bot_turn_seconds", "From a bot's turn coming to its move.", "game")
        self.lag = self._histogram("loop_lag_seconds", "How late the event loop runs a timer.")
        self.queues = self._gauge("queue_depth", "Jobs and queries that are waiting.", "queue")
        self.sockets = self._gauge("sockets", "Open WebSockets.")
        self.tables = self._gauge("tables_loaded", "Tables in memory.")
        self._jobs_counted: dict[str, Counter[str]] = {}
        self._bots_turns: OrderedDict[str, float] = OrderedDict()

    def attach(self, app: Starlette, database: Database) -> None:
        app.add_middleware(Measured, self)
        app.add_route("/metrics", self._answer, include_in_schema=False)
        database.on_append = self._count_moves

    def sample(
        self, lag: float, depths: Mapping[str, int], pools: Mapping[str, Workers], tables: TableService
    ) -> None:
        self.lag.observe(lag)
        self.tables.set(len(tables.rooms.loaded))
        for queue, depth in depths.items():
            self.queues.labels(queue).set(depth)
        for name, pool in pools.items():
            for event, count in (pool.counts - self._jobs_counted.get(name, Counter())).items():
                self.jobs.labels(name, event).inc(count)
            self._jobs_counted[name] = pool.counts.copy()

    def _count_moves(self, appends: Sequence[Append]) -> None:
        for append in appends:
            row, bots_turn_came = append.row, self._bots_turns.pop(append.row.id, None)
            if row.bot_to_act:
                self._bots_turns[row.id] = row.updated
                if len(self._bots_turns) > _MOST_TURNS_TIMED:  # Another server may have played them.
                    self._bots_turns.popitem(last=False)
            is_new = row.length == len(append.entries)
            if is_new or append.imported or row.mode == "replay":
                continue
            acts = [entry for entry in map(orjson.loads, append.entries) if entry["do"] == "act"]
            if acts:
                self.moves.labels(row.game, "player" if acts[0]["by"] else "bot").inc(len(acts))
                if bots_turn_came and not acts[0]["by"]:
                    self.bot_turns.labels(row.game).observe(row.updated - bots_turn_came)

    def _answer(self, request: Request) -> Response:
        """Not a coroutine, so it runs on a thread: with several workers it reads their files."""
        registry = self._registry
        if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
            _forget_dead_workers(Path(folder))
            registry = prometheus.CollectorRegistry()
            multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return Response(prometheus.generate_latest(registry), media_type=prometheus.CONTENT_TYPE_LATEST)

    def _counter(self, name: str, meaning: str, *labels: str) -> prometheus.Counter:
        return prometheus.Counter(name, meaning, labels, "threekeeps", registry=self._registry)

    def _histogram(self, name: str, meaning: str, *labels: str) -> prometheus.Histogram:
        return prometheus.Histogram(
            name, meaning, labels, "threekeeps", registry=self._registry, buckets=_SECONDS
        )

    def _gauge(self, name: str, meaning: str, *labels: str) -> prometheus.Gauge:
        return prometheus.Gauge(
            name, meaning, labels, "threekeeps", registry=self._registry, multiprocess_mode="livesum"
        )


class Measured:
    """Middleware that times answers, and counts refusals and sockets."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        metrics, began, status, accepted = self._metrics, time.perf_counter(), 0, False

        async def send_measured(message: Message) -> None:
            nonlocal status, accepted
            if message["type"] in _STARTS:
                status = message["status"]
                metrics.requests.labels(_route_of(scope)).observe(time.perf_counter() - began)
            elif message["type"] in _BODIES and status >= 400:
                metrics.refusals.labels(status, _code_in(message.get("body", b""))).inc()
                status = 0
            elif message["type"] == "websocket.accept":
                accepted = True
                metrics.sockets.inc()
            await send(message)

        try:
            await self._app(scope, receive, send_measured)
        except Exception:
            metrics.refusals.labels(500, "server_fault").inc()  # Its answer is sent further out.
            raise
        finally:
            if accepted:
                metrics.sockets.dec()


def _route_of(scope: Scope) -> str:
    return getattr(scope.get("endpoint"), "__name__", "other")


def _code_in(body: bytes) -> str:
    with suppress(orjson.JSONDecodeError, KeyError, TypeError):
        return str(orjson.loads(body)["code"])
    return "other"


def _forget_dead_workers(folder: Path) -> None:
    """Otherwise the sockets of a worker that was killed would be counted for ever."""
    for file in folder.glob("gauge_live*.db"):
        if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)
