import asyncio
import json

import pytest

import threekeeps
from tests.games.test_every_game_wire import check
from tests.server.support import Visitor, running, seat_friends, until
from tests.tables.memory import ADA, MemoryReviews, in_memory
from threekeeps.core.wire import Review
from threekeeps.tables import replays, reviews
from threekeeps.tables.errors import Busy, Unavailable
from threekeeps.tables.reviews import Reviews
from threekeeps.tables.workers import Priority


def short_record(steps=3):
    game = threekeeps.new("kingskeep", 1, edition=2)
    for _ in range(steps):
        game.apply({"type": "pass"})
    game.resign(0)
    return game.record()


def finished_review(visitor, table):
    return until(lambda: (review := visitor.look(table, "/review"))["done"] and review)


def test_only_a_finished_match_has_a_review(base):
    ada, _, live = seat_friends(base)
    unfinished = ada.post("/api/records", threekeeps.new("holdings", 1).record())
    for table in live, unfinished:
        assert ada.look(table, "/review", 403).code == "game_not_over"
    assert ada.look(ada.do(ada.start("dawn"), "resign"), "/review", 422).code == "not_a_match"
    review = finished_review(Visitor(base), ada.do(live, "resign"))
    assert (review["chances"], review["turning_points"]) == (
        [{"step": 0, "chances": [0, 1], "label": "The end"}],
        [],
    )


def test_the_graph_comes_first_and_the_rest_outlasts_a_restart(store):
    record = short_record(2)
    with running(store) as base:
        ada = Visitor(base, "Ada")
        table = ada.post("/api/records", record)
        first, last = ada.look(table, "/review"), finished_review(ada, table)
    assert (first["done"], first["chances"], first["turning_points"]) == (False, last["chances"], [])
    assert [point["step"] for point in last["turning_points"]] == [0, 1]
    check(last, Review)
    with running(store) as base:
        assert Visitor(base).look(table, "/review") == last


def scene(play):
    """`play` is given the service, its reviews, a finished table, and the priority of each job so far."""

    async def run():
        async with in_memory() as service:
            table = (await replays.open_record(service, ADA, short_record(1))).table
            workers, priorities = service.searches.workers, []
            run_job = workers.run
            workers.run = lambda job, priority, **more: (
                priorities.append(priority) or run_job(job, priority, **more)
            )
            await play(service, Reviews(service, MemoryReviews()), table, priorities)

    asyncio.run(run())


async def finish(reviewer, table):
    while not (review := await reviewer.of(table))["done"]:
        await asyncio.sleep(0)
    return review


def test_many_callers_share_one_review_that_waits_behind_live_play(cli):
    async def play(service, reviewer, table, priorities):
        before = len(service.searches.workers.jobs)
        answers = await asyncio.gather(*[finish(reviewer, table) for _ in range(3)])
        assert answers == cli("review", "-", "--json", stdin=json.dumps(short_record(1))).json * 3
        # The graph, a glance, a study, its explanation and the luck.
        assert len(service.searches.workers.jobs) - before == 5
        assert priorities == [Priority.HEAVY] * 3 + [Priority.BACKGROUND] * 4
        await reviewer.of(table, on_begin=pytest.fail)

    scene(play)


@pytest.mark.parametrize("error", [Busy("Full."), RuntimeError()], ids=["busy", "crashed"])
def test_a_review_that_was_stopped_goes_on_when_it_is_next_asked_for(error):
    async def play(service, reviewer, table, _):
        await reviewer.of(table)
        workers, failed = service.searches.workers, asyncio.Event()

        async def fail(job):
            del workers.execute
            failed.set()
            raise error

        workers.execute = fail
        await failed.wait()
        if not isinstance(error, Busy):
            with pytest.raises(Unavailable, match="held up"):
                await finish(reviewer, table)
        assert len((await finish(reviewer, table))["turning_points"]) == 1

    scene(play)


def test_only_so_many_reviews_are_under_way(monkeypatch):
    async def play(service, reviewer, table, priorities):
        with pytest.raises(Busy, match="too many reviews"):
            await reviewer.of(table)
        assert priorities == []

    monkeypatch.setattr(reviews, "MOST_UNDER_WAY", 0)
    scene(play)


def test_a_game_that_nobody_won_ends_with_no_seat_ahead(base, cli):
    ada, ben, live = seat_friends(base)
    for friend in ada, ben:
        friend.do(live, "call-off")
    review = finished_review(ada, live)
    assert review["chances"][-1]["chances"] == [0, 0]
    printed = cli("review", "-", "--json", stdin=json.dumps(ada.look(live, "/record")))
    assert json.loads(printed.out) == review
