"""``expert`` in both editions. Its strength is measured in docs/figures/kingskeep.md."""

import pytest

import threekeeps
from tests.games.kingskeep.support import INNER_RING, SINGLE, attack, events, seen, table
from tests.games.kingskeep.test_bots import play_on
from threekeeps.core.estimate import Estimate
from threekeeps.games.kingskeep.bots import SETS
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.editions import FIRST, SECOND
from threekeeps.games.kingskeep.rules.endgame import crown
from threekeeps.games.kingskeep.rules.routes import routes_by_roll

each_edition = pytest.mark.parametrize("edition", [FIRST, SECOND], ids=["first", "second"])


def expert(edition, effort, seed="1"):
    bot = SETS[edition.bots]["expert"](edition, seed)
    bot.effort = effort
    return bot


@each_edition
@pytest.mark.parametrize("players", [2, 6])
def test_with_the_least_effort_a_table_of_experts_still_finds_a_winner(edition, players):
    game, bot = (
        threekeeps.new("kingskeep", seed=2, players=players, edition=edition.number),
        expert(edition, 0.02),
    )
    while not game.result:
        game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
    assert game.result.winners


@each_edition
def test_it_reads_nothing_hidden_from_a_position(edition):
    game = threekeeps.new("kingskeep", seed=3, players=3, edition=edition.number)
    for step in range(14):
        legal, guess = game.legal_actions(), threekeeps.sample(game.view(game.to_act), step).position
        action = expert(edition, 0.06).decide(game.position, legal)
        assert expert(edition, 0.06).decide(guess, legal) is action
        game.apply(action)


@each_edition
def test_its_search_asks_the_estimate_in_proportion_to_its_effort(edition, monkeypatch):
    asked, value = [], Estimate.value
    monkeypatch.setattr(Estimate, "value", lambda *given: asked.append(1) or value(*given))
    game, counts = table([SINGLE] * 5, players=2, edition=edition, wealth=[9]), []
    for effort in (0.05, 0.2):
        expert(edition, effort).choose(game.view(0), game.legal_actions())
        counts.append(len(asked))
        asked.clear()
    assert 0 < 3 * counts[0] <= counts[1] <= 6 * counts[0]


@each_edition
def test_it_varies_its_openings(edition):
    def opening(deal, seed):
        """The first two rounds, with experts in both seats."""
        game, bot = (
            threekeeps.new("kingskeep", seed=deal, edition=edition.number),
            expert(edition, 0.06, seed),
        )
        while game.position.round <= 2:
            game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
        return game.record()["actions"]

    assert any(opening(deal, "1") != opening(deal, "2") for deal in range(8))


@each_edition
@pytest.mark.parametrize("strength", [6, 14, 30])
def test_a_hopeless_army_does_not_walk_round_the_ring(edition, strength):
    """The outer rings are bare, and the one gap in the wall is on the far side."""
    board = {"seniors": INNER_RING[:6] + INNER_RING[11:], "apprentices": ["o1", "o19"]}
    game = attack(strength if edition is FIRST else strength // 2, edition=edition, enter=None, **board)
    play_on("expert", game, lambda game: not seen(game)["attack"])
    assert len(events(game, "move")) <= 5


def test_in_the_first_edition_it_walks_to_a_far_gap_that_wins_the_throne():
    game = attack(44, seniors=INNER_RING[:6] + INNER_RING[11:], enter=None)
    play_on("expert", game, lambda game: not seen(game)["attack"])
    assert seen(game)["throne"]["ruler"] == 0


def test_it_posts_guards_against_one_challenger_better_than_hard_does():
    def toll(level, roll):
        state = table(edition=SECOND, players=2, rolls=[roll], seniors=INNER_RING[2:]).position
        crown(state)
        bot = SETS["second"][level](SECOND, "1")
        while state.seat == 0:
            state.play(bot.decide(state, state.legal_actions()))
        return routes_by_roll(state.seniors, state.apprentices, muster(SECOND, ()), 2)[roll].cost

    gains = [toll("expert", roll) - toll("hard", roll) for roll in range(4)]
    assert min(gains) >= 0
    assert max(gains) >= 1


@pytest.mark.parametrize(("round", "attacks"), [(7, False), (18, True)])
def test_it_takes_the_throne_once_the_garrison_would_hold_it(round, attacks):
    hands, decks = [["giant"] * 4, ["twin_blades"] * 5], [["giant"] * 5, [SINGLE] * 3]
    game = table(players=2, edition=SECOND, hands=hands, decks=decks, wealth=[30, 15], round=round)
    assert (expert(SECOND, 0.2).choose(game.view(0), game.legal_actions())["type"] == "attack") == attacks
