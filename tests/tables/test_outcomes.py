"""How a match ends for each seat. A table, its row in a list, its replay and its record must all agree."""

import json

import pytest

import threekeeps
from tests.server.support import Visitor, running, seat_friends, until


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    with running(tmp_path_factory.mktemp("outcomes") / "games.db", seeds=lambda: "seed") as base:
        yield base


@pytest.fixture
def weak_stand_in(monkeypatch):
    monkeypatch.setattr("threekeeps.tables.table.STAND_IN_LEVEL", "random")


def three_friends(base):
    ada, ben, table = seat_friends(base, "kingskeep", "open")
    cy = Visitor(base, "Cy")
    return ada, ben, cy, cy.do(table, "join")


def ending(visitor, table):
    """The outcome's cause, its winners, and each seat's result."""
    table = visitor.look(table)
    outcome = table["outcome"]
    [row] = [row for row in visitor.get("/api/me/tables")["tables"] if row["id"] == table["id"]]
    first = visitor.look(table, "/replay")
    last = visitor.look(table, "/replay", step=first["steps"])
    record = visitor.look(table, "/record")
    opened = visitor.post("/api/records", record)
    assert first["outcome"] is None and record["outcome"] == outcome
    assert threekeeps.load(record).record() == visitor.look(opened, "/record") == record
    for other in row, last, opened:
        assert (other["outcome"], other["result"]) == (outcome, table["result"])
    assert table["result"]["winners"] == outcome["winners"]
    return outcome["cause"], outcome["winners"], [seat["result"] for seat in outcome["seats"]]


def counted(visitor, game="kingskeep"):
    return {name: count for name, count in visitor.get("/api/me/stats")["matches"][game].items() if count}


def play(table, *players, level=None, stop=lambda table: False):
    """To the end, as a bot of that level would, or passing every turn."""
    bot = level and threekeeps.bot(table["game"], level, seed=1)

    def ready():
        seen = [(player, player.look(table)) for player in players]
        return next(((who, it) for who, it in seen if it["legal_actions"] or it["result"]), None)

    while True:
        player, table = until(ready)
        if table["result"] or stop(table):
            return table
        if bot:
            player.act(table, bot.choose(table["view"], table["legal_actions"]))
        else:
            player.end_turn(table)


def test_if_a_resigned_seat_takes_the_game_nobody_wins(base, cli):
    ada, ben, cy, table = three_friends(base)
    assert ada.do(table, "resign")["outcome"] is None
    assert counted(ada) == {"played": 1, "lost": 1}
    assert play(table, ben, cy)["view"]["result"]["winners"] == [0]
    assert ending(ben, table) == ("resigned_seat_won", [], ["lost", "drawn", "drawn"])
    assert (counted(ada), counted(ben)) == ({"played": 1, "lost": 1}, {"played": 1, "drawn": 1})
    assert "Nobody won" in cli("replay", "-", stdin=json.dumps(ben.look(table, "/record"))).out


def test_when_every_other_seat_has_resigned_the_last_wins_at_once(base):
    ada, ben, cy, table = three_friends(base)
    assert cy.do(table, "resign")["result"] is None
    ada.do(table, "resign")
    assert ending(ben, table) == ("resigned", [1], ["lost", "won", "lost"])
    assert [counted(it) for it in (ben, cy)] == [{"played": 1, "won": 1}, {"played": 1, "lost": 1}]


@pytest.mark.parametrize(
    ("bots", "expected"),
    [(1, ("resigned", [1], ["lost", "won"])), (2, ("abandoned", [], ["lost", "none", "none"]))],
)
def test_when_no_person_is_left_the_game_stops(base, bots, expected):
    ada = Visitor(base, "Ada")
    table = ada.do(ada.start("kingskeep", "me", *["bot:easy"] * bots), "resign")
    assert ending(ada, table) == expected and counted(ada) == {"played": 1, "lost": 1}


@pytest.mark.parametrize("seats", [("holdings", "me", "open"), ("kingskeep", "me", "open", "bot:easy")])
def test_resigning_before_anyone_joins_calls_the_game_off(base, seats):
    ada = Visitor(base, "Ada")
    table = ada.do(ada.act(ada.start(*seats)), "resign")
    assert ending(ada, table) == ("called_off", [], ["none"] * (len(seats) - 1))
    assert table["outcome"]["seats"][0]["cause"] == "withdrew" and not counted(ada, seats[0])


def test_resigning_to_a_bot_that_has_played_the_open_seat_is_a_loss(base):
    ada = Visitor(base, "Ada")
    table = ada.await_turn(ada.do(ada.start("kingskeep", "open", "me"), "lend", {"seat": 0}))
    assert ending(ada, ada.do(table, "resign")) == ("resigned", [0], ["won", "lost"])


def offered_rematch(base):
    """Ben has lost a match, and Ada has asked for another, in which he is seat 0."""
    ada, ben, table = seat_friends(base, "kingskeep")
    return ada, ben, ada.do(ben.do(table, "resign"), "rematch")


def test_a_rematch_is_an_offer_until_the_other_has_moved_and_then_counts(base):
    ada, ben, table = offered_rematch(base)
    [row] = [row for row in ben.get("/api/me/tables")["tables"] if not row["finished"]]
    for shown in table, row:
        assert shown["offer"] and [seat["invited"] for seat in shown["seats"]] == [True, False]
    assert not ben.end_turn(ben.look(table))["offer"]
    ben.do(table, "resign")
    assert counted(ben) == {"played": 2, "lost": 2}
    assert counted(ada) == {"played": 1, "won": 1}  # She has not played in it.


def test_clearing_an_unplayed_rematch_calls_it_off(base):
    ada, ben, table = offered_rematch(base)
    ben.ask("DELETE", f"/api/tables/{table['id']}")
    assert ending(ada, table) == ("called_off", [], ["none", "none"])
    assert (counted(ada), counted(ben)) == ({"played": 1, "won": 1}, {"played": 1, "lost": 1})


def test_beating_the_bot_in_an_unplayed_rematch_is_no_loss_for_the_one_away(base, weak_stand_in):
    ada, ben, table = offered_rematch(base)
    table = play(ada.do(table, "lend", {"seat": 0}), ada, level="easy")
    assert ending(ben, table) == ("played", [1], ["lost", "won"])
    assert [(seat["bot"], seat["counts"]) for seat in table["outcome"]["seats"]] == [
        ("all", False),
        ("none", True),
    ]
    assert (counted(ada), counted(ben)) == ({"played": 2, "won": 2}, {"played": 1, "lost": 1})


@pytest.mark.parametrize(
    ("own_turns", "bot", "loser", "expected"),
    [
        (0, "all", "ada", {}),
        (0, "all", "ben", {}),
        (1, "most", "ada", {}),
        (1, "most", "ben", {"played": 1, "lost": 1}),
        (20, "some", "ada", {"played": 1, "won": 1}),
    ],
)
def test_a_lent_seat_counts_by_how_much_its_owner_played(base, own_turns, bot, loser, expected):
    ada, ben = Visitor(base, "Ada"), Visitor(base, "Ben")
    table = ben.do(ada.start("kingskeep", "me", "open"), "join")
    table = play(table, ada, ben, stop=lambda it: it["view"]["round"] > own_turns or (own_turns == 0))
    first_round = ada.do(table, "lend", {"seat": 1})["view"]["round"]
    play(table, ada, stop=lambda it: it["view"]["round"] > first_round + 2)
    table = {"ada": ada, "ben": ben}[loser].do(table, "resign")
    assert ending(ada, table)[1] == [loser == "ada"]
    assert table["outcome"]["seats"][1]["bot"] == bot and counted(ben) == expected
    assert counted(ada) == {"played": 1, "lost" if loser == "ada" else "won": 1}


def test_a_loss_counts_though_a_bot_finishes_the_game(base, weak_stand_in):
    ada, ben, table = seat_friends(base, "kingskeep")
    ben.end_turn(ben.look(ada.end_turn(table)))
    table = play(ada.do(table, "lend", {"seat": 1}), ada, level="easy")
    assert ending(ben, table) == ("played", [0], ["won", "lost"]) and counted(ben) == {"played": 1, "lost": 1}


def test_a_run_has_a_score_in_its_own_words_and_no_outcome(base):
    ada = Visitor(base, "Ada")
    table = ada.do(ada.start("dawn"), "resign")
    for shown in table, ada.get("/api/me/tables")["tables"][0]:
        assert (shown["outcome"], shown["score_text"]) == (None, "0 nights held")


@pytest.mark.parametrize(
    "change",
    [
        lambda outcome: "somebody's own key",
        lambda outcome: outcome | {"cause": "<b>"},
        lambda outcome: outcome | {"seats": outcome["seats"][:1]},
        lambda outcome: outcome | {"seats": outcome["seats"][::-1]},
        lambda outcome: outcome | {"seats": [seat | {"bot": []} for seat in outcome["seats"]]},
    ],
)
def test_an_outcome_that_does_not_fit_its_record_is_passed_over(base, change):
    ada, ben, table = seat_friends(base)
    record = ada.look(ben.do(table, "resign"), "/record")
    changed = record | {"outcome": change(record.pop("outcome"))}
    assert threekeeps.load(changed).record() == record
    assert ada.post("/api/records", changed)["outcome"]["winners"] == [0]
