"""``expert`` avoids the mistakes that a careful player punishes, and both searches obey ``effort``."""

import pytest

import threekeeps
from tests.games.holdings.support import (
    bot_play,
    buildings,
    cells,
    game_on,
    legal,
    second_on,
    take_turn,
)
from threekeeps.core.chance import Chance
from threekeeps.games import rules_of
from threekeeps.games.holdings.bots.polish import Polisher

each_edition = pytest.mark.parametrize("edition", [1, 2])


def after_its_turn(diagram, edition, seed, **state):
    game = second_on(diagram, fog=False, **state) if edition == 2 else game_on(diagram, joined=True, **state)
    bot = game.rules.bot("expert", seed)
    bot.effort = 0.5
    while game.to_act == 0:
        game.apply(bot.choose(game.view(0), game.legal_actions()))
    return game


@each_edition
@pytest.mark.parametrize("seed", range(2))
def test_it_guards_a_neck_before_a_lodge_that_is_about_to_muster(edition, seed):
    board = """
        C  C   C  C  D  D  D  .  .
        .  N   .  .  .  .  .  .  .
        .  N   a  al a  b  b  k  kc
        Kc K:B .  .  .  .  .  k  k
        K  K   .  .  .  .  .  .  .
    """
    game = after_its_turn(board, edition, seed, due={"d3": 1}, built=True)
    assert take_turn(game, "normal").position.holdings[0].land.size >= 13


@each_edition
@pytest.mark.parametrize("seed", range(2))
def test_it_takes_the_last_way_out_rather_than_be_walled_in(edition, seed):
    board = """
        .  .  .  .  a  .  .  .  .  .  .  .  .  .  .  .
        .  .  .  .  a  .  .  .  .  .  .  .  .  .  .  .
        .  .  .  .  a  .  .  .  .  .  .  .  .  .  .  .
        .  .  .  .  a  .  .  .  .  .  .  .  .  .  .  .
        Kc K  A  A  b  c  c  c  c  d  d  d  d  k  kc .
        K  K  A  A  b  .  .  .  .  .  .  .  .  k  k  .
        .  B  B  C  b  .  .  .  .  .  .  .  .  .  .  .
        .  B  B  C  b  .  .  .  .  .  .  .  .  .  .  .
        .  D  D  C  .  .  .  .  .  .  .  .  .  .  .  .
        .  D  D  C  .  .  .  .  .  .  .  .  .  .  .  .
    """
    game = after_its_turn(board, edition, seed, new="bar3", built=True, round=5)
    assert any(cell[0] > "d" for cell in cells(game, 0))


@each_edition
@pytest.mark.parametrize("seed", range(2))
def test_it_keeps_its_only_blade_by_a_castle_that_is_in_danger(edition, seed):
    board = """
        K  Kx:B a  a:c b:r b  .  k  kc
        K  K    .  .   .   c  c  k  k
        A  A    A  B   B   B  B:r .  .
    """
    game = after_its_turn(board, edition, seed, built=True)
    assert take_turn(game, "normal").result is None


def test_it_varies_its_castle_and_its_first_building():
    castles, kinds = set(), set()
    for seed in range(8):
        game = threekeeps.new("holdings", seed, edition=2)
        bot = game.rules.bot("expert", seed)
        bot.effort = 0.3
        while len(buildings(game, 0)) < 2:
            game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
        castles.add(game.position.holdings[0].land.castle.mask)
        kinds |= {kind for kind, _, _ in buildings(game, 0).values()} - {"castle"}
    assert min(len(castles), len(kinds)) > 1


def positions_judged(level, edition, effort):
    game = next(game for game in bot_play(1, "normal", "normal", edition=edition) if game.position.round == 8)
    bot, judged = rules_of("holdings", edition).bot(level, 1), []
    judge = bot.judge
    bot.effort, bot.judge = effort, lambda *given: judged.append(1) or judge(*given)
    bot.choose(game.view(0), game.legal_actions())
    return len(judged)


@pytest.mark.parametrize(("level", "edition"), [("hard", 2), ("expert", 2), ("expert", 1)])
def test_less_effort_is_less_work(level, edition):
    least, some, full = (positions_judged(level, edition, effort) for effort in (0.02, 0.3, 0.8))
    assert least <= 5
    assert least < some < full * 0.6


def test_the_first_editions_hard_ignores_effort():
    assert positions_judged("hard", 1, 0.02) == positions_judged("hard", 1, 1)


@each_edition
def test_a_polished_plan_is_a_whole_legal_turn_from_any_step(edition):
    chance, polished = Chance(1), 0
    for step, game in enumerate(bot_play(2, "easy", "normal", edition=edition)):
        if game.result or not game.position.round or step % 5 or not legal(game, "move"):
            continue
        plan = game.rules.bot("easy", step).plan(game.position, {})
        for better, _ in Polisher(game.position, lambda _: chance.fraction(), 20).polished(plan, 0):
            after = game.copy()
            for action in better:
                after.apply(action)
            assert after.to_act != game.to_act
            polished += 1
    assert polished > 20
