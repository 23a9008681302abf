"""Finished games of released editions, which must go on loading and playing exactly as they did.

A failure here means that stored games, or the promised JSON, have changed: mend the code, not the files.
A new game or edition adds its own with `python -m tests.games.test_every_game_pinned`.
"""

import hashlib
import json
from pathlib import Path

import pytest

import threekeeps
from tests.core.support import EDITIONS, Case, each_edition, history, places, viewers
from threekeeps.core.chance import Chance
from threekeeps.core.replay import replay
from threekeeps.games import game_type, rules_of

FOLDER = Path(__file__).with_name("playthroughs")
GAMES = sorted({*FOLDER.glob("*.json")} - {*FOLDER.glob("*-origins.json")})


def digest(value):
    return hashlib.sha256(json.dumps(threekeeps.to_json(value), sort_keys=True).encode()).hexdigest()[:16]


def without_prose(value):
    if isinstance(value, dict):
        return {key: without_prose(item) for key, item in value.items() if not is_prose(key, item)}
    return [without_prose(item) for item in value] if isinstance(value, list) else value


def is_prose(key, value):
    """Wording may improve. All else in a view or an event is promised."""
    return key == "text" or (isinstance(value, str) and " " in value)


def observe(record):
    """What a record's game offers and shows. Lists of digests tell roughly where a change begins."""
    steps, views, events = [], [], {}
    for step, game in enumerate(replay(record, game_type)):
        steps.append([game.to_act, [action.index for action in game.legal_actions()]])
        if step in (len(record["actions"]) // 8, len(record["actions"])):
            views += [game.view(viewer) for viewer in viewers(game)[-2:]]
        for event in game.tell(game.notes, 0):
            events.setdefault(event["type"], event)
    return {
        "legal_by_50_steps": [digest(steps[first : first + 50]) for first in range(0, len(steps), 50)],
        "views": without_prose(views),
        "first_events": without_prose(events),
        "record": game.record(),
    }


def assert_kept(now, then, path=""):
    """Objects may gain keys. Nothing else may differ."""
    if isinstance(then, dict) and isinstance(now, dict):
        assert then.keys() <= now.keys(), path
        for key, item in then.items():
            assert_kept(now[key], item, f"{path}/{key}")
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, item in enumerate(then):
            assert_kept(now[index], item, f"{path}/{index}")
    else:
        assert now == then, path


@pytest.mark.parametrize("file", GAMES, ids=lambda file: file.stem)
def test_a_pinned_game_opens_whole_and_unchanged(file):
    pinned = json.loads(file.read_text(encoding="utf-8"))
    count, actions = pinned.pop("action_table")
    assert (
        digest(list(rules_of(pinned["record"]["game"], pinned["record"]["edition"]).actions)[:count])
        == actions
    )
    assert pinned["record"]["result"]
    assert_kept(observe(pinned["record"]), pinned)


@each_edition
def test_every_edition_has_pinned_games(rules):
    assert list(FOLDER.glob(f"{rules.id}-{rules.edition}-*.json"))


def played_on(record):
    """For each seat at some steps of a game: all the facts drawn afresh, and how random play goes on."""
    steps = len(record["actions"])
    for step in range(0, steps, max(1, steps // 12)):
        for seat in {step % record["players"], (step + 1) % record["players"]}:
            origin = {key: record[key] for key in ("seed", "options")}
            origin |= {"actions": record["actions"][:step], "seat": seat}
            fresh = {"seed": f"afresh {step}", "options": {"origin": origin}, "actions": []}
            game = threekeeps.load({key: it for key, it in (record | fresh).items() if key != "result"})
            view, chance, legal = without_prose(game.position.view("all")), Chance(step, "played on"), []
            while len(legal) < 20 and not game.result:
                legal.append([action.index for action in game.legal_actions()])
                game.apply(chance.choice(game.legal_actions()))
            yield f"step {step}, seat {seat}", [view, legal]


def only(keys, value):
    """Without the keys that objects have gained since they were pinned."""
    if isinstance(value, dict):
        return {key: only(keys, item) for key, item in value.items() if key in keys}
    return [only(keys, item) for item in value] if isinstance(value, list) else value


def origins_file(file):
    return file.with_name(f"{file.stem}-origins.json")


def record_in(file):
    return json.loads(file.read_text(encoding="utf-8"))["record"]


@pytest.mark.parametrize("file", [it for it in GAMES if record_in(it)["players"] > 1], ids=lambda it: it.stem)
def test_playing_on_draws_the_hidden_facts_as_it_did(file):
    """A played-on game stores only a seed, so what ``sample`` draws from one is a stored format."""
    pinned = json.loads(origins_file(file).read_text(encoding="utf-8"))
    keys = set(pinned["keys"])
    assert {at: digest(only(keys, drawn)) for at, drawn in played_on(record_in(file))} == pinned["digests"]


def pin_origins(file):
    drawn = dict(played_on(record_in(file)))
    keys = {key for it in drawn.values() for (*_, key), _ in places(it) if isinstance(key, str)}
    pinned = {"keys": sorted(keys), "digests": {at: digest(it) for at, it in drawn.items()}}
    origins_file(file).write_text(json.dumps(pinned) + "\n", encoding="utf-8")


def variety(game):
    return len({event["type"] for event in game.events(0)}), -len(game.record()["actions"])


def pin(rules):
    """Of a few games in each style, keep the one in which the most kinds of thing happen."""
    for style, players in {"wild": rules.players[0], "sensible": rules.players[-1]}.items():
        file = FOLDER / f"{rules.id}-{rules.edition}-{style}.json"
        if not file.exists():
            game = max(
                (history(Case(rules.id, players, style, seed, rules.edition))[-1] for seed in range(20)),
                key=variety,
            )
            table = [len(rules.actions), digest(list(rules.actions))]
            pinned = {**observe(game.record()), "action_table": table}
            lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in pinned.items())
            file.write_text("{" + ",\n ".join(lines) + "}\n", encoding="utf-8")
            origins_file(file).unlink(missing_ok=True)
        if players > 1 and not origins_file(file).exists():
            pin_origins(file)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for rules in EDITIONS:
        pin(rules)
