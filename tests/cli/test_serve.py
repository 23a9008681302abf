import asyncio
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from benchmarks.server_kills import outlast, survive
from benchmarks.server_load import Server
from tests.postgres import new_database
from tests.server.support import Visitor, until
from tests.store.support import empty_store

# Shortly before midnight a server would start a worker, to deal the next watch.
NEVER_DEALING_AHEAD = """
import runpy, threekeeps.tables.dealing_ahead
threekeeps.tables.dealing_ahead.SECONDS_AHEAD = 0
runpy.run_module("threekeeps", run_name="__main__")
"""


@contextmanager
def serving(*flags):
    """The process, and the address that it printed."""
    command = [sys.executable, "-c", NEVER_DEALING_AHEAD, "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()


def test_it_prints_its_address_keeps_its_rates_and_stops_quietly(tmp_path):
    with serving("--database", f"sqlite:///{tmp_path}/games.db", "--rate", "tables=1") as (process, base):
        ada = Visitor(base, "Ada")
        assert psutil.Process(process.pid).children() == []
        with ada.follow(ada.start("dawn")):
            assert "1 a minute" in ada.start("dawn", status=429)
            process.send_signal(signal.SIGINT)
            assert process.wait() == 0
        assert str(tmp_path / "games.db") in process.stdout.read()
        logged = [line for line in process.stderr if "falling behind" not in line]  # The machine may be busy.
        assert len(logged) == 1 and "Requests are being refused (rate_limit)" in logged[0]


def test_the_bare_command_opens_the_browser_at_the_address_it_prints(cli, monkeypatch):
    opened, asked = [], []

    def run(url, port, workers, settings, on_ready):
        asked.append((settings.host, bool(settings.rates)))
        on_ready(port)

    monkeypatch.setattr("threekeeps.server.running.run", run)
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert "http://127.0.0.1:8000" in cli().out
    assert until(lambda: opened) == ["http://127.0.0.1:8000"]
    monkeypatch.setattr("threekeeps.server.addresses._lan_address", lambda: "192.168.1.7")
    assert (
        "http://192.168.1.7:9000" in cli("serve", "--host", "0.0.0.0", "--port", 9000, "--no-rate-limits").out
    )
    assert (asked, len(opened)) == ([("127.0.0.1", True), ("0.0.0.0", False)], 1)


def test_a_busy_port_is_named_and_no_database_is_made(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = cli("serve", "--port", port, "--database", f"sqlite:///{tmp_path}/games.db")
    assert ran.status == 2 and f"Port {port} is already in use" in ran.err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "not a database"),
        (["--workers", 2], "takes only --workers 1"),
        (["--rate", "tables=0"], "NAME=COUNT"),
        (["--rate", "naps=3"], "players, tables"),
    ],
)
def test_what_stops_it_starting_is_one_line(cli, tmp_path, flags, cause):
    (tmp_path / "games.db").write_text("Not games at all. " * 20)
    ran = cli("serve", "--port", 0, "--database", f"sqlite:///{tmp_path}/games.db", *flags)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1) and cause in ran.err


def test_workers_share_tables_and_end_with_a_killed_server():
    with Server(new_database(), "--workers", "2") as server:
        ada = Visitor(server.url, "Ada")
        table = ada.start("holdings", "me", "me")
        for _ in range(12):  # A new connection each time, so that either worker may take it.
            move = {"version": table["version"], "action": table["legal_actions"][0]}
            table = ada.ask(
                "POST", f"/api/tables/{table['id']}/actions", move, headers={"Connection": "close"}
            )
        children = server.process.children(recursive=True)
        assert table["version"] == 12 and len(children) >= 2
        server.kill()
        asyncio.run(outlast(children))


@pytest.mark.parametrize(("kind", "kills"), [("sqlite", 3), ("postgresql", 1)])
def test_after_kill_9_under_load_every_acknowledged_move_is_there_and_every_table_plays_on(
    kind, kills, tmp_path
):
    count = asyncio.run(survive(empty_store(kind, tmp_path), kills, tables=6, seed=1))
    assert count["kills"] == kills and count["moves"] >= 6 * kills
