"""Encodings, URLs, locks and lost answers."""

from contextlib import closing
from urllib.parse import quote

import pytest
from sqlalchemy import make_url, text

from benchmarks.server_load import free_port
from tests.postgres import new_database
from tests.server.support import Visitor, running, seat_friends, until
from tests.store.relay import relay_to
from tests.store.support import side_door, sql
from threekeeps import BadInput
from threekeeps.store.database import Database
from threekeeps.store.location import describe, read_url
from threekeeps.store.migrate import migrate

NAME = "Łukasz 🏰"


def test_a_database_with_no_encoding_keeps_any_name():
    store = new_database("SQL_ASCII")
    with running(store) as base:
        ada = Visitor(base, NAME)
        table = ada.start("holdings", "me", "open")
    with running(store) as base:
        assert ada.at(base).get("/api/me")["name"] == ada.at(base).look(table)["seats"][0]["name"] == NAME


def test_a_new_store_in_latin1_is_refused_with_the_remedy():
    store = new_database("LATIN1")
    with pytest.raises(BadInput, match=r"encoding is LATIN1.*createdb --encoding UTF8"):
        Database(read_url(store))
    assert sql(store, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_store_already_in_latin1_opens_and_says_which_text_it_cannot_keep(caplog):
    store = new_database("LATIN1")
    with side_door(store) as connection:
        migrate(connection)
    with running(store) as base:
        assert Visitor(base, "Zoë").get("/api/me")["name"] == "Zoë"
        assert Visitor(base).post("/api/players", {"name": NAME}, 422).code == "unstorable_text"
        Visitor(base).get("/healthz")
    assert "pg_dump" in caplog.text


def test_a_url_may_list_several_hosts_or_a_sockets_folder():
    url = make_url(new_database())
    ((folder,),) = sql(str(url), "SHOW unix_socket_directories")
    for hosts in f"127.0.0.1:{free_port()},127.0.0.1:{url.port}", f"{quote(folder, safe='')}:{url.port}":
        given = read_url(f"postgresql://keeper:hunter%402@{hosts}/{url.database}?application_name=keeps")
        with closing(Database(given)):
            assert given.password == "hunter@2" and "hunter" not in describe(given)
            assert str(url.port) in describe(given)


@pytest.mark.parametrize("hosts", ["a:1,b:port", "%zz", "a,b/db?colour=red"])
def test_a_faulty_list_of_hosts_is_explained_without_the_password(hosts):
    with pytest.raises(BadInput, match="cannot be read") as refused:
        read_url(f"postgresql://ada:hunter2@{hosts}")
    assert "hunter2" not in str(refused.value)


def test_under_a_lock_its_readers_are_refused_and_the_others_answered():
    store = new_database()
    with running(store) as base:
        ada, _, table = seat_friends(base)
        with side_door(store) as other:
            other.execute(text("LOCK TABLE tables IN ACCESS EXCLUSIVE MODE"))
            assert "locked" in ada.get("/healthz", 503)
            assert "locked" in ada.look(table, status=503)
            assert Visitor(base, "Cai").get("/api/me")["name"] == "Cai"
        ada.get("/healthz")


@pytest.mark.parametrize("lost", ["answer", "request"])
def test_a_move_whose_commit_was_cut_off_is_made_once_and_answered(lost):
    store = new_database()
    with relay_to(store) as relay, running(relay.url) as base:
        ada, _, table = seat_friends(base)
        ((before,),) = sql(store, "SELECT count(*) FROM log")
        relay.lose = lost
        assert ada.act(table)["version"] == table["version"] + 1
        assert relay.lose is None and sql(store, "SELECT count(*) FROM log") == [(before + 1,)]


def test_when_the_database_stays_away_the_player_is_not_told_that_a_saved_move_was_lost(monkeypatch):
    monkeypatch.setattr("threekeeps.store.transactions.ASK_FOR_SECONDS", 0)
    with relay_to(new_database()) as relay, running(relay.url) as base:
        ada, _, table = seat_friends(base)
        relay.lose, relay.stay_down = "answer", True
        assert ada.act(table, status=503).startswith("That may have been saved")
        relay.down = False
        until(lambda: ada.send("GET", "/healthz").is_success)
        assert ada.look(table)["version"] == table["version"] + 1
