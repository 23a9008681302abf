"""What every game in the registry must do. Its secrets and its pinned past have suites beside this one."""

import copy
import os
import pickle
import re
import subprocess
import sys
from dataclasses import replace

import pytest

import threekeeps
from tests.core.support import (
    CASES,
    EDITIONS,
    Case,
    each_edition,
    everything,
    history,
    moments,
    over_the_wire,
    places,
    start,
    viewers,
)
from threekeeps import IllegalAction, UnreadableAction
from threekeeps.core.chance import Chance
from threekeeps.core.game_type import GameType
from threekeeps.core.replay import replay
from threekeeps.games import game_type

each_case = pytest.mark.parametrize("case", CASES, ids=str)


def assert_plain_json(value):
    for path, item in places(value):
        assert type(item) in (dict, list, str, int, float, bool, type(None)), f"{path} is {item!r}"
    assert over_the_wire(value) == value


def spoil(value):
    for _, item in [((), value), *places(value)]:
        if isinstance(item, dict | list):
            item.clear()


def play_on(game, count):
    chance = Chance("on")
    for _ in range(count):
        if not game.result:
            game.apply(chance.choice(game.legal_actions()))
    return game


@each_case
def test_someone_can_act_until_there_is_a_result(case):
    *live, last = history(case)
    for game in live:
        legal = game.legal_actions()
        assert game.result is None
        assert game.to_act in range(case.players)
        assert 0 < len(legal) == len(set(legal))
        assert all(game.rules.actions[action.index] is action for action in legal)
    assert (last.to_act, tuple(last.legal_actions())) == (None, ())
    assert last.result.reason
    assert set(last.result.winners) <= set(range(case.players))


@each_case
def test_every_legal_action_can_be_played(case):
    for game in moments(case, 4):
        legal = list(game.legal_actions())
        Chance(case.seed).shuffle(legal)
        for action in {action.type: action for action in legal}.values():
            twin = game.copy()
            twin.apply(threekeeps.to_json(action))
            assert bool(twin.legal_actions()) != bool(twin.result)


@each_case
def test_an_illegal_action_names_a_rule_and_changes_nothing(case):
    actions = list(case.rules.actions)
    chance = Chance(case.seed)
    for game in moments(case, 6):
        before, record, future = everything(game), game.record(), game.copy()
        chance.shuffle(actions)
        illegal = [action for action in actions if action not in before[-1]]
        for action in (*illegal[:40], *{action.type: action for action in illegal}.values()):
            with pytest.raises(IllegalAction) as refusal:
                game.apply(action)
            assert not isinstance(refusal.value, UnreadableAction)
            assert re.fullmatch(r"[^{}_]+ [^{}_]+\.", str(refusal.value)), action
        assert (everything(game), game.record()) == (before, record)
        assert everything(play_on(game, 5)) == everything(play_on(future, 5))


@each_case
def test_a_copy_is_independent_and_has_the_same_future(case):
    for game, make in zip(
        moments(case, 6), [threekeeps.Game.copy, copy.copy, copy.deepcopy] * 50, strict=False
    ):
        before = everything(game), game.record()
        twin = play_on(make(game), 25)
        assert (everything(game), game.record()) == before
        assert everything(play_on(game, 25)) == everything(twin)
        assert game.record() == twin.record()


@each_case
def test_a_game_pickles_with_its_past_and_its_future(case):
    for game in moments(case, 2)[-3:]:
        twin = pickle.loads(pickle.dumps(game))
        assert twin.events(0) == game.events(0)
        assert everything(play_on(twin, 10)) == everything(play_on(game, 10))
        assert twin.record() == game.record()


@each_case
def test_a_record_reloads_at_any_point(case):
    games = history(case)
    for loaded, game in zip(replay(over_the_wire(games[-1].record()), game_type), games, strict=True):
        assert loaded.position.view("all") == game.position.view("all")
    for game in moments(case, 2)[-4:]:
        loaded = threekeeps.load(over_the_wire(game.record()))
        assert loaded.events(0) == game.events(0)
        assert everything(play_on(loaded, 10)) == everything(play_on(game, 10))


@each_case
def test_loading_runs_no_search(case, monkeypatch):
    def forbidden():
        raise AssertionError("A search ran.")

    game = history(case)[-1]
    search_for = type(game.position).search_for
    monkeypatch.setattr(type(game.position), "search_for", lambda *move: search_for(*move) and forbidden)
    rules = replace(game.rules, opening=game.rules.opening and (lambda setup: forbidden))
    *_, loaded = replay(game.record(), lambda name: GameType((rules,)))
    assert everything(loaded) == everything(game)


@each_case
def test_a_search_can_run_in_another_process(case):
    game = start(case)
    record = history(case)[-1].record()
    for number, given in enumerate(record["actions"], 1):
        action = game.check(given)
        search = game.position.search_for(action)
        found = search and pickle.loads(pickle.dumps(search))()
        assert found == record["searches"].get(str(number))
        game.play(action, found)


@each_case
def test_views_and_previews_are_fresh_plain_json(case):
    for game in moments(case, 6):
        before = over_the_wire(everything(game)[0])
        for viewer in (*viewers(game), "all"):
            view = game.position.view(viewer)
            assert_plain_json(view)
            assert (view["game"], view["seat"], view["to_act"]) == (case.game, viewer, game.to_act)
            assert view["edition"] == game.rules.edition
            assert game.rules.draw(view).strip()
            spoil(view)
        if not game.result:
            previews = game.rules.previews(game.position)
            assert_plain_json(previews)
            kept = over_the_wire(previews)
            spoil(previews)
            assert game.rules.previews(game.position) == kept
        assert game.rules.progress(game.position)
        assert everything(game)[0] == before


@each_case
def test_events_are_fresh_plain_json_in_plain_words(case):
    game = history(case)[-1]
    for viewer in (0, None):
        events = game.events(viewer)
        assert_plain_json(events)
        for event in events:
            assert event["type"]
            assert re.fullmatch(r"[^{}_]+", event["text"].format(*["Ada"] * case.players)), event
        kept = over_the_wire(events)
        spoil(events)
        assert game.events(viewer) == kept
        assert game.events(viewer, since=2) == kept[2:]


@each_edition
def test_following_a_games_events_tells_each_note_about_once(rules):
    record = history(Case(rules.id, rules.players[0], "sensible", 1, rules.edition))[-1].record()
    told, followed = [], []
    counting = replace(rules, tell=lambda note, viewer: told.append(note) or rules.tell(note, viewer))
    notes = 0
    for game in replay(record, lambda name: GameType((counting,))):
        notes += len(game.notes)
        followed += game.events(0, since=len(followed))
    assert len(told) == notes
    for since in (0, 1, len(followed) // 2, len(followed) - 1, len(followed), len(followed) + 1):
        assert game.events(0, since) == game.copy().events(0, since) == followed[since:]
    told.clear()
    game.events(0, len(followed) - 1)
    assert len(told) < notes / 4


@each_case
def test_what_a_seat_was_told_is_never_rewritten(case):
    whole = history(case)[-1].events(0)
    for game in moments(case, 2)[:4]:
        so_far = game.events(0)
        assert whole[: len(so_far)] == so_far


@pytest.mark.parametrize(
    ("name", "edition", "level"),
    [(rules.id, rules.edition, level) for rules in EDITIONS for level in rules.bots],
)
def test_a_fresh_bot_takes_over_anywhere_even_over_http(name, edition, level):
    case = next(case for case in CASES if (case.game, case.edition) == (name, edition))
    for game in moments(case, 3)[:-1][:: 1 if level in ("random", "easy", "normal") else 4]:
        view, legal = game.view(game.to_act), game.legal_actions()
        choice = threekeeps.bot(name, level, 1).choose(view, legal)
        assert choice in legal
        assert view == game.view(game.to_act)
        sent = over_the_wire([view, threekeeps.to_json(legal)])
        assert threekeeps.bot(name, level, "1").choose(*sent) == threekeeps.to_json(choice)


PLAY_AND_DIGEST = """
import hashlib, json, threekeeps
from tests.core.support import EDITIONS, Case, moments

for rules in EDITIONS:
    name = rules.id
    games = moments(Case(name, rules.players[0], "sensible", 1, rules.edition), 5)
    seen = [games[-1].record(), games[-1].events(0)]
    for game in games[:-1]:
        view = game.view(game.to_act)
        seen += [view, game.legal_actions(), threekeeps.sample(view, 1).position.view("all")]
        seen.append(threekeeps.bot(name, "easy", 1).choose(view, game.legal_actions()))
    middle = games[len(games) // 2]
    seen.append(threekeeps.bot(name, "hard", 1).choose(middle.view(middle.to_act), middle.legal_actions()))
    print(name, hashlib.sha256(json.dumps(threekeeps.to_json(seen)).encode()).hexdigest())
"""


def test_string_hashes_never_steer_play(pytestconfig):
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY_AND_DIGEST],
            cwd=pytestconfig.rootpath,
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            text=True,
        ).splitlines()
        for hash_seed in ("1", "2")
    )
    assert len(first) == len(EDITIONS)
    assert first == second


@each_edition
def test_every_lesson_plays_through_and_reloads(rules):
    lessons = rules.lessons
    assert 0 < len(lessons) == len({lesson.name for lesson in lessons})
    for lesson in lessons:
        game = threekeeps.new(rules.id, edition=rules.edition, lesson=lesson.name)
        assert game.view(0)["edition"] == game.record()["edition"] == rules.edition
        assert game.result is None
        for step in lesson.steps:
            assert step.say or game.to_act != 0, f"{lesson.name} leaves the learner alone with {step.action}"
            game.apply(step.action)
        assert everything(threekeeps.load(over_the_wire(game.record()))) == everything(game)
