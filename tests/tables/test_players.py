import pytest

from tests.server.support import Visitor, at_once, seat_friends
from tests.store.support import sql


def listed(visitor):
    return visitor.get("/api/me/tables")["tables"]


def test_tokens_and_codes_are_stored_only_as_hashes(ada, served_store):
    code = ada.post("/api/me/code")["code"]
    stored = str([sql(served_store, f"SELECT * FROM {table}") for table in ("players", "tokens", "codes")])
    assert "Ada" in stored and len(ada.token) >= 43
    assert ada.token not in stored and code not in stored and code.replace("-", "") not in stored


def test_a_token_that_the_store_does_not_know_is_simply_signed_out(ada, base):
    stale = Visitor(base, token="from-another-database")
    assert stale.get("/api/me") == {"name": None} and listed(stale) == []
    assert stale.get("/api/me/stats")["dawn"]["runs"] == [] and stale.get("/api/dawn/watch")["table"] is None
    assert stale.look(ada.start("holdings", "me", "open"))["you"] == []
    assert stale.start("dawn", status=401).code == "unknown_token"
    assert stale.post("/api/players", {"name": "Ben"})["token"]


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "{0} {1}", "Robert'); DROP TABLE log;--", "李 👩‍👧", "x" * 40]
)
def test_a_name_stays_the_text_that_it_is(base, name):
    visitor = Visitor(base, name)
    assert (
        visitor.get("/api/me")["name"] == visitor.start("holdings", "me", "open")["seats"][0]["name"] == name
    )


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_empty"),
        (" \n", "name_empty"),
        ("\u200b", "name_empty"),
        *[(blank, "name_empty") for blank in ("\u3164", "\u2800 \uffa0", "\u200d\ufe0f", "\u00ad\u2060")],
        ("x" * 41, "name_too_long"),
        ("a\0b", "name_has_controls"),
        ("\u202eadA", "name_has_controls"),
        (7, "bad_field"),
    ],
)
def test_what_is_no_name_is_refused(base, name, code):
    assert Visitor(base).post("/api/players", {"name": name}, 422).code == code


@pytest.mark.parametrize(
    "twin", ["Zo\u00eb\u200b", "Z\u200do\u00eb", "Zoe\u0308", "Zo\u00eb\u3164", "\ufeffZo\u00eb"]
)
def test_what_cannot_be_seen_is_no_part_of_a_name(base, twin):
    assert Visitor(base, twin).get("/api/me")["name"] == "Zo\u00eb"


def test_names_that_look_alike_are_told_apart_and_a_blank_one_is_the_hosts(ada):
    table = ada.start("kingskeep", "me", "me", "me", "me", names=["李", "李\u200d", None, "\u3164"])
    assert [seat["name"] for seat in table["seats"]] == ["李", "李\u200d 2", "Ada", "Ada 2"]


def test_a_new_name_reaches_live_tables_but_not_finished_ones_or_other_names(ada):
    live = ada.start("holdings", "me", "me", names=[None, "Ben"])
    over = ada.do(ada.start("holdings", "me", "open"), "resign")
    assert (
        ada.ask("PATCH", "/api/me", {"name": "  Lady   Ada "}) == ada.get("/api/me") == {"name": "Lady Ada"}
    )
    assert [seat["name"] for seat in ada.look(live)["seats"]] == ["Lady Ada", "Ben"]
    assert (ada.look(live)["version"], ada.look(over)["seats"][0]["name"]) == (0, "Ada")


def test_the_list_is_newest_first_and_says_where_it_is_your_turn_even_days_later(base, clock):
    ada, ben, match = seat_friends(base, "kingskeep")
    clock.now += 60
    run = ada.start("dawn", seed="oak")
    assert [(row["id"], row["your_turn"]) for row in listed(ada)] == [(run["id"], True), (match["id"], True)]
    assert [(row["progress"], row["seed"]) for row in listed(ada)] == [("Night 1", "oak"), ("Round 1", None)]
    clock.set("2030-06-20T08:00:00")
    ada.end_turn(match)
    hers, his = listed(ada)[0], listed(ben)[0]
    assert (hers["id"], hers["your_turn"], his["your_turn"], his["you"]) == (match["id"], False, True, [1])
    assert his["updated"] == "2030-06-20T08:00:00+00:00"


def test_clearing_a_table_gives_it_up_and_leaves_it_on_the_others_list(base):
    ada, ben, table = seat_friends(base)
    path = f"/api/tables/{table['id']}"
    assert Visitor(base, "Cy").ask("DELETE", path, status=403).code == "no_seat"
    assert ada.ask("DELETE", path) == ada.ask("DELETE", path) == {}
    assert listed(ada) == [] and listed(ben)[0]["result"]["winners"] == [1]


def test_the_record_counts_matches_that_were_really_played(base):
    ada, ben, table = seat_friends(base)
    ben.do(table, "resign")
    ada.ask("DELETE", f"/api/tables/{table['id']}")
    ada.do(ada.start("holdings", "me", "open"), "resign")
    ada.do(ada.start("holdings", "me", "me"), "resign")
    ada.start("holdings", "me", "bot:easy")
    keep = ada.start("kingskeep", "open", "me", "bot:easy")
    ben.do(keep, "join")
    ada.do(keep, "resign")
    assert ada.get("/api/me/stats")["matches"] == {
        "holdings": {"played": 2, "won": 1, "drawn": 0, "lost": 0},
        "kingskeep": {"played": 1, "won": 0, "drawn": 0, "lost": 1},
    }
    assert ben.get("/api/me/stats")["matches"]["holdings"] == {"played": 1, "won": 0, "drawn": 0, "lost": 1}


def test_a_code_carries_name_games_and_streak_and_loses_nothing_of_the_new_device(ada, base):
    watch = ada.do(ada.start("dawn", mode="daily"), "resign")
    phone = Visitor(base, "Keeper")
    begun = phone.start("holdings", "me", "open")
    code = ada.post("/api/me/code")["code"]
    answer = phone.post("/api/players/code", {"code": f" {code.lower().replace('-', ' ')} "})
    assert answer["name"] == "Ada"
    for device in ada, phone, Visitor(base, token=answer["token"]):
        assert {row["id"] for row in listed(device)} == {watch["id"], begun["id"]}
        assert device.get("/api/me/stats")["dawn"]["streak"] == 1
        assert device.start("dawn", mode="daily")["id"] == watch["id"]
        assert device.look(begun)["you"] == [0]
    assert ada.act(begun)["version"] == 1


def test_a_code_works_once_and_not_for_long(ada, base, clock):
    stranger = Visitor(base)
    replaced, made = ada.post("/api/me/code"), ada.post("/api/me/code")
    assert stranger.post("/api/players/code", {"code": replaced["code"]}, 422).code == "bad_code"
    answers = at_once(*[lambda: stranger.send("POST", "/api/players/code", {"code": made["code"]})] * 4)
    assert sorted(answer.status_code for answer in answers) == [200, 422, 422, 422]
    made = ada.post("/api/me/code")
    clock.now += made["minutes"] * 60
    assert stranger.post("/api/players/code", {"code": made["code"]}, 422).code == "bad_code"


def test_using_ones_own_code_does_no_harm(ada):
    table = ada.start("holdings", "me", "open")
    ada.post("/api/players/code", {"code": ada.post("/api/me/code")["code"]})
    assert ada.get("/api/me")["name"] == "Ada" and ada.look(table)["you"] == [0]
