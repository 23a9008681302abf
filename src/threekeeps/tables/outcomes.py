"""How a match ended for each seat. This is the only place that decides it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from threekeeps.core.game import Game
from threekeeps.core.wire import Cause, Outcome, SeatCause, SeatOutcome
from threekeeps.tables.seats import Seat


class Share(NamedTuple):
    """How many of a seat's actions were its owner's, and how many a bot's while it was lent or overdue."""

    own: int = 0
    bot: int = 0


class Match(NamedTuple):
    """All that an outcome depends on, besides the game."""

    seats: Sequence[Seat]
    shares: Sequence[Share]
    is_rematch: bool
    is_scored: bool
    """False for a lesson or an opened record."""

    def plays_on_without(self, resigning: int) -> bool:
        """Whether a resignation leaves a game: two seats or more, with a person in one."""
        left = [seat for n, seat in enumerate(self.seats) if n != resigning and not seat.resigned]
        return len(left) > 1 and any(seat.kind == "person" for seat in left)

    def is_withdrawal(self, resigning: int) -> bool:
        """Whether a resignation comes while a seat is still empty, or declines a rematch."""
        if self.is_rematch and not any(self.shares[resigning]):
            return True
        return self.has_empty_seat

    @property
    def has_empty_seat(self) -> bool:
        """Whether there is one that neither a person has taken nor a bot has played."""
        seated = zip(self.seats, self.shares, strict=True)
        return any(seat.kind == "open" and not share.bot for seat, share in seated)

    def outcome(self, game: Game) -> Outcome:
        assert game.result
        winners = [n for n in game.result.winners if not self.seats[n].resigned]
        cause: Cause
        if game.resigned is None:
            cause = "resigned_seat_won" if game.result.winners and not winners else "played"
        elif all(seat.kind == "bot" for seat in self.seats):
            cause, winners = "abandoned", []
        elif all(seat.withdrew for seat in self.seats if seat.resigned):
            cause, winners = "called_off", []
        elif len(winners) == 1 or any(self.seats[n].kind == "person" for n in winners):
            cause = "resigned"
        else:
            cause, winners = "abandoned", []
        seats = [self.resignation(n) or self._stayed(n, cause, winners) for n in range(len(self.seats))]
        return {"cause": cause, "winners": winners, "seats": seats}

    def called_off(self) -> Outcome:
        """By agreement. It counts for nobody, not even against someone who had resigned."""
        seats = [self._seat(n, "none", "called_off") for n in range(len(self.seats))]
        return {"cause": "called_off", "winners": [], "seats": seats}

    def resignation(self, number: int) -> SeatOutcome | None:
        """A resigned seat's outcome is settled at once, even if a bot plays on."""
        seat = self.seats[number]
        if not seat.resigned:
            return None
        if seat.withdrew:
            return self._seat(number, "none", "withdrew")
        return self._seat(number, "lost", "resigned")

    def _stayed(self, number: int, cause: Cause, winners: list[int]) -> SeatOutcome:
        if cause in ("called_off", "abandoned"):
            return self._seat(number, "none", cause)
        return self._seat(number, "won" if number in winners else "lost" if winners else "drawn", cause)

    def _seat(
        self, number: int, result: Literal["won", "drawn", "lost", "none"], cause: SeatCause
    ) -> SeatOutcome:
        seat, (own, bot) = self.seats[number], self.shares[number]
        absent = not own and (seat.was_lent or self.is_rematch)
        earned = result == "lost" or not bot or own > bot
        return {
            "result": result,
            "cause": cause,
            "bot": "none" if not bot else "all" if not own else "some" if own > bot else "most",
            "counts": self.is_scored and seat.kind == "person" and result != "none" and earned and not absent,
        }
