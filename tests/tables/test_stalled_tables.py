"""What players can do about a table that stands still: nudge, fill or remove a seat, or call it off."""

import threekeeps
from tests.games.test_every_game_wire import check
from tests.server.support import Visitor, hear, running, seat_friends
from tests.tables.test_seating import column
from threekeeps.tables import wire

NOTHING = {"played": 0, "won": 0, "drawn": 0, "lost": 0}


def test_a_connected_player_who_ignores_a_nudge_can_be_lent_and_stays_lent(base, clock):
    ada, ben, table = seat_friends(base)
    assert ada.do(table, "nudge", status=422).code == "own_seat"
    table = ada.end_turn(table)
    with ben.follow(table) as socket:
        hear(socket)
        assert ada.do(table, "nudge", status=409).code == "not_idle"
        clock.now += 30
        assert Visitor(base, "Cy").do(table, "nudge", status=403).code == "no_seat"
        ada.do(table, "nudge")
        frame = hear(socket, lambda frame: frame["nudge"])
        assert (frame["nudge"], frame["version"]) == ({"seat": 1, "seconds_left": 60}, table["version"])
        clock.now += 59
        check(frame, wire.Table)
        assert ada.do(table, "nudge")["nudge"]["seconds_left"] == 1
        assert ada.do(table, "lend", {"seat": 1}, 409).code == "player_connected"
        clock.now += 1
        assert ada.do(table, "lend", {"seat": 1})["nudge"] is None
        now = ada.await_turn(table)
        hear(socket, lambda frame: frame["version"] == now["version"])
        assert column(ada.look(table), "lent") == [False, True]
        assert column(ben.do(table, "join"), "lent") == [False, False]


def test_joining_or_moving_answers_a_nudge(base, clock):
    ada, ben, table = seat_friends(base)
    table = ada.look(ben.end_turn(ben.look(ada.end_turn(table))))
    with ada.follow(table) as socket:
        hear(socket)
        for answer in lambda: ada.do(table, "join"), lambda: ada.act(table):
            clock.now += 30
            ben.do(table, "nudge")
            clock.now += 60
            assert answer()["nudge"] is None
            assert ben.do(table, "lend", {"seat": 0}, 409).code == "player_connected"
            assert ben.do(table, "nudge", status=409).code == "not_idle"


def test_the_host_gives_an_empty_seat_to_a_bot_for_good(base):
    ada, ben, table = seat_friends(base, "kingskeep", "open")
    assert (table["host"], ben.look(table)["host"]) == (True, False)
    assert ben.do(table, "fill", {"seat": 2}, 403).code == "not_host"
    assert ada.do(table, "fill", {"seat": 1}, 409).code == "seat_taken"
    assert ada.do(table, "fill", {"seat": 3}, 422).code == "no_such_seat"
    assert ada.do(table, "fill", {"seat": 2, "level": "sly"}, 422).code == "no_such_level"
    filled = ada.do(table, "fill", {"seat": 2, "level": "easy"})
    assert (filled["seats"][2]["kind"], filled["seats"][2]["name"]) == ("bot", "Easy bot")
    assert Visitor(base, "Cy").do(table, "join", status=409).code == "no_open_seat"


def test_removing_a_seat_deals_again_and_lasts_over_a_restart(store):
    with running(store) as base:
        ada = Visitor(base, "Ada")
        waiting = ada.end_turn(ada.start("kingskeep", "me", "open", "me", turn_seconds=90))
        table = ada.do(waiting, "remove", {"seat": 1})
        assert (table["you"], table["to_act"], table["version"]) == ([0, 1], 0, waiting["version"] + 1)
        assert table["clock"]["seat"] == 0 and len(table["view"]["players"]) == 2
        assert ada.look(table, since=0)["events"] == table["events"]
        assert table["events"][0]["type"] == "removed"
        assert len(ada.get("/api/me/tables")["tables"][0]["seats"]) == 2
        table = ada.do(ada.play(table, 5), "resign")
    with running(store) as base:
        assert ada.at(base).look(table)["view"] == table["view"]
        assert threekeeps.load(ada.at(base).look(table, "/record")).players == 2


def test_a_seat_stays_if_the_game_needs_it_or_it_is_lent(ada):
    assert (
        ada.do(ada.start("holdings", "me", "open"), "remove", {"seat": 1}, 422).code == "wrong_player_count"
    )
    table = ada.do(ada.start("kingskeep", "open", "me", "me"), "lend", {"seat": 0})
    assert ada.do(ada.await_turn(table), "remove", {"seat": 0}, 409).code == "seat_played"
    table = ada.do(ada.start("kingskeep", "me", "me", "open"), "lend", {"seat": 2})
    assert ada.do(table, "remove", {"seat": 2}, 409).code == "seat_played"


def test_a_host_with_no_seat_has_the_table_on_their_list_and_may_still_sit(ada):
    table = ada.start("holdings", "open", "open")
    assert [(row["id"], row["you"]) for row in ada.get("/api/me/tables")["tables"]] == [(table["id"], [])]
    ada.do(table, "join")
    assert [row["you"] for row in ada.get("/api/me/tables")["tables"]] == [[0]]


def test_a_match_that_everyone_calls_off_counts_for_nobody(base):
    ada, ben, table = seat_friends(base, "kingskeep", "open", "bot:easy")
    cy = Visitor(base, "Cy")
    assert cy.do(table, "call-off", status=403).code == "no_seat"
    cy.do(table, "join")
    ada.end_turn(table)
    cy.do(table, "resign")
    assert cy.get("/api/me/stats")["matches"]["kingskeep"]["lost"] == 1
    assert ada.do(table, "call-off")["call_off"] == {"agreed": [0], "waiting": [1]}
    assert ben.ask("DELETE", f"/api/tables/{table['id']}/call-off")["call_off"] is None
    assert ben.do(table, "call-off")["result"] is None
    over = ada.do(table, "call-off")
    assert (over["outcome"]["cause"], over["result"]["winners"], over["call_off"]) == ("called_off", [], None)
    assert [event["type"] for event in over["events"]] == ["called_off"]
    for player in ada, ben, cy:
        assert player.get("/api/me/stats")["matches"]["kingskeep"] == NOTHING
    assert threekeeps.load(ada.look(table, "/record")).outcome == over["outcome"]
    assert ada.do(table, "call-off", status=422).code == "game_over"
    check(over, wire.Table)
    check(over["events"][0], wire.TableEvent)
    elsewhere = Visitor(base, "Ada")
    assert elsewhere.post("/api/me/import", ada.get("/api/me/export"))["added"] == 1
    assert elsewhere.get("/api/me/tables")["tables"][0]["outcome"] == over["outcome"]


def test_nobody_escapes_a_loss_alone(base):
    ada, _, table = seat_friends(base)
    ada.do(table, "lend", {"seat": 1})
    assert ada.do(table, "call-off")["call_off"]["waiting"] == [1]
    assert ada.do(ada.start("holdings", "me", "bot:easy"), "call-off", status=422).code == "nobody_to_agree"
    assert ada.do(ada.start("holdings", "me", "open"), "call-off")["outcome"]["cause"] == "called_off"


def test_a_proposal_lapses_once_everyone_has_had_a_turn_to_answer(base):
    ada, ben, table = seat_friends(base)
    ada.do(table, "call-off")
    standing = [bool(mover.end_turn(mover.look(table))["call_off"]) for mover in (ada, ben, ada, ben)]
    assert standing == [True, True, True, False]


def test_a_rematch_uses_present_names_but_keeps_one_chosen_for_the_table(base):
    ada, ben, table = seat_friends(base, "kingskeep", "open")
    cy = Visitor(base, "Cy")
    cy.do(table, "join", {"name": "Sir Cy"})
    for player in ada, ben, cy:
        player.do(table, "call-off")
    for player, name in (ada, "Adelaide"), (ben, "Benedict"), (cy, "Cyril"):
        player.ask("PATCH", "/api/me", {"name": name})
    assert column(ada.do(table, "rematch"), "name") == ["Benedict", "Sir Cy", "Adelaide"]


def test_an_ending_is_unseen_until_its_player_says_otherwise(base):
    ada, ben, table = seat_friends(base)

    def unseen(player):
        return [row["unseen"] for row in player.get("/api/me/tables")["tables"]]

    ben.do(table, "seen")
    assert unseen(ben) == [False]
    ada.do(table, "resign")
    ada.do(table, "seen")
    ada.do(ada.start("holdings", "me", "bot:easy"), "resign")
    assert (unseen(ada), unseen(ben)) == ([False, False], [True])
