"""The recipes of King's Keep's models, by edition."""

from threekeeps.games.kingskeep.rules.state import State

from .recipes import Batch, HeldOut, Recipe

TABLES = (2, 3, 2, 4, 2, 5, 2, 6)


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
        generations=((Batch("hard", 800), Batch("normal", 400, TABLES), Batch("hard", 160, (3, 4, 5, 6))),),
        held_out=(HeldOut("hard", 120, 320, TABLES), HeldOut("normal", 200, 480, TABLES)),
        baseline=deck_strength,
        hidden=(12,),
        penalty=3e-4,
        epochs=4,
        refits=3,
        carry=0.7,
    ),
}
