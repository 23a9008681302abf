"""The sentences and marks of Suggest and of the review."""

import re

import pytest

from tests.games.holdings.support import (
    END,
    bot_play,
    build,
    claim,
    game_on,
    lay,
    move,
    muster,
    second_on,
    strike,
)
from threekeeps.core.analysis import Choice


def read(game, actions):
    return [game.rules.actions.read(action) for action in actions]


def advice(game, *plan):
    return game.rules.analysis.explain_plan(game.position, read(game, plan))


def hindsight(game, played, replies, better):
    lines = (read(game, line) for line in (played, replies, better))
    return game.rules.analysis.explain_choice(Choice(game.position, *lines))


NECK = """
    .  .  .  c  c   cl d  d  .  .
    Kx K  A  Ao .   b  .  .  .  .
    K  K  B  B:C B  b  a  a  k  kc
    .  .  .  .  .   .  .  .  k  k
"""
LIMB = ["d1", "e1", "f1", "g1", "h1"]
CUT = [move("d3", "e3"), claim("e3", "f3"), END]


@pytest.mark.parametrize("on", [game_on, second_on])
def test_a_cut_is_told_with_its_walk_and_its_limb(on):
    text, marks = advice(on(NECK, **({"fog": False} if on is second_on else {})), *CUT)
    assert text == "Cut the neck on f3, and take 7 cells."
    assert (sorted(marks["neck"]), marks["limb"]) == (["f2", "f3"], LIMB)
    assert marks["routes"] == [["d3", "e3", "f3"]]


def test_the_first_step_is_told_together_with_the_big_idea():
    text, marks = advice(second_on(NECK, savings=(9, 0)), build("lodge", "d2"), *CUT)
    assert (
        text == "Build a lodge on d2, for a Claimer to cut necks; then cut the neck on f3, and take 7 cells."
    )
    assert (marks["places"], marks["limb"]) == ([["d2"]], LIMB)


def test_a_march_shows_its_whole_route():
    game = second_on(NECK.replace("B:C", "B").replace("Kx", "Kx:C"), fog=False)
    text, marks = advice(game, move("a2", "b2"), move("b2", "c2"), END)
    assert text == "Walk the Claimer on a2 to c2, towards the neck on g3, which holds 9 cells."
    [route] = marks["routes"]
    assert (route[:3], route[-1], len(route)) == (["a2", "b2", "c2"], "g3", 8)


OWN_NECK = """
    .  .  C  C   C  .   .  .
    Kc K  .  N   .  .   .  .
    K  K:B Ab N  a  a:c k  kx
    .  .  A  .   .  .   k  k
"""


def test_a_guard_and_a_loop_are_told_with_the_limb_that_they_save():
    game = second_on(OWN_NECK, due={"c3": 0}, new="pair", fog=False)
    text, marks = advice(game, muster("c3", "c3"), move("c3", "d3"), lay("a1"), END)
    assert text == "Muster the Blade on c3 and walk it to d3, to guard a neck that holds 5 cells."
    assert marks["limb"] == ["c1", "d1", "e1"]
    assert advice(game, lay("a1"), END).text.startswith("Lay the pair on a1 to close a loop, so that 5 cells")


def test_a_neck_that_was_left_open_is_named():
    played, better = [END], [move("b3", "c3"), move("c3", "d3"), END]
    replies = [move("f3", "e3"), claim("e3", "d3"), END]
    text, marks = hindsight(second_on(OWN_NECK), played, replies, better)
    assert text == "the neck on d3 was left open, and 5 cells were cut off"
    assert marks["limb"] == ["c1", "d1", "e1"]


def test_a_missed_cut_is_named():
    text, _ = hindsight(second_on(NECK), [END], [END], CUT)
    assert text == "the neck on f3 could have been claimed, for 7 cells"


def test_a_guard_that_left_the_castle_is_named():
    game = second_on("K Kc a:r a k kx \n K:B K A A k k")
    played = [move("a2", "b2"), move("b2", "c2"), END]
    text, _ = hindsight(game, played, [strike("c1", "b1"), END], [END])
    assert text == "the Blade left the castle tile, and a Ram battered the castle"


SIEGE = """
    K  Kc  A   A:r  A:c  a  k  kc
    K  K   B:B B    B    a  k  k
"""


def test_a_siege_is_named_only_while_the_attackers_are_enough_to_take_the_castle():
    home = [move("c2", "b2"), END]
    game = second_on(SIEGE, fog=False)
    text, marks = hindsight(game, [END], [END], home)
    assert text == "the castle was under siege, and could have been better defended"
    assert (sorted(marks["neck"]), marks["places"]) == (["a1", "a2", "b1", "b2"], [["d1"], ["e1"]])
    assert advice(game, *home).text == "Walk the Blade on c2 to b2, to defend the castle against the siege."
    kill = [move("c2", "c1"), strike("c1", "d1"), END]
    assert advice(game_on(SIEGE), *kill).text == "Kill the Ram on d1, which threatens the castle."
    no_ram = second_on(SIEGE.replace(":r", ""), fog=False)
    assert "siege" not in hindsight(no_ram, [END], [END], home).text + advice(no_ram, *home).text


def test_a_siege_that_was_not_pressed_is_named():
    game = second_on("K Kc A a:C a:R kc k \n K K A a a k k", fog=False)
    text, _ = hindsight(game, [END], [END], [strike("e1", "f1"), END])
    assert text == "the siege of the enemy castle could have been pressed harder"


@pytest.mark.parametrize("edition", [1, 2])
def test_every_turn_has_its_sentences_and_advice_tells_nothing_hidden(edition):
    for step, game in enumerate(bot_play(4, "normal", "easy", edition=edition)):
        if game.result or step % 3:
            continue
        analysis, view = game.rules.analysis, game.view(game.to_act)
        guess, other = (game.rules.sample(view, seed) for seed in "ab")
        bots = [game.rules.bot(level, step) for level in ("normal", "easy")]
        plan, better = bots[0].plan(guess, view), bots[1].plan(guess, view)
        told = analysis.explain_plan(guess, plan)
        assert re.fullmatch(r"[A-Z][^.]+\.", told.text)
        assert told == analysis.explain_plan(other, plan) == analysis.explain_plan(game.position, plan)
        text, _ = analysis.explain_choice(Choice(game.position, plan, [], better))
        assert re.fullmatch(r"[a-z][^.]+", text)
