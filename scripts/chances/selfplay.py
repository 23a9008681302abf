"""Games between bots. They are kept on disk, so that trying new features needs no new games."""

import json
import time
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.core.game import Game
from threekeeps.core.rules import Rules

from .recipes import Batch, WholeGames

SLIP_CHANCE = 0.004
"""Of each action in a training game being the start of a few random ones, to show the model bad play."""


class Played(NamedTuple):
    seed: str
    players: int
    actions: list[int]
    slips: list[int]
    """The steps at which the action was a random one."""

    def steps(self, rules: Rules) -> Iterator[Game]:
        """One game again and again: at its start, then after each action."""
        game = Game.begin(rules, rules.setup(self.seed, self.players), None)
        yield game
        for index in self.actions:
            game.play(game.check(rules.actions[index]), None)
            yield game


class Games(NamedTuple):
    played: list[Played]
    seconds: list[float]
    """The CPU time that playing each took, now or when it was cached."""


def batch_name(batch: Batch | WholeGames) -> str:
    return batch.bot if isinstance(batch.bot, str) else batch.bot.__name__


def games_of(rules: Rules, batch: Batch | WholeGames, seed: str, cache: Path, *, slips: bool) -> Games:
    """Plays those that the cache lacks. Delete it when the rules or the bots change."""
    label = f"{seed}-{batch_name(batch)}-{''.join(map(str, batch.players))}"
    file = cache / f"{rules.id}-{rules.edition}" / f"{label}.jsonl"
    file.parent.mkdir(parents=True, exist_ok=True)

    def timed(number: int) -> tuple[Played, float]:
        start = time.process_time()
        return _play(rules, batch, f"{label}-{number}", number, slips), time.process_time() - start

    with file.open("a+", buffering=1) as lines:
        lines.seek(0)
        games = [(Played(*fields), seconds) for *fields, seconds in map(json.loads, lines)]
        if games and games[0][0] != timed(0)[0]:
            warnings.warn(f"The rules or the bots have changed since {file} was played.", stacklevel=1)
        for number in range(len(games), batch.games):
            games.append(timed(number))
            print(json.dumps([*games[-1][0], round(games[-1][1], 3)]), file=lines)
    games = games[: batch.games]
    return Games([played for played, _ in games], [seconds for _, seconds in games])


def _play(rules: Rules, batch: Batch | WholeGames, seed: str, number: int, slips: bool) -> Played:
    if isinstance(batch, WholeGames):
        return Played(seed, 2, batch.bot(rules, seed), [])
    played = Played(seed, batch.players[number % len(batch.players)], [], [])
    game, chance = next(played.steps(rules)), Chance(seed, "slips")
    seeds = [f"{seed}-bot-{seat}" for seat in range(game.players)]
    bots = [rules.bot(batch.bot, it) if isinstance(batch.bot, str) else batch.bot(rules, it) for it in seeds]
    slipping = 0
    while (seat := game.to_act) is not None:
        if slips and chance.fraction() < SLIP_CHANCE:
            slipping = 1 + chance.below(4)
        if slipping:
            slipping -= 1
            played.slips.append(len(played.actions))
            action = chance.choice(game.legal_actions())
        else:
            action = bots[seat].choose(game.view(seat), game.legal_actions())
        game.apply(action)
        played.actions.append(action.index)
    return played
