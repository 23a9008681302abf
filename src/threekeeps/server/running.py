"""Running the app: the listening socket, uvicorn's settings, and one process or several."""

import errno
import gc
import ipaddress
import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from sqlalchemy import URL
from uvicorn.supervisors import Multiprocess

from threekeeps.core.errors import BadInput
from threekeeps.server.app import create_app
from threekeeps.server.limits import MOST_BODY_BYTES, MOST_SOCKETS
from threekeeps.server.protocols import BoundedHttp, ImpatientSocket
from threekeeps.server.state import Settings
from threekeeps.store.database import Database
from threekeeps.store.location import sqlite_file


def listen(host: str, port: int) -> socket.socket:
    """Raises BadInput if the address cannot be had."""
    try:
        found = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        family, *_, address = min(found)  # IPv4, if the name has both.
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is already in use on {host}, perhaps by another Three Keeps. "
                "Stop that, or choose another port: threekeeps serve --port N"
            ) from None
        raise BadInput(f"Cannot listen on {host}, port {port}: {error}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def configure(app: Any, **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="on",
        http=BoundedHttp,
        ws=ImpatientSocket,
        ws_max_size=MOST_BODY_BYTES,
        ws_per_message_deflate=False,  # ImpatientSocket offers one that takes far less memory.
        access_log=False,  # A table's address is its invitation.
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=trusted_proxies(),
        timeout_keep_alive=75,  # Longer than a proxy's, and than most thinking about a move.
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=60,  # At the usual 5 s, a busy machine kills each worker as it starts.
        **more,
    )


def trusted_proxies() -> list[str]:
    """Listening on ``::``, the server sees an IPv4 proxy under an IPv6 form of its address."""
    named = [name.strip() for name in os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1").split(",")]
    mapped = []
    for name in named:
        with suppress(ValueError):
            network = ipaddress.IPv4Network(name)
            mapped.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return named + mapped


def run(url: URL, port: int, workers: int, settings: Settings, on_ready: Callable[[int], None]) -> None:
    """Serve until told to stop. ``on_ready`` gets the port once requests to it will be answered."""
    if workers > 1 and sqlite_file(url):
        raise BadInput(
            "SQLite cannot tell one worker of another's moves, so it takes only --workers 1. "
            "For more, use --database postgresql://…"
        )
    with listen(settings.host, port) as listener, closing(Database(url)) as database:
        on_ready(listener.getsockname()[1])
        if workers == 1:
            with suppress(KeyboardInterrupt):
                uvicorn.Server(configure(_tuned_app(database, settings))).run([listener])
            return
        database.close()
        share = replace(settings, cores=max((os.cpu_count() or 1) // workers, 1))
        with tempfile.TemporaryDirectory(prefix="threekeeps-metrics-") as folder:
            if settings.metrics:  # Any worker may be asked, so all share their figures through files.
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
            config = configure(partial(_child_app, url, share), factory=True, workers=workers)
            Multiprocess(config, [listener]).run()


def _child_app(url: URL, settings: Settings) -> FastAPI:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return _tuned_app(Database(url), settings)


def _stop_with_parent() -> None:
    """Otherwise the workers of a killed server would keep its port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)


def _tuned_app(database: Database, settings: Settings) -> FastAPI:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with suppress(ImportError, ValueError, OSError):  # The usual 1,024 open files would be 500 tables.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_SOCKETS * 2 if hard == resource.RLIM_INFINITY else min(MOST_SOCKETS * 2, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    app = create_app(database, settings)
    # Full collections stall every table, so leave out what was imported, and make them rare.
    gc.freeze()
    gc.set_threshold(2000, 4, 200)
    return app
