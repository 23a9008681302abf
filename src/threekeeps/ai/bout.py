"""One game of the arena. It depends on its ``Bout`` alone, so any process plays it alike."""

import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

from threekeeps.ai.entrants import BOT_FAULTS, describe, factory_of
from threekeeps.ai.episode import begin
from threekeeps.core.chance import Chance
from threekeeps.core.errors import IllegalAction
from threekeeps.core.game import Game
from threekeeps.core.rules import Rules


@dataclass(frozen=True)
class Bout:
    rules: Rules
    bots: tuple[str, ...]
    number: int
    seed: str
    seats: tuple[int, ...]
    """For each seat, its bot's place in ``bots``."""


@dataclass(frozen=True)
class Outcome:
    bout: Bout
    winner: int | None
    """The winning seat."""
    reason: str
    score: int | None
    rounds: int | None
    actions: int
    forfeits: dict[int, str]
    """For each seat that forfeited, what its bot did."""


class _Forfeit(Exception):
    pass


def play(bout: Bout) -> Outcome:
    # What a user's bot prints must stay out of the JSON lines.
    with redirect_stdout(sys.stderr):
        return _play(bout)


def _play(bout: Bout) -> Outcome:
    rules = bout.rules
    game = begin(rules, bout.seed, len(bout.seats))
    seats = [_Seat(bout, seat) for seat in range(game.players)]
    forfeits: dict[int, str] = {}
    actions = 0
    while (seat := game.to_act) is not None:
        try:
            seats[seat].act(game)
            actions += 1
        except _Forfeit as forfeit:
            if seat in forfeits:
                raise
            forfeits[seat] = str(forfeit)
            if game.players - len(forfeits) > 1:
                seats[seat].bot = rules.bot("random", seats[seat].seed)
            else:
                game.resign(seat)
    assert game.result
    winner = next((seat for seat in game.result.winners if seat not in forfeits), None)
    reason = game.result.reason if game.resigned is None else "forfeit"
    return Outcome(bout, winner, reason, game.result.score, game.view(None).get("round"), actions, forfeits)


class _Seat:
    def __init__(self, bout: Bout, seat: int) -> None:
        self.seat = seat
        self.factory = factory_of(bout.rules, bout.bots[bout.seats[seat]])
        # The game's own seed would give away every secret.
        self.seed = Chance(bout.seed, "arena", seat).below(2**32)
        self.bot: Any = None

    def act(self, game: Game) -> None:
        view, legal = game.view(self.seat), game.legal_actions()
        try:
            if self.bot is None:
                self.bot = self.factory(self.seed)
            choice = self.bot.choose(view, legal)
        except BOT_FAULTS as error:
            raise _Forfeit(f"It raised {describe(error)}") from error
        try:
            game.apply(choice)
        except IllegalAction as error:
            raise _Forfeit(f"Its action was not legal. {error}") from error
