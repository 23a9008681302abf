"""What each night of edition 2, and each level of One night, aims to be."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import Kit, kits
from threekeeps.games.dawn.night.yard import DECOY, LANTERN, PIT, WALL


@dataclass(frozen=True)
class Aim:
    creatures: int
    fewest_creatures: int
    """What will do, if a plan has no room for all of ``creatures``."""
    kits: tuple[Kit, ...]
    """In each, the first two pieces are the pair that works together."""
    fallback_kits: tuple[Kit, ...]
    """Kits that are easier to build a night round, for when ``kits`` have failed."""
    teamwork: int
    """How many creatures, at least, it must take two pieces to stop."""
    beats_greedy: bool
    """Whether the greedy player must fall. If not, it must hold."""
    has_way_in: bool = True
    spares: Kit = (PIT, DECOY, WALL)
    """The player may have saved any one of these."""
    gift: Kit = ()
    """Pieces that the night brings beyond its kit."""
    is_late: bool = False
    """Whether troublemakers, and then stragglers, make the creatures up to their full number."""


_SIMPLE = kits("wall pit", "wall decoy", "lantern pit", "lantern decoy")
_LURES = kits("wall decoy", "lantern decoy")
_LURES_AND_TRAP = kits("wall decoy pit", "wall decoy decoy", "lantern decoy pit")
_FENCES = kits("wall wall", "lantern wall")
_FENCES_AND_TRAP = kits("wall wall pit", "wall wall decoy", "lantern wall pit", "lantern wall decoy")
_ANY = (*_FENCES_AND_TRAP, *_LURES_AND_TRAP, *kits("wall wall pit pit"), *_FENCES)
# A night that brings two pieces leaves a player little to save.
_ANY_LATE = (*_FENCES_AND_TRAP, *_LURES_AND_TRAP, *_FENCES, *_LURES)
_FOURS = kits(
    "wall wall wall decoy",
    "lantern wall wall decoy",
    "lantern decoy wall wall",
    "lantern wall pit pit",
    "lantern wall decoy pit",
    "wall wall wall pit",
)

_FIRST = Aim(3, 3, _SIMPLE, _FENCES, 0, False, spares=(PIT,), gift=(PIT,))
_SECOND = Aim(4, 3, _SIMPLE, _FENCES, 0, False, spares=(PIT,))
_GENTLE = Aim(
    5, 4, kits("wall decoy pit", "wall pit decoy", "lantern decoy pit"), _SIMPLE, 0, False, spares=(PIT,)
)
_PAIRED = Aim(5, 4, _FENCES + _FENCES_AND_TRAP, _ANY, 1, True)
# Walls and lanterns stand for nights. Two of them every night would wall the Heart in, so the kits alternate.
_FENCED = Aim(6, 6, _FENCES_AND_TRAP, _ANY, 2, True)
_LURED = Aim(6, 6, _LURES_AND_TRAP, _ANY, 1, True)

_NIGHTS_FOR_A_CREATURE = 3
MOST_CREATURES = 16
NIGHTS_WITHOUT_LANTERNS = range(2, 6)
"""A lantern often holds its night from many tiles, so no forecast says where a player will leave it.

One from these nights would still stand on the week's hardest, and do some of their work.
"""


def aim_on(night: int, chance: Chance) -> Aim:
    """``chance`` must start the same on every night of a run."""
    aim = _aim_on(night, chance)
    if night in NIGHTS_WITHOUT_LANTERNS:
        return replace(aim, kits=unlit(aim.kits), fallback_kits=unlit(aim.fallback_kits))
    return aim


def unlit(among: tuple[Kit, ...]) -> tuple[Kit, ...]:
    return tuple(kit for kit in among if LANTERN not in kit)


def _aim_on(night: int, chance: Chance) -> Aim:
    first_hard_night = chance.choice((3, 3, 4))
    if night <= 2:
        return _FIRST if night == 1 else _SECOND
    if night <= 4:
        return replace(_PAIRED if night == first_hard_night else _GENTLE, creatures=night + 2)
    aim = _LURED if (night - first_hard_night) % 2 else _FENCED
    if night <= 7:
        return replace(aim, creatures=min(8, night + 2))
    size = min(MOST_CREATURES, 8 + (night - 6) // _NIGHTS_FOR_A_CREATURE)
    return replace(
        aim, creatures=size, fewest_creatures=5, fallback_kits=_ANY_LATE, has_way_in=False, is_late=True
    )


class Level(NamedTuple):
    """A level of One night."""

    name: str
    text: str
    cast_night: int
    """It has the cast that a run has on this night."""
    aim: Aim


LEVELS = (
    Level(
        "Gentle",
        "Two pieces, which you can find one at a time.",
        3,
        Aim(4, 3, _SIMPLE, _FENCES, 0, False, spares=()),
    ),
    Level(
        "Tricky",
        "Two pieces that must be thought of together.",
        6,
        Aim(5, 4, _LURES + _FENCES, _FENCES, 1, True, spares=()),
    ),
    Level(
        "Hard",
        "Three pieces, and the likeliest first move is wrong.",
        7,
        Aim(7, 6, _LURES_AND_TRAP + _FENCES_AND_TRAP, _FENCES_AND_TRAP, 2, True, spares=()),
    ),
    Level(
        "Fiendish",
        "Four pieces, any creature, and no easy way in.",
        13,
        Aim(9, 8, _FOURS, _FOURS, 3, True, False, spares=()),
    ),
)
