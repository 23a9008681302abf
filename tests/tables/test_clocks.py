"""Turn clocks, with a clock that moves only when told to."""

import asyncio
import json

import pytest

import threekeeps
from tests.postgres import new_database
from tests.server.support import Clock, Visitor, hear, running, until
from tests.store.support import sql
from tests.tables.memory import ADA, in_memory
from tests.tables.test_hidden_actions import HIDING, everything_open_to, playthrough
from threekeeps.core.errors import Forbidden
from threekeeps.games import rules_of
from threekeeps.tables import log, moves, seating, starting
from threekeeps.tables.draft import Draft
from threekeeps.tables.presenter import Viewpoint
from threekeeps.tables.turn_clock import Outage, Uptime

TURN = 90
WHOLE = TURN + 5


@pytest.fixture(scope="module", autouse=True)
def _quick_ticks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("threekeeps.tables.timeouts.TICK_SECONDS", 0.05)
        yield


def timed(base, game="holdings", *others, seconds=TURN, **body):
    ada, ben = Visitor(base, "Ada"), Visitor(base, "Ben")
    table = ada.start(game, "me", "open", *others, turn_seconds=seconds, **body)
    ben.do(table, "join")
    return ada, ben, ada.look(table)


def timeouts(visitor, table):
    return [event for event in visitor.look(table, since=0)["events"] if event["type"] == "timeout"]


def run_out(visitor, table, clock):
    """Let the acting seat's time pass, and give the table once a person's clock runs again."""
    before = visitor.look(table)
    clock.now += before["clock"]["seconds_left"]
    return until(lambda: (now := visitor.look(table))["version"] > before["version"] and now["clock"] and now)


def test_the_clock_starts_when_the_seats_are_filled_and_everyone_sees_it(ada, base, clock):
    assert ada.start("holdings", "me", "me")["clock"] is None
    table = ada.start("holdings", "me", "open", turn_seconds=TURN)
    assert (table["turn_seconds"], table["clock"]) == (TURN, None)
    clock.now += 1000
    Visitor(base, "Ben").do(table, "join")
    for left in WHOLE - 20, WHOLE - 40:
        clock.now += 20
        for seen in ada.look(table), Visitor(base).look(table), ada.get("/api/me/tables")["tables"][0]:
            assert seen["clock"] == {"seat": 0, "seconds_left": left}
    assert ada.end_turn(ada.look(table))["clock"] == {"seat": 1, "seconds_left": WHOLE}
    assert ada.do(table, "resign")["clock"] is None
    assert ada.do(table, "rematch")["clock"] == {"seat": 0, "seconds_left": WHOLE}


@pytest.mark.parametrize("seconds", [4.9, 0, -1, 10**10, 10**400, "90", True])
def test_a_length_that_cannot_be_is_refused(ada, seconds):
    assert ada.start("holdings", "me", "open", turn_seconds=seconds, status=422).code in (
        "bad_field",
        "not_json",
    )


def test_a_null_length_means_no_clock(ada):
    assert ada.start("holdings", "me", "me", turn_seconds=None)["clock"] is None


def test_only_a_match_has_a_clock(ada):
    assert ada.start("dawn", turn_seconds=TURN, status=422).code == "unknown_field"


@pytest.mark.parametrize("rules", HIDING, ids=lambda rules: f"{rules.id}-{rules.edition}")
def test_a_hidden_step_and_its_undo_neither_move_the_clock_nor_show_through_it(base, clock, rules):
    *players, table = timed(base, rules.id, edition=rules.edition)
    for before, action, game, untold in playthrough(rules):
        actor, other = players[before.to_act], players[1 - before.to_act]
        if len(untold) == 2 and game.position.undoable:
            break
        actor.act(actor.look(table), action)
    clock.now += 30
    seen = everything_open_to(other, table)
    undone = actor.undo(actor.act(actor.look(table), action))
    assert undone["clock"] == {"seat": before.to_act, "seconds_left": WHOLE - 30}
    assert everything_open_to(other, table) == seen


def test_a_bot_plays_one_turn_even_for_a_seat_that_has_two_in_a_row(base, clock):
    ada, ben, table = timed(base, "kingskeep")
    while (table := ada.look(table))["view"]["round"] < 1 or table["to_act"] != 1:
        mover = (ada, ben)[table["to_act"]]
        quiet = mover.look(table)
        mover.act(quiet, next((it for it in quiet["legal_actions"] if it["type"] in ("pass", "end")), None))
    after = run_out(ada, table, clock)
    assert (after["view"]["round"], after["clock"]) == (2, {"seat": 1, "seconds_left": WHOLE})
    assert [event["text"] for event in timeouts(ada, table)] == [
        "{1} runs out of time, so a bot plays this turn."
    ]
    assert after["seats"][1]["level"] is None and ben.look(table)["legal_actions"]


@pytest.mark.parametrize("way", ["join", "move", "socket"])
def test_after_three_in_a_row_the_bot_keeps_the_seat_though_a_socket_stays_or_resumes(base, clock, way):
    ada, ben, table = timed(base)
    with ben.follow(table) as left_open:
        for count in 1, 2, 3:
            ada.end_turn(ada.look(table))
            assert run_out(ada, table, clock)["seats"][1]["lent"] == (count == 3)
        with ben.follow(table, f"?since={ada.look(table)['version']}") as reconnected:
            hear(reconnected)
            ada.end_turn(ada.look(table))
            now = ada.await_turn(table)
            for socket in left_open, reconnected:
                hear(socket, lambda frame: frame["version"] == now["version"])
        assert ada.look(table)["seats"][1]["lent"] and len(timeouts(ada, table)) == 3
        if way == "join":
            ben.do(table, "join")
        elif way == "move":
            ben.act(now, "end", 403)
        else:
            with ben.follow(table) as fresh:
                hear(fresh, lambda frame: not frame["seats"][1]["lent"])
    assert ada.end_turn(ada.look(table))["clock"] == {"seat": 1, "seconds_left": WHOLE}


@pytest.mark.parametrize(("others", "waiting"), [(["bot:easy"], [0]), (["open"], [2])])
def test_a_seat_lost_to_timeouts_is_left_out_of_calling_off_only_if_two_others_agree(
    base, clock, others, waiting
):
    ada, ben, table = timed(base, "kingskeep", *others)
    players = [ada, ben, Visitor(base, "Cy")]
    if others == ["open"]:
        players[2].do(table, "join")
    while not (now := until(lambda: (it := ada.look(table))["clock"] and it))["seats"][0]["lent"]:
        mover = players[now["to_act"]]
        run_out(ada, table, clock) if mover is ada else mover.act(mover.look(table))
    assert ben.do(table, "call-off")["call_off"] == {"agreed": [1], "waiting": waiting}
    assert players[waiting[0]].do(table, "call-off")["outcome"]["cause"] == "called_off"


def test_a_player_who_returns_on_their_turn_is_not_charged_for_the_bots_time():
    clock = Clock()
    seats = [log.FirstSeat(kind="person", name=name, owner=name) for name in ("ada", "ben")]
    rules = rules_of("holdings", 1)
    begin = starting.begin_entry(rules, "match", rules.setup("seed", 2), seats, None)
    draft = Draft.new_table(begin | {"turn_seconds": TURN}, ADA, clock)
    draft.add(log.Lend(do="lend", seat=0, idle=True), by=None)
    clock.now += 1000
    seating.add_return(draft, ADA)
    assert draft.table.clock_began == clock.now


def test_finishing_a_turn_starts_the_count_afresh(base, clock):
    ada, ben, table = timed(base)
    for plays in False, False, True, False:
        ada.end_turn(ada.look(table))
        now = ben.end_turn(ben.look(table)) if plays else run_out(ada, table, clock)
    assert not now["seats"][1]["lent"]
    assert ada.do(table, "resign")["outcome"]["seats"][1]["bot"] in ("some", "most")
    assert threekeeps.load(ada.look(table, "/record")).result


def test_nobody_is_replaced_or_nudged_before_their_time(base, clock):
    ada, _, table = timed(base)
    ada.end_turn(table)
    clock.now += TURN
    assert ada.do(table, "lend", {"seat": 1}, 409).code == "has_clock"
    assert ada.do(table, "nudge", status=409).code == "has_clock"


def test_an_outage_is_not_charged_and_a_table_that_nobody_opens_still_runs_out(store):
    clock = Clock()
    with running(store, clock=clock) as base:
        ada, _, table = timed(base)
        until(lambda: sql(store, "SELECT seen FROM heartbeat") == [(clock.now,)])
        clock.now += 30
    clock.now += 7 * 24 * 3600
    with running(store, clock=clock) as base:
        assert ada.at(base).get("/api/me/tables")["tables"][0]["clock"]["seconds_left"] == WHOLE - 30
        clock.now += WHOLE - 30
        until(lambda: ada.at(base).get("/api/me/tables")["tables"][0]["your_turn"] is False)
    with running(store, clock=clock) as base:
        assert len(timeouts(ada.at(base), table)) == 1


def test_of_two_servers_one_times_a_turn_out():
    store, clock = new_database(), Clock()
    with running(store, clock=clock) as east, running(store, clock=clock) as west:
        ada, ben, table = timed(east)
        for seat in 1, 0, 1, 0:
            assert run_out(ben.at(west), table, clock)["clock"]["seat"] == seat
        assert [event["seat"] for event in timeouts(ada, table)] == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("outages", "left"),
    [([], 0), ([(0, 90)], 0), ([(50, 150)], 10), ([(110, 150), (160, 170)], 10), ([(170, 190)], 0)],
)
def test_only_the_part_of_an_outage_within_a_turn_is_given_back(outages, left):
    uptime = Uptime(lambda: 200)
    uptime.outages = [Outage(*each) for each in outages]
    assert uptime.seconds_left(100, 60) == left


def test_an_overdue_turn_is_the_bots_even_if_its_owner_comes_back_before_the_bot_has_moved():
    async def play():
        async with in_memory() as service:
            service.bots.wake = lambda room: None
            room = await starting.start_table(service, ADA, "holdings", None, None, {"seats": ["me", "me"]})

            async def time_out(draft):
                draft.add(log.Timeout(do="timeout", seat=0, keeps=True), by=None)

            action = (await room.change(time_out)).game.legal_actions()[0].fields
            with pytest.raises(Forbidden, match="Your time ran out"):
                await moves.act(room, ADA, 1, action, service.searches.run)
            answer = json.loads(service.presenter.table(room.table, Viewpoint(ADA), frozenset(), None))
            assert (answer["seats"][0]["lent"], answer["legal_actions"]) == (False, [])
            assert room.table.bot_level == "normal"

    asyncio.run(play())
