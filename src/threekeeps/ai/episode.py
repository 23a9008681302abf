"""A game fit for programs: it always ends, and it offers no help."""

import threekeeps
from threekeeps.core.game import Game
from threekeeps.core.rules import Rules


def begin(rules: Rules, seed: int | str, players: int) -> Game:
    return threekeeps.new(rules.id, seed, players, edition=rules.edition, **rules.episode_options)
