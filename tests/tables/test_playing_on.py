import asyncio

import pytest

import threekeeps
from tests.core.support import EDITIONS
from tests.server.support import Visitor, seat_friends
from tests.tables.memory import ADA, in_memory
from threekeeps import BadRecord
from threekeeps.tables import playing_on, replays, slices

MATCHES = pytest.mark.parametrize(
    "rules", [it for it in EDITIONS if it.players[0] > 1], ids=lambda it: f"{it.id}-{it.edition}"
)


def record_of(rules, steps=25):
    game, bot = threekeeps.new(rules.id, 1, edition=rules.edition), threekeeps.bot(rules.id, "easy", 1)
    for _ in range(steps):
        game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
    return game.record()


def played_on(record, seat=0, seed="afresh", **changes):
    origin = {key: record[key] for key in ("seed", "options", "actions")} | {"seat": seat} | changes
    return record | {"seed": seed, "options": {"origin": origin}, "actions": []}


@MATCHES
@pytest.mark.parametrize("seat", [0, 1])
def test_what_the_seat_saw_stays_and_the_rest_is_drawn_afresh(rules, seat):
    record = record_of(rules)
    before = threekeeps.load(record)
    games = [before, *(threekeeps.load(played_on(record, seat, seed)) for seed in "abc")]
    assert all(game.view(seat) == before.view(seat) for game in games)
    assert len({str(game.position.view("all")) for game in games}) == 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 2}, "seats are 0 to 1"),
        ({"seat": "0"}, "exactly a seed"),
        ({"more": 1}, "exactly a seed"),
        ({"options": {"origin": 7}}, "exactly a seed"),
        ({"options": {"fog": 1}}, "no option 'fog'"),
        ({"actions": [{"type": "fly"}]}, "no action of type 'fly'"),
        ({"actions": [{"type": "end"}]}, "Action 1 of the earlier game"),
        ({"actions": [{"type": "end"}] * 1001}, "at most 1,000 actions"),
    ],
)
def test_a_damaged_origin_is_refused_with_the_cause(change, cause):
    with pytest.raises(BadRecord, match=cause):
        threekeeps.load(played_on(threekeeps.new("holdings", 1).record(), **change))


def test_playing_on_nests_only_so_deep():
    record = threekeeps.new("holdings", 1).record()
    for _ in range(5):
        record = threekeeps.load(played_on(record)).record()
    with pytest.raises(BadRecord, match="at most 5 times over"):
        threekeeps.load(played_on(record))


def test_an_origin_is_replayed_in_slices_when_it_is_opened_played_on_and_loaded(monkeypatch):
    pauses, steps = [], 25

    async def pause():
        pauses.append(None)

    async def paused_at_each_step(opening):
        pauses.clear()
        room = await opening
        assert len(pauses) > steps
        return room.table

    async def scene():
        record = played_on(record_of(threekeeps.new("holdings").rules, steps))
        async with in_memory() as service:
            opened = await paused_at_each_step(replays.open_record(service, ADA, record))
            assert opened.game.view(1) == threekeeps.load(record).view(1)
            table = await paused_at_each_step(playing_on.play_on(service, opened, ADA, 0, opened.game.to_act))
        async with in_memory(service.storage) as restarted:
            loaded = await paused_at_each_step(restarted.room(table.id))
            assert loaded.game.position.view("all") == table.game.position.view("all")

    monkeypatch.setattr(slices, "SLICE_SECONDS", 0)
    monkeypatch.setattr(slices, "pause", pause)
    asyncio.run(scene())


def test_a_game_played_on_counts_for_nothing_and_has_its_own_replay(ada):
    over = ada.do(ada.play(ada.start("kingskeep", "me", "me", "me"), 12), "resign")
    over = ada.do(over, "resign")
    figures, seat = ada.get("/api/me/stats"), ada.look(over, "/replay", step=5)["to_act"]
    table = ada.do(over, "play-on", {"step": 5, "seat": seat, "level": "easy"})
    assert (table["mode"], table["you"]) == ("play_on", [seat])
    assert table["view"] == ada.look(over, "/replay", step=5, seat=seat)["view"]
    assert [it["level"] for it in table["seats"]] == [None if it == seat else "easy" for it in range(3)]
    ada.look(table, "/record", 403)
    ended = ada.do(ada.await_turn(ada.act(table)), "resign")
    assert not any(it["counts"] for it in ended["outcome"]["seats"])
    assert ada.get("/api/me/stats") == figures
    assert ada.look(ended, "/replay", step=0, seat=seat)["view"] == table["view"]
    assert ada.post("/api/records", ada.look(ended, "/record"))["result"] == ended["result"]


def test_only_a_step_of_a_finished_match_can_be_played_on(base):
    ada, _, table = seat_friends(base)
    start = {"step": 0, "seat": 0}
    assert ada.do(table, "play-on", start, 403).code == "game_not_over"
    ada.do(table, "resign")
    Visitor(base).do(table, "play-on", start, 401)
    for change in {"step": 1}, {"step": -1}, {"seat": 2}, {"level": "best"}:
        assert ada.do(table, "play-on", start | change, 422).code == f"no_such_{next(iter(change))}"
    assert ada.do(ada.do(ada.start("dawn"), "resign"), "play-on", start, 422).code == "not_a_match"
