import json
from typing import get_args, get_type_hints

import pytest
from typeguard import CollectionCheckStrategy, check_type

from tests.server.support import seat_friends, until
from tests.store.support import sql
from threekeeps.tables import log
from threekeeps.tables.codec import STANDARD
from threekeeps.tables.presenter import Presenter, Viewpoint
from threekeeps.tables.table import Table
from threekeeps.tables.turn_clock import Uptime


@pytest.fixture
def entries(base, clock, served_store):
    """A log with every kind of entry, whose last comes a minute after the others."""
    ada, ben, table = seat_friends(base)
    ada.ask("PATCH", "/api/me", {"name": "Lady Ada"})
    ben.end_turn(ben.look(ada.end_turn(table)))
    ada.undo(ada.act(ada.look(table)))
    ada.do(table, "lend", {"seat": 1})
    ada.await_turn(ada.end_turn(ada.look(table)))
    ben.do(ben.do(table, "join"), "resign")
    clock.now += 60
    ada.do(table, "rematch")
    rows = sql(served_store, "SELECT entry FROM log WHERE table_id = :id ORDER BY number", id=table["id"])
    return [json.loads(text) for (text,) in rows]


@pytest.fixture
def stalled_entries(base, clock, served_store):
    """The kinds that are written only when a table stands still, or a player is deleted."""
    ada, ben, idle = seat_friends(base, "kingskeep", "open", "open")
    timed = ada.start("holdings", "me", "me", turn_seconds=90)
    query = "SELECT entry FROM log WHERE table_id IN (:idle, :timed)"

    def entries():
        return [json.loads(text) for (text,) in sql(served_store, query, idle=idle["id"], timed=timed["id"])]

    ada.do(idle, "fill", {"seat": 3})
    ada.do(idle, "remove", {"seat": 2})
    for seconds, kind in (80, "remind"), (15, "timeout"):
        clock.now += seconds
        until(lambda kind=kind: any(entry["do"] == kind for entry in entries()))
    ben.do(idle, "nudge")
    ada.do(idle, "join")
    ada.do(idle, "call-off")
    ben.ask("DELETE", f"/api/tables/{idle['id']}/call-off")
    ben.ask("DELETE", "/api/me")
    return entries()


def test_every_entry_has_its_type_its_time_and_its_author(stalled_entries, entries, clock):
    kinds = {get_args(get_type_hints(kind)["do"])[0]: kind for kind in get_args(log.Entry)}
    assert {entry["do"] for entry in entries + stalled_entries} == kinds.keys()
    for entry in entries + stalled_entries:
        check_type(entry, kinds[entry["do"]], collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)
    assert [entry["at"] for entry in entries] == [clock.now - 60] * (len(entries) - 1) + [clock.now]
    names = {entries[0]["seats"][0]["owner"]: "ada", entries[1]["player"]: "ben", None: "bot"}
    assert {f"{names[entry['by']]} {entry['do']}" for entry in entries} == {
        *(f"ada {kind}" for kind in ("begin", "rename", "act", "undo", "lend", "rematch")),
        *(f"ben {kind}" for kind in ("join", "act", "return", "resign")),
        "bot act",
    }


def test_overwriting_every_name_in_a_log_changes_nothing_else(entries):
    def shown(entries):
        table = Table.first("id", entries[0])
        for entry in entries[1:]:
            table = table.after(entry)
        answer = json.loads(Presenter(STANDARD, Uptime(float)).table(table, Viewpoint(None), frozenset(), 0))
        return answer | {"seats": [seat | {"name": None} for seat in answer["seats"]]}

    erased = json.loads(
        json.dumps(entries), object_hook=lambda it: it | {"name": "X"} if "name" in it else it
    )
    assert "Ada" not in str(erased) and "Ben" not in str(erased)
    assert shown(erased) == shown(entries)


@pytest.mark.parametrize("change", [lambda it: it | {"from_the_future": 1}, lambda it: {}, lambda it: [1]])
def test_no_summary_hides_its_table_or_its_outcome(base, served_store, change):
    ada, ben, table = seat_friends(base)
    ben.do(table, "resign")
    before = ada.get("/api/me/tables")["tables"][0], ada.get("/api/me/stats")
    [(summary,)] = sql(served_store, "SELECT summary FROM tables WHERE id = :id", id=table["id"])
    changed = change(json.loads(summary))
    sql(
        served_store, "UPDATE tables SET summary = :it WHERE id = :id", it=json.dumps(changed), id=table["id"]
    )
    lost = {} if "result" in changed else {"result": None, "progress": ""}
    assert (ada.get("/api/me/tables")["tables"], ada.get("/api/me/stats")) == ([before[0] | lost], before[1])
