"""`threekeeps serve`, and the bare `threekeeps`, which also opens the browser."""

import gc
import os
import threading
from collections.abc import Sequence
from typing import Annotated

import typer

HOST = "127.0.0.1"
PORT = 8000

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="THREEKEEPS_DATABASE",
        help="sqlite:///FILE or postgresql://…  Without it, a SQLite file in your data folder.",
    ),
]


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="0.0.0.0 lets others on your network in.")] = HOST,
    port: Annotated[int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any free port.")] = PORT,
    database: DatabaseUrl = None,
    workers: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=64, help="Server processes. More than one needs PostgreSQL."),
    ] = 1,
    rate: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=COUNT",
            help="Change a limit for each address: players, tables, searches, moves or messages a minute, "
            "uploads in MB a day, or sockets or tables of bots at once.",
        ),
    ] = None,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="Lift those limits, for load tests.")
    ] = False,
    metrics: Annotated[bool, typer.Option("--metrics", help="Also serve /metrics, for Prometheus.")] = False,
    push_host: Annotated[
        list[str] | None,
        typer.Option(metavar="HOST", help="Also send notifications to this push service."),
    ] = None,
) -> None:
    """Serve the games, without opening a browser."""
    _serve(
        host,
        port,
        database,
        workers,
        None if no_rate_limits else rate or (),
        browse=False,
        metrics=metrics,
        push_hosts=push_host or (),
    )


def play() -> None:
    """Serve on this machine only, and open the browser."""
    _serve(HOST, PORT, os.environ.get("THREEKEEPS_DATABASE") or None, 1, (), browse=True)


def _serve(
    host: str,
    port: int,
    database: str | None,
    workers: int,
    rates: Sequence[str] | None,
    *,
    browse: bool,
    metrics: bool = False,
    push_hosts: Sequence[str] = (),
) -> None:
    gc.disable()  # Collecting while these load would add a fifth to the start, and free nothing.
    import webbrowser

    from threekeeps.games import GAMES, game_type
    from threekeeps.server import addresses, running
    from threekeeps.server.limits import read_rates
    from threekeeps.server.push.hosts import BROWSERS_HOSTS, read_host
    from threekeeps.server.state import Settings
    from threekeeps.store.location import describe, read_url

    for game in GAMES:
        game_type(game)
    gc.freeze()  # Or else the first collection would go through all of that.
    gc.enable()
    url = read_url(database)

    def announce(port: int) -> None:
        own, shared = addresses.url_of(addresses.own_host(host), port), addresses.shared_host(host)
        lines = [f"Three Keeps is at {own}"]
        if shared:
            lines.append(f"Others on your network can reach it at {addresses.url_of(shared, port)}")
        elif browse:
            lines.append("To let friends on your network in, run: threekeeps serve --host 0.0.0.0")
        print(*lines, f"Games are kept in {describe(url)}", "Press Ctrl-C to stop.", sep="\n", flush=True)
        if browse:  # A browser that runs in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=(own,), daemon=True).start()

    running.run(
        url,
        port,
        workers,
        Settings(
            host,
            None if rates is None else read_rates(rates),
            metrics=metrics,
            push_hosts=(*BROWSERS_HOSTS, *map(read_host, push_hosts)),
        ),
        announce,
    )
