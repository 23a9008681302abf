"""What holds at every moment of seeded play."""

from collections import Counter

import pytest

import threekeeps
from tests.games.kingskeep.support import seen
from threekeeps.core.chance import Chance
from threekeeps.games.kingskeep.rules.edition import every_copy


def moments(players, level, edition=1):
    """Random play seldom reaches the throne, so some games are steered there, with slips on the way."""
    seed = f"{players} {level}"
    game, chance = threekeeps.new("kingskeep", seed=seed, players=players, edition=edition), Chance(seed)
    bot = threekeeps.bot("kingskeep", level, seed=seed)
    for _ in range(5000):
        yield game
        if game.result:
            return
        legal = game.legal_actions()
        steered = level != "random" and chance.below(10)
        game.apply(bot.choose(game.view(game.to_act), legal) if steered else chance.choice(legal))
    pytest.fail("The game did not end.")


def check(state):
    cards = state.pile + state.under + state.group + state.death + state.played
    for player in state.seats:
        cards += player.hand + player.deck + player.discard
        assert player.wealth >= 0
        assert not Counter(player.known) - Counter(player.hand)
    assert sorted(cards) == sorted(
        [*every_copy(state.edition.cards), *state.edition.figures.first_deck * state.players]
    )
    assert len(state.group) == min(5, len(state.group + state.pile + state.under))
    for stack, kinds in (
        (state.treasures, state.edition.treasures),
        (state.guard_cards, state.edition.guard_cards),
    ):
        assert sorted(stack.waiting + stack.used) == sorted(every_copy(kinds))
    assert not state.seniors & state.apprentices
    assert 0 <= state.weakness <= 10


@pytest.mark.parametrize("level", ["random", "normal"])
@pytest.mark.parametrize(("edition", "players"), [*((1, count) for count in range(2, 7)), (2, 2), (2, 6)])
def test_cards_and_guards_are_conserved_and_the_game_ends_and_reloads(edition, players, level):
    on_board = Counter(senior=20, apprentice=20)
    for game in moments(players, level, edition):
        check(game.position)
        for event in game.tell(game.notes, None):
            if event["type"] in ("shoot", "defeat"):
                on_board[event.get("guard") or event["target"]] -= 1
            elif event["type"] == "reinforce":
                on_board.update(senior=len(event["seniors"]), apprentice=len(event["apprentices"]))
            elif event["type"] == "place" and event["from"] is None:
                on_board[event["guard"]] += 1
        state = game.position
        assert on_board == Counter(senior=state.seniors.bit_count(), apprentice=state.apprentices.bit_count())
        assert max(on_board.values()) <= 20
        assert bool(game.legal_actions()) == (game.result is None)
    assert seen(threekeeps.load(game.record())) == seen(game)


@pytest.mark.parametrize(("edition", "players"), [(1, 2), (1, 5), (2, 4)])
def test_a_sample_agrees_with_its_view_and_is_a_sound_position(edition, players):
    for number, game in enumerate(moments(players, "normal", edition)):
        viewer = [game.to_act, None, number % players, "all"][number % 4]
        view = game.position.view(viewer)
        sample = threekeeps.sample(view, number)
        assert sample.position.view(viewer) == view
        check(sample.position)
        if viewer in (game.to_act, "all"):
            assert sample.legal_actions() == game.legal_actions()


def test_every_illegal_action_is_refused_with_a_sentence():
    phases = Counter()
    for game in moments(4, "normal"):
        phases[game.position.phase] += 1
        if phases[game.position.phase] <= 3:
            for action in set(game.rules.actions) - set(game.legal_actions()):
                reason = game.position.why_not(action)
                assert reason[0].isupper()
                assert reason.endswith(".")
    assert phases.keys() >= {"turn", "entry", "victory", "march", "lift", "place", "challenge", "over"}
