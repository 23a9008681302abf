"""Seats, and the names of those in them."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json
from threekeeps.core.rules import Rules
from threekeeps.store.people import Player

MAX_NAME_LENGTH = 40
STAND_IN_LEVEL = "normal"

# These would reorder the text round a name, wherever it is shown.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True, slots=True)
class Seat:
    kind: Literal["person", "bot", "open"]
    name: str
    owner: str | None = None
    level: str | None = None
    """Set whenever a bot plays the seat: its own, a lent one or a resigned one."""
    lent: bool = False
    resigned: bool = False

    def belongs_to(self, player: Player | None) -> bool:
        return player is not None and self.owner in player.ids


def read_name(given: str) -> str:
    name = " ".join(given.split())
    if len(name) > MAX_NAME_LENGTH:
        raise BadInput(f"A name has at most {MAX_NAME_LENGTH} characters.")
    kinds = [unicodedata.category(character) for character in name]
    if "Cc" in kinds or "Cs" in kinds or not _DIRECTION_MARKS.isdisjoint(name):
        raise BadInput("A name cannot hold control characters.")
    if all(kind[0] in "MZ" or kind == "Cf" for kind in kinds):
        raise BadInput("A name cannot be empty.")
    return name


def read_seat(given: str, name: str | None, rules: Rules, host: Player) -> Seat:
    """``me``, ``open`` or ``bot:LEVEL``. Only the host's own seats take a name."""
    if given == "me":
        return Seat("person", read_name(name) if name and name.strip() else host.name, host.id)
    if given == "open":
        return Seat("open", "Open seat")
    kind, _, level = given.partition(":")
    if kind != "bot" or not level:
        raise BadInput(f'A seat is "me", "open" or "bot:LEVEL", not {brief(given)}.')
    rules.bot(level)  # It refuses an unknown level.
    return Seat("bot", f"{level.capitalize()} bot", level=level)


def held_by(seats: Sequence[Seat], player: Player | None) -> tuple[int, ...]:
    """The seats a player may see and act for. One resigned to a bot is no longer theirs."""
    if player is None:
        return ()
    return tuple(
        [n for n, seat in enumerate(seats) if seat.owner in player.ids and not (seat.resigned and seat.level)]
    )


def shown(seats: Sequence[Seat], present: Iterable[str] = ()) -> list[Json]:
    """The seats as anyone may see them, a number telling like names apart."""
    here = set(present)
    taken: set[str] = set()
    result = []
    for seat in seats:
        name, count = seat.name, 1
        while name in taken:
            count += 1
            name = f"{seat.name} {count}"
        taken.add(name)
        result.append(
            {
                "kind": seat.kind,
                "name": name,
                "level": seat.level,
                "connected": seat.kind == "bot" or seat.owner in here,
                "lent": seat.lent,
                "resigned": seat.resigned,
            }
        )
    return result
