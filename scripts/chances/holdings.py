"""The recipes of Two Holdings' models, by edition, and the players of their games."""

from typing import Any, cast

from threekeeps.core.bots import Bot
from threekeeps.core.chance import Chance
from threekeeps.core.rules import Rules
from threekeeps.games.holdings.bots import tactics_for
from threekeeps.games.holdings.bots.search import play_turn, varied
from threekeeps.games.holdings.rules.state import State

from .recipes import Batch, HeldOut, Recipe, WholeGames


def sparring(rules: Rules, seed: str) -> list[int]:
    """A game with nothing hidden, played as ``expert`` imagines its replies. Half of the turns are varied."""
    state, chance = cast(State, rules.start(rules.setup(seed), None)), Chance(seed, "sparring")
    tactics = tactics_for(state.edition)
    actions = []
    while not state.result:
        style = varied(tactics, tactics.expert, chance) if chance.below(2) else tactics.expert
        actions += play_turn(tactics, style, state, chance)
    return [action.index for action in actions]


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
        generations=((WholeGames(sparring, 2400),),),
        held_out=(HeldOut(normal, 200, 400), HeldOut(hard, 40, 80)),
        baseline=land,
        carry=0.7,
    ),
}
