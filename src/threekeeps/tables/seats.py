"""Seats: who has one, and who plays it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.rules import Rules
from threekeeps.tables import wire
from threekeeps.tables.log import FirstSeat, SeatKind
from threekeeps.tables.names import appearance, read_name, told_apart
from threekeeps.tables.storage import Player
from threekeeps.tables.turn_clock import TIMEOUTS_TO_LOSE_SEAT

STAND_IN_LEVEL = "normal"


class Seat(NamedTuple):
    kind: SeatKind
    name: str
    owner: str | None = None
    level: str | None = None
    """Set whenever a bot plays the seat: its own, or a lent, resigned or overdue one."""
    lent: bool = False
    resigned: bool = False
    invited: bool = False
    """Someone else asked for this rematch, and the owner has not moved in it."""
    was_lent: bool = False
    withdrew: bool = False
    """It was resigned before the match had really begun."""
    named: bool = False
    """It was given a name other than its owner's."""
    overdue: bool = False
    """Its time has run out, so a bot plays the present turn."""
    timeouts: int = 0
    """How many of its turns in a row have run out."""
    idle: bool = False
    """It was lent after timeouts or a nudge, so its owner's being connected does not take it back."""

    @property
    def lost_to_timeouts(self) -> bool:
        return self.lent and self.timeouts >= TIMEOUTS_TO_LOSE_SEAT

    def belongs_to(self, player: Player | None) -> bool:
        return player is not None and self.owner in player.ids


def read_seat(given: str, name: str | None, rules: Rules, host: Player) -> FirstSeat:
    """``me``, ``open`` or ``bot:LEVEL``. Only the host's own seats take a name."""
    if given == "me":
        name = read_name(name) if name and appearance(name).strip() else host.name
        return FirstSeat(kind="person", name=name, owner=host.id, named=name != host.name)
    if given == "open":
        return open_seat()
    kind, _, level = given.partition(":")
    if kind != "bot" or not level:
        raise BadInput(f'A seat is "me", "open" or "bot:LEVEL", not {brief(given)}.', "bad_seats")
    return bot_seat(level, rules)


def open_seat() -> FirstSeat:
    return FirstSeat(kind="open", name="Open seat")


def bot_seat(level: str, rules: Rules) -> FirstSeat:
    rules.bot(level)  # It refuses an unknown level.
    return FirstSeat(kind="bot", name=f"{level.capitalize()} bot", level=level)


def seat_in_rematch(seat: Seat, asker: Player, names: Mapping[str, str]) -> FirstSeat:
    """``names`` are the owners' present ones. A seat that was given a name of its own keeps that."""
    if seat.kind == "bot":
        return FirstSeat(kind="bot", name=seat.name, level=seat.level)
    if seat.owner is None:
        return open_seat()
    name = seat.name if seat.named else names.get(seat.owner, seat.name)
    invited = not seat.belongs_to(asker)
    return FirstSeat(kind="person", name=name, owner=seat.owner, invited=invited, named=seat.named)


def first_seats(given: Sequence[FirstSeat]) -> tuple[Seat, ...]:
    owners = [it.get("owner") for it in given]
    return tuple(
        Seat(
            it["kind"],
            it["name"],
            owner,
            it.get("level"),
            invited=it.get("invited", False),
            named=it.get("named", owners.count(owner) > 1),  # Version 0.1.0 did not say.
        )
        for it, owner in zip(given, owners, strict=True)
    )


def seat_at(seats: Sequence[Seat], number: int) -> Seat:
    if not 0 <= number < len(seats):
        raise BadInput(f"There is no seat {brief(number)}.", "no_such_seat")
    return seats[number]


def owned_by(seats: Sequence[Seat], player: Player | None) -> tuple[int, ...]:
    """A player's seats, resigned or not."""
    return tuple([n for n, seat in enumerate(seats) if seat.owner in player.ids]) if player else ()


def held_by(seats: Sequence[Seat], player: Player | None) -> tuple[int, ...]:
    """The seats a player may see and act for. One resigned to a bot is no longer theirs."""
    if player is None:
        return ()
    return tuple(
        [n for n, seat in enumerate(seats) if seat.owner in player.ids and not (seat.resigned and seat.level)]
    )


def shown(seats: Sequence[Seat], present: Collection[str] = ()) -> list[wire.Seat]:
    """The seats as anyone may see them, a number telling like names apart."""
    return [
        {
            "kind": seat.kind,
            "name": name,
            "level": seat.level,
            "connected": seat.kind == "bot" or seat.owner in present,
            "lent": seat.lent,
            "resigned": seat.resigned,
            "invited": seat.invited,
        }
        for seat, name in zip(seats, told_apart(seat.name for seat in seats), strict=True)
    ]


def is_offer(seats: Sequence[Seat]) -> bool:
    return any(seat.invited for seat in seats)


def are_filled(seats: Sequence[Seat]) -> bool:
    return all(seat.kind != "open" or seat.lent for seat in seats)


def yet_to_agree(seats: Sequence[Seat], agreed: Collection[int]) -> list[int]:
    """The seats whose agreement is still needed to call a match off.

    Those lost to timeouts are not asked, unless that would let one player escape a loss alone.
    """
    playing = {n: seat for n, seat in enumerate(seats) if seat.owner and not (seat.resigned or seat.invited)}
    attending = {n: seat for n, seat in playing.items() if not seat.lost_to_timeouts}
    asked = attending if len({seat.owner for seat in attending.values()}) > 1 else playing
    return [n for n in asked if n not in agreed]
