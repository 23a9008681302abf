import json

import pytest

import threekeeps
from tests.core.support import finished
from threekeeps.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_told_with_its_last_board_and_its_result(cli, tmp_path, name):
    game = finished(name)
    file = tmp_path / "record.json"
    file.write_text(json.dumps(game.record(), indent=2), encoding="utf-16")
    ran = cli("replay", file)
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.startswith(game.rules.title)
    assert "{" not in ran.out
    assert game.rules.draw(game.position.view("all")) in ran.out
    ending = "The score is 4" if name == "dawn" else f"Seat {game.result.winners[0]} won"
    assert f"{len(game.record()['actions'])} actions. {ending} ({game.result.reason})." in ran.out


@pytest.mark.parametrize("name", GAMES)
def test_json_gives_each_event_and_then_the_result(cli, name):
    game = finished(name)
    *events, last = cli("replay", "-", "--json", stdin=json.dumps(game.record())).json
    assert (last["game"], last["result"]) == (name, threekeeps.to_json(game.result))
    assert events[-1]["step"] == last["actions"] == len(game.record()["actions"])
    assert len(events) >= len(game.events(0))


def test_every_secret_is_revealed(cli):
    events = cli("replay", "-", "--json", stdin=json.dumps(finished("holdings").record())).json[:-1]
    assert {event["seat"] for event in events if event["type"] == "draw"} == {0, 1}


def test_an_unfinished_game_is_an_answer_and_its_seed_stays_text(cli):
    ran = cli("replay", "-", stdin=json.dumps(threekeeps.new("holdings", "[red]{0}\x1b[2J").record()))
    assert ran.status == 0
    assert r"seed '[red]{0}\x1b[2J'" in ran.out
    assert ran.out.endswith("0 actions. The game is not finished.\n")


def test_none_of_a_damaged_record_is_told(cli):
    record = finished("holdings").record()
    record["actions"][30] = {"type": "fly"}
    ran = cli("replay", "-", "--json", stdin=json.dumps(record))
    assert (ran.status, ran.out) == (2, "")
    assert "standard input, line 1: The record is damaged at action 31." in ran.err
