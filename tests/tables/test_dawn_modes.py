from datetime import timedelta

import pytest

import threekeeps
from tests.server.support import Visitor, at_once
from threekeeps.games.dawn.rules.editions import SECOND

PUZZLE = {"creatures": [{"kind": "seeker", "at": "e1"}], "bank": {"pit": 1}}


def watch(visitor):
    return visitor.start("dawn", mode="daily")


def practise(visitor, status=200, **what):
    return visitor.start("dawn", mode="practice", status=status, **what)


def record(visitor):
    return visitor.get("/api/me/stats")["dawn"]


def test_the_watch_is_the_dates_own_and_the_same_for_everyone(ada, base):
    hers, his = watch(ada), watch(Visitor(base, "Ben"))
    assert hers["id"] != his["id"] and (hers["mode"], hers["date"], hers["seed"]) == (
        "daily",
        "2030-06-10",
        None,
    )
    assert hers["view"] == his["view"] == threekeeps.new("dawn", date="2030-06-10").view(0)


def test_there_is_one_try_a_day_whatever_is_opened_or_cleared(ada):
    tabs = at_once(*[lambda: watch(ada)] * 4)
    assert len({table["id"] for table in tabs}) == 1
    ada.act(tabs[0], "hint")
    assert watch(ada)["view"]["hints"] == 1
    ada.ask("DELETE", f"/api/tables/{tabs[0]['id']}")
    again = watch(ada)
    assert (again["id"], again["result"]["reason"], again["view"]["hints"]) == (tabs[0]["id"], "retired", 1)
    assert ada.get("/api/dawn/watch")["finished"]


def test_the_day_turns_at_midnight_and_a_run_begun_before_counts_for_its_own(ada, clock):
    clock.set("2030-06-10T23:59:59")
    late = watch(ada)
    assert ada.get("/api/dawn/watch") == {
        "date": "2030-06-10", "first_date": "2026-01-01", "seconds_left": 1, "table": late["id"],
        "finished": False, "edition": late["edition"], "score": 0, "week": late["view"].get("week"),
    }  # fmt: skip
    clock.set("2030-06-11T00:00:00")
    assert [ada.get("/api/dawn/watch")[key] for key in ("date", "seconds_left", "table")] == [
        "2030-06-11",
        86400,
        None,
    ]
    assert watch(ada)["date"] == "2030-06-11"
    assert practise(ada, 403, date="2030-06-10").code == "watch_shut"
    ada.do(ada.hold_by_hints(late), "resign")
    assert [(run["date"], run["score"]) for run in record(ada)["runs"]] == [("2030-06-10", 1)]


def test_a_streak_lasts_until_a_whole_day_is_missed(ada, clock):
    streaks = []
    for day, kept in (10, True), (11, True), (12, True), (13, False), (14, False), (15, True):
        clock.set(f"2030-06-{day}T09:00:00")
        if kept:
            ada.do(watch(ada), "resign")
        streaks.append(record(ada)["streak"])
    assert (streaks, record(ada)["best_streak"]) == ([1, 2, 3, 3, 0, 1], 3)


def test_an_endless_seed_is_shown_and_deals_a_friend_the_same_keep(ada, base):
    hers = ada.start("dawn", mode="endless")
    his = Visitor(base, "Ben").start("dawn", mode="endless", seed=hers["seed"])
    assert his["view"] == hers["view"] == threekeeps.new("dawn", seed=hers["seed"]).view(0)
    assert ada.start("dawn", seed=7)["seed"] == ada.start("dawn", seed="7")["seed"] == "7"


def test_best_scores_are_kept_with_and_without_hints_and_practice_counts_for_nothing(ada, clock):
    hinted = ada.hold_by_hints(ada.hold_by_hints(ada.start("dawn", seed=1)))
    assert ada.do(hinted, "resign")["result"] == {"winners": [], "reason": "retired", "score": 2}
    clock.now += 1
    table = ada.start("dawn", seed=1)
    for piece in ada.post("/api/dawn/solve", {"puzzle": table["view"]["puzzle"]})["plan"]:
        table = ada.act(table, {"type": "place", **piece})
    ada.do(ada.act(table, "hold"), "resign")
    ada.hold_by_hints(practise(ada, puzzle=PUZZLE))
    kept = record(ada)
    assert (kept["best"], kept["best_unhinted"], kept["streak"]) == (2, 1, 0)
    assert [(run["score"], run["hints"]) for run in kept["runs"]] == [(2, hinted["view"]["hints"]), (1, 0)]


def test_todays_watch_stays_shut_to_practice_until_it_is_finished(ada, base):
    ben = Visitor(base, "Ben")
    bens = ben.do(watch(ben), "resign")
    assert practise(ada, 403, date="2030-06-10").code == "watch_shut"
    mine = watch(ada)
    assert practise(ada, 403, date="2030-06-10").code == "watch_shut"
    assert practise(ada, 403, table=bens["id"], night=1).code == "watch_shut"
    assert practise(ada, 403, table=mine["id"], night=1).code == "game_not_over"
    ada.do(mine, "resign")
    again = practise(ada, date="2030-06-10")
    assert again["view"]["practice"] and again["view"]["puzzle"] == mine["view"]["puzzle"]


@pytest.mark.parametrize(
    ("date", "status", "code"),
    [
        ("2030-06-11", 403, "watch_not_come"),
        ("1999-01-01", 422, "no_such_watch"),
        ("2030-02-30", 422, "bad_input"),
        ("20300601", 422, "bad_input"),
    ],
)
def test_the_archive_holds_only_past_watches(ada, date, status, code):
    assert practise(ada, status, date=date).code == code
    assert practise(ada, date="2030-06-09")["date"] == "2030-06-09"


def test_any_night_of_a_finished_run_can_be_tried_again(ada):
    first = ada.start("dawn", seed=2)
    second = ada.hold_by_hints(first)
    ada.do(second, "resign")
    for night, faced in (1, first), (2, second):
        assert practise(ada, table=first["id"], night=night)["view"]["puzzle"] == faced["view"]["puzzle"]
    assert "night" in practise(ada, 422, table=first["id"], night=3)
    match = ada.do(ada.start("holdings", "me", "me"), "resign")
    assert "not a run" in practise(ada, 422, table=match["id"], night=1)


def test_the_workshops_solver_answers_anyone_and_names_a_puzzles_fault(base, ada):
    stranger = Visitor(base)
    solved = stranger.post("/api/dawn/solve", {"puzzle": PUZZLE})
    assert (solved["status"], len(solved["plan"]), solved["night"]["held"]) == ("solved", 1, False)
    faulty = {"creatures": [{"kind": "dragon", "at": "e1"}]}
    assert "dragon" in stranger.post("/api/dawn/solve", {"puzzle": faulty}, 422)
    assert "dragon" in practise(ada, 422, puzzle=faulty)


def hold_by_solver(visitor, table):
    for piece in visitor.post("/api/dawn/solve", {"puzzle": table["view"]["puzzle"]})["plan"]:
        table = visitor.act(table, {"type": "place", **piece})
    return visitor.act(table, "hold")


def test_the_week_and_the_streak_are_recorded_at_its_dawn_and_a_fall_undoes_nothing(ada, clock):
    eve, day = (str(SECOND.first_date - timedelta(days=back)) for back in (1, 0))
    clock.set(f"{eve}T09:00:00")
    ada.do(ada.hold_by_hints(watch(ada)), "resign")
    clock.set(f"{day}T09:00:00")
    table = hold_by_solver(ada, watch(ada))
    for _ in range(5):
        table = ada.hold_by_hints(table)
    assert (record(ada)["streak"], record(ada)["weeks"], ada.get("/api/dawn/watch")["score"]) == (1, [], 6)

    table = ada.hold_by_hints(table)
    won = record(ada)
    week = {
        **table["view"]["week"],
        "date": day,
        "table": table["id"],
        "edition": 2,
        "score": 7,
        "live": True,
    }
    assert (table["result"], week["won"], won["weeks"]) == (None, True, [week])
    assert (won["streak"], won["best"], won["best_unhinted"], won["best_before_hint"]) == (2, 7, 0, 1)
    assert [(scores["best"], len(scores["runs"])) for scores in won["editions"].values()] == [(1, 1), (7, 0)]

    assert ada.act(table, "hold")["result"] == {"winners": [0], "reason": "fell", "score": 7}
    fallen = record(ada)
    assert (fallen["streak"], fallen["weeks"]) == (2, [week | {"live": False}])
    assert [(run["edition"], run["unaided"]) for run in fallen["runs"]] == [(1, 0), (2, 1)]


def test_one_night_is_shared_by_its_seed_retried_freely_and_counted_apart(ada, base, clock):
    hers = ada.start("dawn", mode="night", level=1)
    ben = Visitor(base, "Ben")
    his = ben.start("dawn", mode="night", level=1, seed=hers["seed"])
    assert (hers["edition"], hers["view"]) == (2, his["view"])
    again = ada.act(hers, "hold")
    assert (again["result"], again["view"]["tries"]) == (None, 1)
    assert hold_by_solver(ada, again)["result"]["winners"] == [0]
    clock.now += 1
    hold_by_solver(ada, ada.start("dawn", mode="night", level=1, seed=hers["seed"]))
    hold_by_solver(ben, his)
    assert record(ada)["one_night"][0] == {"level": 1, "played": 1, "held": 1, "first_try": 0}
    assert record(ben)["one_night"][0] == {"level": 1, "played": 1, "held": 1, "first_try": 1}
    assert (record(ada)["runs"], record(ada)["best"]) == ([], 0)
    assert "from 1 to 4" in ada.start("dawn", mode="night", level=9, status=422)


def test_an_endless_seed_keeps_its_nights_unless_an_edition_is_named(ada):
    for named, edition in ({}, 1), ({"edition": 2}, 2):
        table = ada.start("dawn", mode="endless", seed="old", **named)
        assert table["view"] == threekeeps.new("dawn", "old", edition=edition).view(0)
