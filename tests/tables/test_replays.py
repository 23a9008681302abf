import pytest

import threekeeps
from tests.server.support import Visitor, seat_friends


def finished(ada, game):
    if game == "dawn":
        return ada.do(ada.hold_by_hints(ada.start("dawn")), "resign")
    if game == "kingskeep":
        return ada.await_turn(ada.start("kingskeep", "bot:easy", "bot:easy"))
    return ada.do(ada.play(ada.start("holdings", "me", "me"), 55), "resign")


def test_a_live_game_gives_up_neither_record_nor_replay(base):
    ada, _, table = seat_friends(base, "kingskeep")
    for visitor in ada, Visitor(base):
        assert visitor.look(table, "/record", 403).code == "game_not_over"
        assert visitor.look(table, "/replay", 403, step=0, seat="all").code == "game_not_over"


@pytest.mark.parametrize("game", ["dawn", "kingskeep", "holdings"])
def test_any_step_of_a_replay_is_the_game_as_it_then_was(ada, base, game):
    table, stranger = finished(ada, game), Visitor(base)
    record = stranger.look(table, "/record")
    steps = stranger.look(table, "/replay")["steps"]
    for step in sorted({0, 1, 49, 50, 51, steps - 1, steps} & set(range(steps + 1)), reverse=True):
        then = threekeeps.load(
            record if step == steps else record | {"actions": record["actions"][:step], "resigned": None}
        )
        for seat in 0, "all", None:
            shown = stranger.look(table, "/replay", step=step, **({} if seat is None else {"seat": seat}))
            assert (shown["view"], shown["view_seat"]) == (then.position.view(seat), seat)
            assert (shown["step"], shown["legal_actions"]) == (step, [])
            assert shown["result"] == (table["result"] if step == steps else None)
            if step < steps:
                assert shown["events"] == [event | {"version": step} for event in then.tell(then.notes, seat)]
    assert f"0 to {steps}" in stranger.look(table, "/replay", 422, step=steps + 1)
    assert stranger.look(table, "/replay", 422, seat=9).code == "no_such_seat"


@pytest.mark.parametrize("game", ["dawn", "kingskeep", "holdings"])
def test_an_opened_record_is_the_same_game_and_counts_for_nobody(ada, base, game):
    table, ben = finished(ada, game), Visitor(base, "Ben")
    record, before = ada.look(table, "/record"), ben.get("/api/me/stats")
    opened = ben.post("/api/records", record)
    assert (opened["mode"], opened["you"], opened["result"]) == ("replay", [], table["result"])
    assert ben.look(opened, "/record") == record
    assert ben.get("/api/me/stats") == before and ben.get("/api/me/tables") == {"tables": []}


def test_an_unfinished_record_can_be_looked_through_but_not_played(ada):
    game = threekeeps.new("holdings", seed=3)
    game.apply(game.legal_actions()[0])
    opened = ada.post("/api/records", game.record())
    assert ada.look(opened, "/replay", step=1, seat=0)["view"] == game.view(0)
    ada.do(opened, "join", status=409)
    ada.act(opened, "end", 403)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "newer version"),
        ({"edition": 99}, "newer version"),
        ({"actions": [{"type": "end"}]}, "damaged at action 1"),
        ({"seed": None}, '"seed" must be text'),
        ({"actions": [0] * 20_001}, "only up to 20,000 actions"),
    ],
)
def test_a_damaged_or_newer_record_is_refused_with_the_cause(ada, change, cause):
    refused = ada.post("/api/records", threekeeps.new("holdings", seed=3).record() | change, 422)
    assert refused.code in ("bad_record", "record_too_long") and cause in refused
