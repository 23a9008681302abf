"""An edition that adds a card, retires one and changes a rule needs nothing but its data."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

import threekeeps
from tests.games.kingskeep.support import SINGLE, do, last, player, refused, table
from tests.games.test_every_game_pinned import FOLDER, assert_kept, observe
from threekeeps.core.game_type import GameType
from threekeeps.envs import env
from threekeeps.games import kingskeep, rules_of
from threekeeps.games.kingskeep.rules.cards import Card
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.rules.editions import FIRST, SECOND

OGRE = Card("ogre", "Ogre", 12, 3, 19, 2, against_king=1)


def toy_after(base):
    return Edition(
        9,
        follows=base,
        figures=replace(base.figures, garrison=5, garrison_after=0, retreat_cost=3),
        senior=base.senior,
        apprentice=base.apprentice,
        cards=[*(card for card in base.cards.values() if card.id != "scout"), OGRE],
        kings=base.kings.values(),
        treasures=base.treasures.values(),
        guard_cards=base.guard_cards.values(),
        bots=base.bots,
        lessons=base.lessons,
    )


TOYS = {"after the first": toy_after(FIRST), "after the second": toy_after(SECOND)}


@pytest.fixture(params=TOYS)
def toy(request, monkeypatch):
    edition = TOYS[request.param]
    monkeypatch.setattr(kingskeep, "GAME", GameType((*kingskeep.GAME.editions, kingskeep.rules_for(edition))))
    return edition


def test_its_catalogue_and_actions_have_the_new_card_and_keep_the_old_numbers(toy):
    rules = rules_of("kingskeep", 9)
    assert rules.catalogue()["cards"].keys() & {"ogre", "scout"} == {"ogre"}
    assert rules.catalogue()["figures"]["retreat_cost"] == 3
    assert list(rules.actions)[: len(FIRST.actions)] == list(FIRST.actions)
    game = table(["ogre"], edition=toy, wealth=[0])
    refused(game, "commit scout", "no such card")
    assert player(do(game, "commit ogre"))["wealth"] == OGRE.wealth
    assert "an Ogre" in last(game, "commit")["text"]


def test_its_changed_rule_is_played(toy):
    game = table([SINGLE], edition=toy, seniors=[], apprentices=[], rolls=[3], old_king="edmund")
    game.position.bonus = 90
    do(game, "attack", "enter o3")
    while not game.view(0)["throne"]["garrison"]:
        game.apply(game.legal_actions()[-1])
    assert game.view(0)["throne"]["garrison"] == 5


def test_bots_play_it_and_its_record_reloads(toy):
    game = threekeeps.new("kingskeep", seed=1, players=4, edition=9)
    bots = [threekeeps.bot("kingskeep", level, 1) for level in ("random", "easy", "normal", "hard")]
    while game.result is None:
        assert game.rules.previews(game.position)
        game.apply(bots[game.to_act].choose(game.view(game.to_act), game.legal_actions()))
    assert "ogre" in {event["card"] for event in game.events(None) if event["type"] == "bribe"}
    for twin in (threekeeps.load(json.loads(json.dumps(game.record()))), pickle.loads(pickle.dumps(game))):
        assert (twin.view(0), twin.events(0)) == (game.view(0), game.events(0))
        assert twin.position.edition is toy


def test_its_environment_counts_the_new_card(toy):
    environment = env("kingskeep", edition=9)
    environment.reset(seed=1)
    environment.unwrapped.game = table(["ogre"], players=2, edition=toy)
    observed = environment.observe("player_0")
    assert list(np.flatnonzero(environment.parts(observed["observation"])["cards"][0])) == [
        len(toy.cards) - 1
    ]
    assert observed["action_mask"][toy.commit["ogre"].index]


def test_its_lesson_is_played_by_its_own_rules(toy):
    (lesson,) = rules_of("kingskeep", 9).lessons
    game = threekeeps.new("kingskeep", edition=9, lesson=lesson.name)
    for step in lesson.steps:
        game.apply(step.action)
    assert game.result.winners == (0,)
    assert game.view(0)["edition"] == game.record()["edition"] == 9
    assert any("3 wealth or a fighter" in step.say for step in lesson.steps)


def test_the_first_editions_pinned_game_stays_the_same(toy):
    pinned = json.loads((FOLDER / "kingskeep-1-sensible.json").read_text(encoding="utf-8"))
    del pinned["action_table"]
    assert_kept(observe(pinned["record"]), pinned)
    assert "a Scout" in last(do(table(["scout"]), "commit scout"), "commit")["text"]
