"""Seats: who has one, and who plays it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.rules import Rules
from threekeeps.tables import wire
from threekeeps.tables.log import FirstSeat, SeatKind
from threekeeps.tables.names import appearance, read_name
from threekeeps.tables.storage import Player

STAND_IN_LEVEL = "normal"


class Seat(NamedTuple):
    kind: SeatKind
    name: str
    owner: str | None = None
    level: str | None = None
    """Set whenever a bot plays the seat: its own, a lent one or a resigned one."""
    lent: bool = False
    resigned: bool = False
    invited: bool = False
    """Someone else asked for this rematch, and the owner has not moved in it."""
    was_lent: bool = False
    withdrew: bool = False
    """It was resigned before the match had really begun."""

    def belongs_to(self, player: Player | None) -> bool:
        return player is not None and self.owner in player.ids


def read_seat(given: str, name: str | None, rules: Rules, host: Player) -> FirstSeat:
    """``me``, ``open`` or ``bot:LEVEL``. Only the host's own seats take a name."""
    if given == "me":
        named = name and appearance(name).strip()
        return FirstSeat(kind="person", name=read_name(name) if name and named else host.name, owner=host.id)
    if given == "open":
        return FirstSeat(kind="open", name="Open seat")
    kind, _, level = given.partition(":")
    if kind != "bot" or not level:
        raise BadInput(f'A seat is "me", "open" or "bot:LEVEL", not {brief(given)}.', "bad_seats")
    rules.bot(level)  # It refuses an unknown level.
    return FirstSeat(kind="bot", name=f"{level.capitalize()} bot", level=level)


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
    taken: set[str] = set()
    result: list[wire.Seat] = []
    for seat in seats:
        name, count = seat.name, 1
        while appearance(name) in taken:
            count += 1
            name = f"{seat.name} {count}"
        taken.add(appearance(name))
        result.append(
            {
                "kind": seat.kind,
                "name": name,
                "level": seat.level,
                "connected": seat.kind == "bot" or seat.owner in present,
                "lent": seat.lent,
                "resigned": seat.resigned,
                "invited": seat.invited,
            }
        )
    return result


def is_offer(seats: Sequence[Seat]) -> bool:
    return any(seat.invited for seat in seats)
