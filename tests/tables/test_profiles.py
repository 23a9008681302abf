"""Recovery keys, signing out, and deleting a profile."""

import asyncio
import gc
import json
import shutil
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import threekeeps
from tests.fixtures.make import TODAY
from tests.postgres import new_database
from tests.server.support import Clock, Visitor, hear, running, seat_friends, until
from tests.store.support import overlap, sql
from threekeeps.server import export_routes
from threekeeps.store import players
from threekeeps.store.forgetting import SqlForgetting
from threekeeps.store.schema import metadata
from threekeeps.tables.players import hash_of
from threekeeps.tables.service import TableService


def dump(store):
    return str({name: sql(store, f"SELECT * FROM {name}") for name in metadata.tables})


def listed(visitor):
    return [table["id"] for table in visitor.get("/api/me/tables")["tables"]]


def recover(visitor, key, status=200, **more):
    answer = visitor.post("/api/players/recovery", {"key": key, **more}, status)
    return Visitor(visitor.base, token=answer["token"]) if status == 200 else answer


def test_a_key_brings_a_profile_back_until_it_is_replaced(base, ada, served_store):
    table, stranger = ada.start("holdings", "me", "open"), Visitor(base)
    assert ada.get("/api/me/keys") == {"recovery": False, "devices": 1}
    key = ada.post("/api/me/recovery")["key"]
    assert key not in dump(served_store) and key.replace("-", "") not in dump(served_store)
    for typed in key, f" {key.lower().replace('-', ' ')}\n":
        assert recover(stranger, typed).look(table)["you"] == [0]
    assert ada.get("/api/me/keys") == {"recovery": True, "devices": 3}
    assert "not 23" in recover(stranger, key[:-1], 422)
    new_key = ada.post("/api/me/recovery")["key"]
    assert recover(stranger, key, 422).code == "bad_key"
    assert recover(stranger, new_key).get("/api/me") == {"name": "Ada"}


def test_a_switch_leaves_two_people_apart_and_a_merge_joins_them(base, ada):
    ben = Visitor(base, "Ben")
    hers, his = ada.start("holdings", "me", "open")["id"], ben.start("holdings", "me", "open")["id"]
    key, his_key = ada.post("/api/me/recovery")["key"], ben.post("/api/me/recovery")["key"]
    assert ben.post("/api/players/code", ada.post("/api/me/code") | {"merge": False})["name"] == "Ada"
    assert listed(recover(ben, key)) == listed(ada) == [hers] and listed(ben) == [his]
    assert set(listed(recover(ben, key, merge=True))) == {hers, his}
    assert recover(Visitor(base), his_key).get("/api/me") == {"name": "Ada"}
    ada.post("/api/me/recovery")
    assert recover(Visitor(base), his_key, 422).code == "bad_key"


def test_signing_out_ends_tokens_codes_and_open_sockets(base, ada):
    table, key = ada.start("kingskeep", "me", "open"), ada.post("/api/me/recovery")["key"]
    lost, borrowed = recover(Visitor(base), key), recover(Visitor(base), key)
    borrowed.post("/api/me/sign-out")
    assert borrowed.get("/api/me") == {"name": None} and lost.look(table)["you"] == [0]
    code = lost.post("/api/me/code")
    with lost.follow(table) as his, ada.follow(table) as hers:
        hear(his)
        ada.post("/api/me/sign-out-others")
        with pytest.raises(ConnectionClosed):
            hear(his, lambda frame: False)
        assert lost.act(table, status=401).code == "unknown_token"
        ada.act(table)
        hear(hers, lambda frame: frame["version"] == 1)
    assert Visitor(base).post("/api/players/code", code, 422).code == "bad_code"


def test_delete_me_leaves_no_trace_and_the_others_games_open(store):
    with running(store, clock=Clock()) as base:
        ben, cy = Visitor(base, "Ben"), Visitor(base, "Cy")
        zed, phone = Visitor(base, "Zed at first"), Visitor(base, "Zed on a phone")
        club = zed.post("/api/clubs", {"name": "Tuesday"})
        ben.post(f"/api/clubs/{club['id']}/join", club)
        zed.post("/api/clubs", {"name": "Zed alone"})
        over = zed.start("holdings", "me", "open", club=club["id"])
        ben.do(over, "join")
        ben.do(zed.end_turn(zed.look(over)), "resign")
        live = ben.start("kingskeep", "open", "me", "open")
        phone.do(live, "join", {"name": "Zed the Bold"}), cy.do(live, "join")
        phone.act(phone.look(live))
        phone.do(live, "chat", {"text": "Zed was here"}), ben.do(live, "chat", {"text": "Hello"})
        hosted = zed.start("holdings", "open", "open")
        ben.do(hosted, "join"), cy.do(hosted, "join")
        offered, watch = zed.do(over, "rematch"), zed.start("dawn", mode="daily")
        zed.start("holdings", "me", "me", names=["Zed's son", "Zed's daughter"])
        record = ben.look(over, "/record")
        opened = zed.post("/api/records", record)
        zed.post("/api/me/import", ben.get("/api/me/export"))
        copy = Visitor(base, "Ben again")
        copy.post("/api/me/import", ben.get("/api/me/export"))
        (copied,) = copy.get("/api/me/tables")["tables"]
        assert "Zed" in json.dumps(copy.look(copied))
        bots = zed.start("holdings", "bot:random", "bot:random")
        zed.send("POST", f"/api/tables/{bots['id']}/stop")  # Unless it is over already.
        zed.do(over, "play-on", {"step": 1, "seat": 0})
        until(lambda: zed.look(over, "/review")["done"])
        zed.ask("PATCH", "/api/me", {"name": "Zed at last"})
        phone.post("/api/players/code", zed.post("/api/me/code"))
        key, code = zed.post("/api/me/recovery")["key"], zed.post("/api/me/code")
        ids = [id for (id,) in sql(store, "SELECT id FROM players WHERE name LIKE 'Zed%'")]
        file, figures = zed.get("/api/me/export"), ben.get("/api/me/stats")
        assert [it["text"] for it in file["chat"]] == ["Zed was here"] and len(file["clubs"]) == 2
        assert len(ids) == 2 and all(id in dump(store) for id in ids)

        assert zed.ask("DELETE", "/api/me") == {}

        assert not [trace for trace in ["Zed", *ids] if trace in dump(store)]
        assert sql(store, "SELECT count(*) FROM tokens") == [(3,)]
        assert phone.get("/api/me") == zed.get("/api/me") == {"name": None}
        recover(Visitor(base), key, 422), Visitor(base).post("/api/players/code", code, 422)
        ben.look(watch, status=404)
        tables = [over, live, hosted, offered, opened, copied, bots]
        seen = [ben.look(table) for table in tables]
        assert "Zed" not in json.dumps(seen) and seen[0]["seats"][0]["name"] == "Former player"
    with running(store) as base:
        ben = ben.at(base)
        assert [ben.look(table)["seats"] for table in tables] == [table["seats"] for table in seen]
        assert ben.look(over, "/record") == record and threekeeps.load(record).result
        assert ben.get("/api/me/stats") == figures
        assert [it["text"] for it in ben.look(live, "/chat")["messages"]] == ["Hello"]
        assert ben.act(ben.await_turn(live))["seats"][0]["resigned"]
        assert [seat["kind"] for seat in ben.do(offered, "rematch")["seats"]] == ["open", "person"]
        page = ben.get(f"/api/clubs/{club['id']}")
        assert [(it["name"], it["founder"]) for it in page["members"]] == [("Ben", True)]
        assert page["standings"]["holdings"][0]["lost"] == 1


def test_games_moved_to_a_new_profile_outlive_the_old_one(base, ada):
    ada.do(ada.act(ada.start("holdings", "me", "bot:easy")), "resign")
    file, new = ada.get("/api/me/export"), Visitor(base, "Ada")
    new.post("/api/me/import", file)
    ada.ask("DELETE", "/api/me")
    assert new.get("/api/me/export")["games"] == file["games"]


def test_an_import_that_ends_after_a_deletion_leaves_nothing(base, served_store, monkeypatch):
    yan, import_games = Visitor(base, "Yan importing"), export_routes.import_games
    yan.do(yan.start("holdings", "me", "me"), "resign")

    async def after_deletion(*arguments):
        await asyncio.to_thread(yan.ask, "DELETE", "/api/me")
        return await import_games(*arguments)

    monkeypatch.setattr(export_routes, "import_games", after_deletion)
    yan.post("/api/me/import", yan.get("/api/me/export"))
    assert "Yan importing" not in dump(served_store)


def test_a_profile_merged_in_during_a_deletion_goes_too(base, served_store, monkeypatch):
    xia, phone = Visitor(base, "Xia leaving"), Visitor(base, "Xia leaving too")
    phone.start("holdings", "me", "me")
    codes, remove = [xia.post("/api/me/code")], SqlForgetting.remove

    async def after_merge(storage, player):
        if codes:
            await asyncio.to_thread(phone.post, "/api/players/code", codes.pop())
        return await remove(storage, player)

    monkeypatch.setattr(SqlForgetting, "remove", after_merge)
    xia.ask("DELETE", "/api/me")
    assert "Xia leaving" not in dump(served_store)


def test_two_profiles_merged_into_each_other_at_once_become_one():
    store = new_database()
    with running(store) as base:
        ada, ben = Visitor(base, "Ada"), Visitor(base, "Ben")
        hers, his = (hash_of(each.post("/api/me/recovery")["key"].replace("-", "")) for each in (ada, ben))
        ids = dict(sql(store, "SELECT name, id FROM players"))
        overlap(
            store,
            lambda connection: players.use_key(connection, hers, "one token", ids["Ben"]),
            lambda connection: players.use_key(connection, his, "another", ids["Ada"]),
        )
        assert ada.get("/api/me") == ben.get("/api/me") == {"name": "Ada"}


def test_another_server_forgets_too_and_signs_its_sockets_out(monkeypatch):
    monkeypatch.setattr("threekeeps.server.state.UPKEEP_SECONDS", 0.05)
    store = new_database()
    with running(store) as east, running(store) as west:
        ada, ben, table = seat_friends(east)
        ada.ask("PATCH", "/api/me", {"name": "Ada the Forgotten"})
        alone, there = ada.start("dawn"), ada.at(west)
        there.look(alone)
        with there.follow(table) as hers, ben.at(west).follow(table) as his:
            hear(hers), hear(his)
            ada.ask("DELETE", "/api/me")
            hear(his, lambda frame: frame["seats"][0]["name"] == "Former player")
            with pytest.raises(ConnectionClosed):
                hear(hers, lambda frame: False)
        assert there.look(table)["you"] == []
        services = [each for each in gc.get_objects() if type(each) is TableService]

        def held():
            rooms = [room for service in services for room in list(service.rooms.loaded.values())]
            return str([(room.table.begin, room.table.seats) for room in rooms if room.length])

        until(lambda: "Ada the Forgotten" not in held())
        assert "Former player" in held()


def test_the_operator_forgets_every_player_of_the_first_release(cli, tmp_path):
    folder = Path(__file__).parents[1] / "fixtures" / "0.1.0-corners"
    store = f"sqlite:///{shutil.copy(folder / 'store.sqlite', tmp_path / 'games.db')}"
    assert "No player" in cli("forget", "Nobody", "--database", store).err
    for id, name in sql(store, "SELECT id, name FROM players WHERE id = person"):
        before = dump(store)
        assert f"{name} (id {id})" in cli("forget", "--database", store, "--", id).out
        assert dump(store) == before
        assert cli("forget", "--yes", "--database", store, "--", id).status == 0
        assert id not in dump(store)
        if sql(store, "SELECT count(*) FROM players") == [(1,)]:
            with running(store, clock=Clock(TODAY)) as base:
                for (table,) in sql(store, "SELECT id FROM tables"):
                    Visitor(base).look({"id": table})
    assert (
        sql(store, "SELECT DISTINCT name FROM seats WHERE kind = 'person' AND name NOT LIKE '%layer%'") == []
    )


def test_the_operator_must_say_which_of_two_namesakes(cli, tmp_path):
    store = f"sqlite:///{tmp_path}/games.db"
    assert "no store" in cli("forget", "Ada", "--database", store).err
    with running(store) as base:
        for name in "Ada", "Ada", "Ben":
            Visitor(base, name)
    ran = cli("forget", "Ada", "--yes", "--database", store)
    assert (ran.status, ran.out.count("(id ")) == (2, 2)
    assert cli("forget", "Ben", "--yes", "--database", store).status == 0
    assert sql(store, "SELECT name FROM players") == [("Ada",), ("Ada",)]


def test_the_operator_can_forget_beside_a_running_server(cli, store, monkeypatch):
    monkeypatch.setattr("threekeeps.server.state.UPKEEP_SECONDS", 3600)
    with running(store) as base:
        ada = Visitor(base, "Ada")
        alone = ada.start("holdings", "me", "me")
        assert cli("forget", "Ada", "--yes", "--database", store).status == 0
        assert ada.act(alone, status=404).code == "no_such_table", "The server has not heard yet."
    assert alone["id"] not in dump(store)
    monkeypatch.setattr("threekeeps.server.state.UPKEEP_SECONDS", 0.05)
    with running(store) as base:
        cy, di = Visitor(base, "Cy"), Visitor(base, "Di")
        di.do(table := cy.start("holdings", "me", "open"), "join")
        with di.follow(table) as socket:
            assert cli("forget", "Cy", "--yes", "--database", store).status == 0
            assert hear(socket, lambda frame: frame["seats"][0]["name"] == "Former player")["result"]
        until(lambda: cy.send("POST", f"/api/tables/{table['id']}/resign").status_code == 401)
