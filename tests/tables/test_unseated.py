"""Tables at which no person sits: quotas, stopping bots, keeping and expiring uploads, and pruning."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import threekeeps
from tests.server.support import Clock, Visitor, running, until
from tests.store.support import sql
from threekeeps.cli.commands import app
from threekeeps.server.limits import RATES, Limits
from threekeeps.tables.errors import Busy
from threekeeps.tables.uploads import DAY_SECONDS, LEAST_BYTES


@pytest.fixture(scope="module")
def record():
    game = threekeeps.new("holdings", seed=1)
    game.apply(game.legal_actions()[0])
    return game.record()


@pytest.fixture
def idle_bots(monkeypatch):
    """Bots that never get a worker, so that their tables stay under way."""
    monkeypatch.setattr("threekeeps.tables.workers.Workers._start_jobs", lambda workers: None)


def prune(store, *flags):
    result = CliRunner().invoke(app, ["prune", "--database", store, *flags], catch_exceptions=False)
    return result.output


def stored(store):
    return {table_id for (table_id,) in sql(store, "SELECT DISTINCT table_id FROM log")}


def test_an_upload_expires_unless_it_is_kept_or_older_than_expiry(store, record, monkeypatch):
    monkeypatch.setattr("threekeeps.server.state.EXPIRY_SECONDS", 0.05)
    with running(store, clock=(clock := Clock())) as base:
        ada, stranger = Visitor(base, "Ada"), Visitor(base)
        unkept, kept, old = (stranger.post("/api/records", record) for _ in range(3))
        sql(store, "DELETE FROM uploads WHERE table_id = :id", id=old["id"])
        assert ada.look(unkept, "/keep") == {"kept": False, "expires": "2030-07-10T12:00:00+00:00"}
        stranger.do(kept, "keep", status=401)
        assert ada.do(kept, "keep") == ada.do(kept, "keep") == ada.look(kept, "/keep")
        assert stranger.look(kept, "/keep") == ada.look(old, "/keep") == {"kept": False, "expires": None}
        assert [row["id"] for row in ada.get("/api/me/tables")["tables"]] == [kept["id"]]
        assert ada.get("/api/me/stats")["matches"]["holdings"]["played"] == 0
        played = ada.start("holdings", "me", "me")
        assert ada.do(played, "keep", status=422).code == "not_a_record"
        assert ada.look(played, "/keep")["expires"] is None

        clock.now += 30 * DAY_SECONDS
        until(lambda: ada.send("GET", f"/api/tables/{unkept['id']}").status_code == 404)
        assert stored(store) == {kept["id"], old["id"], played["id"]}
        ada.ask("DELETE", f"/api/tables/{kept['id']}")
        until(lambda: stored(store) == {old["id"], played["id"]})
        assert not sql(store, "SELECT * FROM uploads")


def test_in_a_full_store_the_oldest_unkept_uploads_make_room(store, record, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.uploads.MOST_UNKEPT_BYTES", 3 * LEAST_BYTES)
    with running(store, clock=(clock := Clock())) as base:
        ada = Visitor(base, "Ada")

        def upload(padding=0):
            clock.now += 1
            return ada.post("/api/records", record | {"note": "x" * padding})["id"]

        ada.do({"id": (kept := upload())}, "keep")
        small = [upload() for _ in range(3)]
        assert stored(store) == {kept, *small}
        large = upload(LEAST_BYTES)
        assert stored(store) == {kept, small[2], large}
        ada.get(f"/api/tables/{small[0]}", 404)


def test_uploads_moves_and_messages_have_quotas(tmp_path, record, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.uploads.MOST_KEPT_BYTES", 2**20)
    large, clock = record | {"note": "x" * 700_000}, Clock()
    with running(
        tmp_path / "games.db", clock=clock, rates=RATES | {"uploads": 1, "moves": 2, "messages": 1}
    ) as base:
        ada = Visitor(base, "Ada")
        first = ada.post("/api/records", large)
        assert "1 MB a day" in ada.post("/api/records", large, 429)
        ada.do(first, "keep")
        clock.now += DAY_SECONDS
        assert ada.do(ada.post("/api/records", large), "keep", status=422).code == "quota"

        table = ada.undo(ada.act(ada.start("dawn")))
        assert ada.act(table, status=429).code == "rate_limit"
        clock.now += 30
        assert ada.act(table)["version"] == 3
        ada.do(ada.start("holdings", "me", "open"), "chat", {"text": "Hello"})
        assert (
            ada.do(ada.start("holdings", "me", "open"), "chat", {"text": "Hello"}, 429).code == "rate_limit"
        )


def test_a_program_that_moves_flat_out_is_slowed_and_only_a_flood_is_refused():
    limits = Limits(RATES, clock := Clock())
    began = clock.now
    for _ in range(2 * RATES["moves"]):
        clock.now += limits.delay_move("here")
    assert clock.now - began == pytest.approx(60, abs=0.1)
    assert max(limits.delay_move("here") for _ in range(450)) < 1
    with pytest.raises(Busy, match="Too many moves"):
        for _ in range(100):
            limits.delay_move("here")
    assert limits.delay_move("elsewhere") == 0


def test_a_small_record_is_opened_however_many_large_ones_are_under_way(tmp_path, record, monkeypatch):
    monkeypatch.setattr("threekeeps.server.limits.MOST_LARGE_TRANSFERS", 0)
    with running(tmp_path / "games.db") as base:
        assert Visitor(base).post("/api/records", record)["mode"] == "replay"
        assert Visitor(base).post("/api/records", record | {"note": "x" * 200_000}, 429).code == "busy"


def test_a_table_of_bots_is_stopped_by_its_starter_and_only_so_many_play(tmp_path, idle_bots):
    store = f"sqlite:///{tmp_path}/games.db"
    with running(store, rates=RATES | {"bots": 2}) as base:
        ada, ben = Visitor(base, "Ada"), Visitor(base, "Ben")
        tables = [ada.start("holdings", *["bot:easy"] * 2), ada.start("kingskeep", *["bot:easy"] * 3)]
        assert ben.start("holdings", "bot:easy", "bot:easy", status=429).code == "quota"
        assert ada.do(ada.start("holdings", "bot:easy", "me"), "stop", status=422).code == "not_only_bots"
        for table in tables:
            assert ben.do(table, "stop", status=403).code == "not_your_table"
            outcome = ada.do(table, "stop")["outcome"]
            assert (outcome["cause"], outcome["winners"]) == ("abandoned", [])
            assert threekeeps.load(ada.look(table, "/record")).outcome == outcome
            assert ada.do(table, "stop", status=422).code == "game_over"
        ben.start("holdings", "bot:easy", "bot:easy")
    assert sql(store, "SELECT count(*) FROM tables WHERE bot_to_act") == [(2,)]


def test_prune_removes_only_when_told_and_only_what_nobody_keeps(store, record):
    with running(store) as base:
        ada = Visitor(base, "Ada")
        unkept, kept = (ada.post("/api/records", record) for _ in range(2))
        ada.do(kept, "keep")
        bots = ada.start("holdings", "bot:hard", "bot:hard")
        ada.do(bots, "stop")
        played = ada.do(ada.start("holdings", "me", "bot:easy"), "resign")
        hosted = ada.start("holdings", "open", "bot:hard")
        ada.do(hosted, "fill", {"seat": 0, "level": "hard"})
        ada.do(hosted, "stop")
        everything = stored(store)
        assert "Nothing to remove" in prune(store, "--yes", "--bots")
        assert hosted["id"] not in prune(store, "--days", "0", "--bots")
        said = prune(store, "--days", "0")
        assert unkept["id"] in said and "Would remove 1 table." in said and stored(store) == everything
        assert "Removed 1 table." in prune(store, "--days", "0", "--yes")
        assert "Removed 1 table." in prune(store, "--days", "0", "--yes", "--bots")
        assert stored(store) == {kept["id"], played["id"], hosted["id"]}
        assert {table_id for (table_id,) in sql(store, "SELECT table_id FROM seats")} == stored(store)


def test_prune_touches_nothing_that_the_release_stored(tmp_path):
    file = Path(shutil.copy(Path(__file__).parents[1] / "fixtures/0.1.0/store.sqlite", tmp_path))
    store, before = f"sqlite:///{file}", file.read_bytes()
    assert "Nothing to remove" in prune(store, "--days", "0", "--yes") and file.read_bytes() == before
    everything = stored(store)
    with running(store, clock=Clock("2099-01-01T00:00:00")):
        assert sql(store, "SELECT id FROM tables WHERE mode = 'replay'")
        assert "Nothing to remove" in prune(store, "--days", "0", "--yes")
    assert stored(store) == everything


def test_a_record_that_is_stored_in_several_commits_comes_back_whole(store, monkeypatch):
    monkeypatch.setattr("threekeeps.tables.replays.ENTRIES_IN_A_COMMIT", 50)
    record = json.loads((Path(__file__).parents[1] / "fixtures/0.1.0/holdings.json").read_text())
    with running(store) as base:
        table = Visitor(base).post("/api/records", record)
    with running(store) as base:
        assert Visitor(base).look(table, "/record") == record and len(record["actions"]) > 100
