"""The recipes of King's Keep's models, by edition."""

from typing import cast

from threekeeps.core.rules import Rules
from threekeeps.games.kingskeep.bots.second.hard import HardBot
from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.view.position import KeepPosition

from .recipes import Batch, HeldOut, Recipe, WholeGames

TABLES = (2, 3, 2, 4, 2, 5, 2, 6)


def sparring(rules: Rules, seed: str) -> list[int]:
    """A game between ``hard`` bots. They read nothing hidden from a position, so they need no views."""
    state = cast(KeepPosition, rules.start(rules.setup(seed), None))
    bot, actions = HardBot(state.edition, seed), []
    while not state.result:
        actions.append(bot.decide(state, state.legal_actions()))
        state.play(actions[-1])
    return [action.index for action in actions]


def deck_strength(state: State) -> list[float]:
    decks = map(state.owned, range(state.players))
    return [sum(state.edition.strengths[card] for card in deck) / max(len(deck), 1) for deck in decks]


RECIPES = {
    1: Recipe(
        generations=((Batch("normal", 480, TABLES),),),
        held_out=(HeldOut("normal", 480, 1200, TABLES),),
        baseline=deck_strength,
    ),
    2: Recipe(
        generations=(
            (WholeGames(sparring, 3000), Batch("normal", 400, TABLES), Batch("hard", 240, (3, 4, 5, 6))),
        ),
        held_out=(HeldOut("hard", 200, 560, TABLES), HeldOut("normal", 200, 560, TABLES)),
        baseline=deck_strength,
        hidden=(12,),
        penalty=3e-4,
        epochs=4,
        refits=3,
        carry=0.7,
    ),
}
