"""The recipes of Two Holdings' models, by edition, and the players of their games."""

from typing import Any, cast

from threekeeps.core.bots import Bot
from threekeeps.core.chance import Chance
from threekeeps.core.rules import Rules
from threekeeps.games.holdings.bots import tactics_for
from threekeeps.games.holdings.bots.search import play_turn, varied
from threekeeps.games.holdings.rules.state import State

from .recipes import Batch, HeldOut, Recipe, WholeGames


def sparring(rules: Rules, seed: str, level: str = "expert") -> list[int]:
    """A game with nothing hidden, played as a level imagines its replies. Half of the turns are varied."""
    state, chance = cast(State, rules.start(rules.setup(seed), None)), Chance(seed, "sparring")
    tactics = tactics_for(state.edition)
    usual, actions = getattr(tactics, level), []
    while not state.result:
        style = varied(tactics, usual, chance) if chance.below(2) else usual
        actions += play_turn(tactics, style, state, chance)
    return [action.index for action in actions]


def rough_sparring(rules: Rules, seed: str) -> list[int]:
    """``expert``'s own style leaves few necks and storms few castles, and the model must learn of both."""
    return sparring(rules, seed, "hard")


# These are seeded as benchmarks/holdings_balance.py seeds its bots, so that both measure the same games.


def normal(rules: Rules, seed: str) -> Bot[Any]:
    return rules.bot("normal", seed.replace("-bot-", "-"))


def hard(rules: Rules, seed: str) -> Bot[Any]:
    return rules.bot("hard", seed.replace("-bot-", "-"))


def land(state: State) -> list[float]:
    return [holding.land.size for holding in state.holdings]


RECIPES = {
    1: Recipe(
        generations=((WholeGames(sparring, 700), Batch("normal", 390)),),
        held_out=(HeldOut("normal", 400, 1200),),
        baseline=land,
        penalty=3e-4,
    ),
    2: Recipe(
        generations=((WholeGames(sparring, 1200), WholeGames(rough_sparring, 1800)),),
        held_out=(HeldOut(normal, 300, 700), HeldOut(hard, 50, 100)),
        baseline=land,
        carry=0.7,
    ),
}
