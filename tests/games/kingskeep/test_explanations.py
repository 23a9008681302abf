"""The chances of a position, and the sentences and marks of Suggest and the review."""

import re
from functools import partial

import pytest

import threekeeps
from tests.games.kingskeep import support
from tests.games.kingskeep.support import SINGLE, action, do
from threekeeps.core.analysis import Choice
from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.explanations.choices import explain_choice
from threekeeps.games.kingskeep.explanations.plans import explain_plan
from threekeeps.games.kingskeep.rules.editions import FIRST, SECOND

table = partial(support.table, edition=SECOND, players=2)
attack = partial(support.attack, edition=SECOND, players=2)
GIANTS = ["giant"] * 4


def read(*actions):
    return [SECOND.actions.read(action(words)) for words in actions]


def advice(game, *plan):
    return explain_plan(game.position, read(*plan))


def verdict(game, played, better, replies=()):
    return explain_choice(Choice(game.position, read(*played), read(*replies), read(*better)))


@pytest.mark.parametrize("edition", [FIRST, SECOND], ids=["first", "second"])
def test_the_chances_favour_a_strong_deck_and_a_safe_ruler(edition):
    strong = table(GIANTS, edition=edition, decks=[GIANTS], round=9)
    assert threekeeps.chances(strong.view(None))[0] > 0.8
    assert threekeeps.chances(table(edition=edition, ruler=1).view(0))[1] > 0.9


def test_a_kill_is_explained_by_the_card_that_it_pays_for():
    text, marks = advice(table([SINGLE] * 5, group=["archer", "giant"], wealth=[17]), "kill 0")
    assert text.startswith("Kill the Archer for 7 wealth: that brings the Giant within your reach.")
    assert marks["slots"] == [0, 1]


def test_a_bribe_is_explained_by_the_hand_that_it_makes_and_the_rival_who_could_have_it():
    text, _ = advice(table([SINGLE] * 5, group=["giant"], wealth=[18, 18], token=0), "bribe 0")
    assert text == "Bribe the Giant: your usual hand rises from 20 to 26. A rival could afford it next."


def test_an_attack_is_shown_with_a_whole_way_in():
    text, marks = advice(table(GIANTS), "attack")
    assert text.startswith("Attack: your army of 72 takes the throne almost always")
    assert (marks["path"][0][0], marks["path"][-1][0]) == ("o", "i")
    assert marks["felled"]


def test_a_march_is_shown_from_where_the_army_stands():
    text, marks = advice(attack(20, apprentices=["o3"]), "move o4")
    assert (marks["path"], "leaves you about 18 strength" in text) == (["o4", "m4", "i4"], True)


def test_a_rulers_guard_moves_are_shown_together():
    game = attack(99, apprentices=["o9", "o19"], rolls=[3, 6])
    text, marks = advice(game, "lift o9", "place o6", "lift o19", "place o16", "done")
    assert text == "Move the Apprentice from outer 9 to outer 6: it bars a gate that the lookout named."
    assert marks["moves"] == [["o9", "o6"], ["o19", "o16"]]


def test_turning_points_say_what_came_of_a_choice():
    assert verdict(table(GIANTS), ["pass"], ["attack"]).text == (
        "an army of 72 stayed at home, though it takes the throne almost always"
    )
    game = table(GIANTS, group=["giant"], wealth=[0, 20], token=0, guard_cards=["east_watch"])
    assert verdict(game, ["pass"], ["kill 0"], ["bribe 0"]).text == (
        "no action was taken, which left the Giant for a rival to bribe"
    )
    game = table([SINGLE], wealth=[0], rolls=[2])
    assert verdict(game, ["attack", "enter o2"], ["kill 1"]).text == (
        "the kingdom was attacked and the retreat cost the Single Mercenary, "
        "where killing the Miner promised more"
    )


@pytest.mark.parametrize("edition", [1, 2])
def test_every_kind_of_choice_has_words_that_keep_secrets_and_change_nothing(edition):
    game, chance = threekeeps.new("kingskeep", seed=5, players=3, edition=edition), Chance(1)
    bot, phases = threekeeps.bot("kingskeep", "normal", seed=1), set()
    while not game.result:
        view, legal, before = game.view(game.to_act), game.legal_actions(), game.position.view("all")
        played, other = bot.choose(view, legal), chance.choice(legal)
        plan = [played]
        if played.type == "lift" and (lifted := do(game.copy(), f"lift {played['at']}")).position.lifted:
            plan.append(lifted.legal_actions()[0])
        said = explain_plan(game.position, plan)
        assert re.fullmatch(r"[A-Z][^{}]+\.", said.text)
        if not view["attack"]:
            assert explain_plan(threekeeps.sample(view, 1).position, plan) == said
        assert re.fullmatch(r"[a-z][^{}.]+", explain_choice(Choice(game.position, [other], [], plan)).text)
        assert game.position.view("all") == before
        phases.add(view["phase"])
        game.apply(played)
    assert phases >= {"turn", "entry", "victory", "lift", "place", "challenge"}


def test_a_raid_that_wins_nothing_promises_no_wealth():
    text, marks = advice(table([SINGLE], apprentices=[f"o{number}" for number in range(20)]), "attack")
    assert (text, len(marks["path"])) == ("Raid the wall: a retreat sheds a Single Mercenary.", 1)


def test_a_throne_that_could_be_held_is_not_given_as_a_reason_to_wait():
    assert "throne" not in advice(table(GIANTS), "kill 0").text
