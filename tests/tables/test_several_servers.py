"""Servers that share one PostgreSQL database."""

import pytest
from websockets.exceptions import ConnectionClosed

import threekeeps
from benchmarks.server_load import Server
from tests.postgres import administer, new_database
from tests.server.support import Clock, Visitor, at_once, hear, running, seat_friends, until
from tests.store.support import sql


@pytest.fixture(scope="module")
def pair():
    store, clock = new_database(), Clock()
    with running(store, clock=clock) as east, running(store, clock=clock) as west:
        yield east, west


def test_servers_that_start_together_migrate_once():
    store = new_database()
    for server in at_once(lambda: Server(store), lambda: Server(store)):
        server.kill()
    assert len(sql(store, "SELECT * FROM alembic_version")) == 1


def test_a_move_through_one_reaches_a_socket_on_the_other_by_notice_alone(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.service.UPKEEP_SECONDS", 3600)
    store = new_database()
    with running(store) as east, running(store) as west:
        listeners = """SELECT 1 FROM pg_stat_activity
                       WHERE datname = current_database() AND query LIKE 'LISTEN%' AND state = 'idle'"""
        until(lambda: len(sql(store, listeners)) == 2)
        ada, ben, table = seat_friends(east)
        with ada.follow(table) as hers, ben.at(west).follow(table) as his:
            hear(hers, lambda frame: frame["seats"][1]["connected"])
            hear(his, lambda frame: frame["seats"][0]["connected"])
            assert ada.do(table, "lend", {"seat": 1}, 409).code == "player_connected"
            table = ada.end_turn(table)
            table = ben.at(west).act(hear(his, lambda frame: frame["version"] == table["version"]))
            hear(hers, lambda frame: frame["version"] == table["version"])
            his.close()
            hear(hers, lambda frame: not frame["seats"][1]["connected"])


def test_with_every_notice_lost_reads_and_moves_are_right_and_the_poll_feeds_sockets(monkeypatch):
    monkeypatch.setattr("threekeeps.store.logs.notify", lambda *_: None)
    monkeypatch.setattr("threekeeps.tables.service.UPKEEP_SECONDS", 0.5)
    store = new_database()
    with running(store) as east, running(store) as west:
        here = Visitor(east, "Ada")
        there, table = here.at(west), here.start("holdings", "me", "me")
        for version, visitor in enumerate([there, here] * 4, 1):
            table = visitor.act(table)
            assert table["version"] == version
        assert there.look(table) == table
        with there.follow(table) as socket:
            hear(socket)
            here.act(table)
            hear(socket, lambda frame: frame["version"] == 9)


def test_races_across_servers_have_one_winner(pair):
    ada = Visitor(pair[0], "Ada")
    hers = [ada.at(base) for base in pair * 2]
    table = ada.start("holdings", "me", "open")
    path = f"/api/tables/{table['id']}"
    rivals = [Visitor(base, "Ben") for base in pair * 2]
    joins = at_once(*[lambda r=rival: r.send("POST", f"{path}/join") for rival in rivals])
    move = {"version": 0, "action": table["legal_actions"][0]}
    clicks = at_once(*[lambda tab=tab: tab.send("POST", f"{path}/actions", move) for tab in hers])
    for answers in joins, clicks:
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    watches = at_once(*[lambda tab=tab: tab.start("dawn", mode="daily") for tab in hers])
    assert len({watch["id"] for watch in watches}) == 1


def test_each_bot_turn_is_played_once_even_if_both_servers_think(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.service.UPKEEP_SECONDS", 0.001)
    store = new_database()
    with running(store) as east, running(store) as west:
        ada = Visitor(east, "Ada")
        table = ada.at(west).await_turn(ada.start("kingskeep", "bot:easy", "bot:easy"))
        record = ada.look(table, "/record")
    assert threekeeps.load(record).result and len(record["actions"]) == table["version"]
    assert sql(store, "SELECT count(*) FROM log") == [(table["version"] + 1,)]


def test_a_lost_connection_refuses_the_move_and_play_goes_on_when_it_is_back():
    store = new_database()
    name = store.rpartition("/")[2]
    with running(store) as east, running(store) as west:
        ada, ben, table = seat_friends(east)
        with ben.at(west).follow(table) as socket:
            hear(socket)
            administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
            administer(
                f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
            )
            cause = ada.act(table, status=503)
            assert cause.code == "store_failed" and name not in cause
            ada.get("/healthz", 503)
            administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
            assert ada.act(table)["version"] == 1
            hear(socket, lambda frame: frame["version"] == 1)


def test_killing_one_of_two_servers_mid_game_loses_nothing_and_its_bot_is_taken_over():
    store = new_database()
    with Server(store) as doomed, running(store) as other:
        ada, ben, table = seat_friends(doomed.url, "kingskeep", "bot:hard")
        with ada.follow(table) as hers, ben.at(other).follow(table) as his:
            told = ben.end_turn(ben.look(ada.end_turn(table)))
            doomed.kill()
            with pytest.raises(ConnectionClosed):
                hear(hers, lambda frame: False)
            hear(his, lambda frame: frame["version"] > told["version"] and frame["to_act"] != 2)
        ada, ben = ada.at(other), ben.at(other)
        events = ben.look(table, since=0)["events"]
        assert [event for event in events if event["version"] == told["version"]] == told["events"]
        mover = (ada, ben)[ada.look(table)["to_act"]]
        assert mover.act(mover.look(table))["version"] > told["version"] + 1
