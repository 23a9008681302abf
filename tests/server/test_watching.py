"""What the host can see: health, the log and metrics."""

import asyncio
import json
import logging
from functools import partial
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from benchmarks.server_load import Server
from tests.postgres import new_database
from tests.server.support import Clock, Visitor, running, seat_friends, until
from tests.store.support import KINDS, empty_store, side_door
from tests.tables.test_failures import move, seated
from threekeeps.server.monitor import Monitor
from threekeeps.tables import requests
from threekeeps.tables.errors import Unavailable
from threekeeps.tables.incidents import Incidents
from threekeeps.tables.storage import CommitUnknown, StoreFailure


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]


def figure(base, name, **labels):
    families = text_string_to_metric_families(Visitor(base).send("GET", "/metrics").text)
    return sum(
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == f"threekeeps_{name}" and labels.items() <= sample.labels.items()
    )


def test_on_a_full_disk_health_fails_until_there_is_room_and_the_log_says_so_once(tmp_path, caplog):
    def allow(pages, connection):
        connection.execute(text(f"PRAGMA max_page_count = {pages}"))

    async def scene():
        async with seated(f"sqlite:///{tmp_path}/games.db") as (state, room, player):
            await state.database.write(partial(allow, 1))
            with pytest.raises(Unavailable):
                while True:
                    await move(state, room, player)
            for _ in range(3):
                with pytest.raises(StoreFailure, match="disk is full"):
                    await state.health.check()
                await state.tables.storage.clear(player, "no table")  # It works, as it needs no room.
            await state.database.write(partial(allow, 10_000))
            await state.health.check()

    asyncio.run(scene())
    told = [line for line in warnings(caplog) if "database" in line]
    assert told == ["The database cannot be written: database or disk is full."]


@pytest.mark.parametrize("kind", KINDS)
def test_health_finds_a_store_that_cannot_be_written_before_any_move_does(kind, tmp_path, monkeypatch):
    monkeypatch.setattr("threekeeps.store.engines.LOCK_WAIT_SECONDS", 0.1)
    monkeypatch.setattr("threekeeps.server.health.TRUSTED_SECONDS", -1)
    store = empty_store(kind, tmp_path)
    with running(store) as base:
        assert Visitor(base).get("/healthz") == {"ready": True}
        with side_door(store) as other:
            other.execute(text("BEGIN IMMEDIATE" if kind == "sqlite" else "LOCK TABLE log IN EXCLUSIVE MODE"))
            assert "locked" in Visitor(base).get("/healthz", 503)
        assert Visitor(base).get("/healthz") == {"ready": True}


def test_a_write_whose_fate_is_unknown_is_not_said_to_have_failed():
    assert "may have been done" in str(requests.store_failed(CommitUnknown("the connection was lost")))
    assert "cannot be done" in str(requests.store_failed(StoreFailure("the disk is full")))


def test_expiry_goes_on_after_a_fault_of_its_own(tmp_path, monkeypatch, caplog):
    tries = []

    async def expire(uploads):
        tries.append(uploads)
        if len(tries) == 1:
            raise RuntimeError("a fault")

    monkeypatch.setattr("threekeeps.server.state.EXPIRY_SECONDS", 0.01)
    monkeypatch.setattr("threekeeps.tables.uploads.Uploads.expire", expire)
    with running(tmp_path / "games.db"):
        until(lambda: len(tries) > 1)
    told = [line for line in warnings(caplog) if "falling behind" not in line]  # The machine may be busy.
    assert told == ["Work in the background failed."]


def test_a_trouble_is_logged_as_it_begins_and_as_it_ends(caplog):
    clock = Clock()
    incidents = Incidents(clock)
    for number in range(5):
        incidents.report("The line is down", f"try {number}")
        clock.now += 50
        incidents.close_quiet()
    assert warnings(caplog) == ["The line is down: try 0."]
    clock.now += 10
    incidents.close_quiet()
    incidents.report("The line is down")
    assert warnings(caplog)[1:] == [
        "Not seen for a minute: The line is down (5 times in 200 s).",
        "The line is down.",
    ]


def test_overload_is_logged_once(tmp_path, caplog):
    async def scene():
        async with seated(f"sqlite:///{tmp_path}/games.db") as (state, _, _):
            monitor = Monitor(state.database, state.tables, None)
            monitor.sample(0.01)
            assert not warnings(caplog)
            state.database.reads_waiting += 500
            for _ in range(3):
                monitor.sample(2.5)

    asyncio.run(scene())
    behind, queue = warnings(caplog)
    assert behind == "The server is falling behind: every request waited 2.5 s."
    assert queue.startswith("The queue store_reads is long")


def test_metrics_are_off_unless_asked_for(tmp_path):
    with running(tmp_path / "games.db") as base:
        assert Visitor(base).send("GET", "/metrics").status_code == 404


def test_metrics_count_moves_delays_refusals_and_sockets_and_name_nobody(tmp_path):
    with running(tmp_path / "games.db", metrics=True) as base:
        ada, ben, table = seat_friends(base)
        with ben.follow(table):
            ada.act(table)
            ada.act(table, status=409)
            assert figure(base, "sockets") == 1
        until(lambda: figure(base, "sockets") == 0)
        assert figure(base, "moves_total", game="holdings", by="player") == 1
        assert figure(base, "request_seconds_count", route="act") == 2
        assert figure(base, "refusals_total", status="409", code="stale_version") == 1
        ada.await_turn(ada.start("kingskeep", "bot:easy", "me"))
        assert figure(base, "moves_total", game="kingskeep", by="bot") >= 1
        assert figure(base, "bot_turn_seconds_count") == 1
        until(lambda: figure(base, "jobs_total", pool="bots", event="started") == 1)
        assert figure(base, "loop_lag_seconds_count") and figure(base, "tables_loaded") == 2
        page = ada.send("GET", "/metrics").text
        assert 'threekeeps_queue_depth{queue="bots_live"} 0' in page
        assert table["id"] not in page and "Ada" not in page


def test_games_that_are_brought_in_are_not_counted_as_moves(tmp_path, monkeypatch):
    for module in "replays", "exports.storing":
        monkeypatch.setattr(f"threekeeps.tables.{module}.ENTRIES_IN_A_COMMIT", 50)
    record = json.loads((Path(__file__).parents[1] / "fixtures/0.1.0/holdings.json").read_text())
    with running(tmp_path / "games.db", metrics=True) as base:
        ada, ben = Visitor(base, "Ada"), Visitor(base, "Ben")
        ada.do(ada.post("/api/records", record), "keep")
        assert figure(base, "moves_total") == 0
        table = ada.start("holdings", "me", "me")
        for _ in range(60):
            table = ada.play(table, 1)
        ada.do(table, "resign")
        ben.post("/api/me/import", ada.get("/api/me/export"))
        assert len(ben.get("/api/me/tables")["tables"]) == 2
        assert figure(base, "moves_total") == 60


def test_with_several_workers_any_of_them_gives_the_figures_of_all():
    with Server(new_database(), "--workers", "2", "--metrics") as server:
        for _ in range(20):
            Visitor(server.url).send("GET", "/api/nothing", headers={"Connection": "close"})
        until(lambda: figure(server.url, "refusals_total", code="no_such_address") == 20)
