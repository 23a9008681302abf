"""What each night of edition 2, and each level of One night, aims to be."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import Kit
from threekeeps.games.dawn.dealing.ideas.repertoire import BEACON, DETOUR, GUARD, HERD, LANE, PAIRS, Idea
from threekeeps.games.dawn.night.yard import PIT

MOST_CREATURES = 16
_NIGHTS_FOR_A_CREATURE = 3


@dataclass(frozen=True)
class Aim:
    creatures: int
    fewest_creatures: int
    """What will do, if a plan has no room for all of ``creatures``."""
    pieces: tuple[int, ...]
    """The sizes that its plan may have."""
    ideas: tuple[Idea, ...] = (*PAIRS, DETOUR)
    """One of these is the night's main idea."""
    beats_greedy: bool = True
    """Whether the greedy player must fall. If not, it must hold."""
    beats_rote: bool = False
    """Whether walls in stock pairs must fail, with pits for whoever they miss."""
    has_way_in: bool = True
    """Whether some creature must have a short path, which gives the player somewhere to start."""
    is_on_paths: bool = True
    """Whether the pair search must hold, which tries pieces only on the creatures' paths."""
    most_delayed: int | None = None
    """How many creatures the plan may merely delay until dawn. A player must count each one's turns."""
    spares: Kit = (PIT,)
    """What the player is taken to have saved."""
    margin: Kit = ()
    """The greedy player must fall with these too. They stand for old pieces that the forecast has missed."""
    gift: Kit = ()
    """Pieces that the night brings beyond its plan."""
    is_late: bool = False
    """Whether ``latecomers`` join, and now and then a creature that only an old piece lets in."""
    latecomers: int = 0
    """Creatures that join once the idea is settled, beyond ``creatures``."""


_EASY = (LANE, BEACON, DETOUR, HERD)
# GUARD (a pit for the breaker) beats the greedy player, but a person sees it at once.
_SUBTLE = (*(idea for idea in PAIRS if idea is not GUARD), DETOUR)
_LATE = Aim(8, 6, (3,), has_way_in=False, is_on_paths=False, margin=(PIT,), is_late=True)


def aim_on(night: int, chance: Chance) -> Aim:
    """``chance`` must start the same on every night of a run."""
    first_hard_night = chance.choice((3, 4))
    if night == 1:
        return Aim(3, 3, (2,), (LANE, BEACON, DETOUR), beats_greedy=False, gift=(PIT,))
    if night == 2:
        return Aim(4, 4, (2, 3), _EASY, beats_greedy=False)
    if night == first_hard_night:
        return Aim(night + 2, 4, (2, 3), most_delayed=2)
    if night <= 4:
        return Aim(night + 2, 5, (3,), _EASY, beats_greedy=False, most_delayed=2)
    if night <= 7:
        return Aim(night + 1, 6, (3,), _SUBTLE, beats_rote=True, most_delayed=4)
    size = min(MOST_CREATURES, 8 + (night - 6) // _NIGHTS_FOR_A_CREATURE)
    return replace(_LATE, latecomers=size - _LATE.creatures)


class Level(NamedTuple):
    """A level of One night."""

    name: str
    text: str
    cast_night: int
    """It has the cast that a run has on this night."""
    aim: Aim


_TRICKY = Aim(5, 4, (2,), is_on_paths=False, most_delayed=2, spares=())
LEVELS = (
    Level(
        "Gentle",
        "Two pieces, which you can find one at a time.",
        3,
        Aim(4, 3, (2,), _EASY, beats_greedy=False, spares=()),
    ),
    Level("Tricky", "Two pieces that must be thought of together.", 6, _TRICKY),
    Level(
        "Hard",
        "Three pieces, and the likeliest first move is wrong.",
        7,
        replace(
            _TRICKY,
            creatures=7,
            fewest_creatures=6,
            pieces=(3,),
            ideas=_SUBTLE,
            beats_rote=True,
            most_delayed=3,
        ),
    ),
    Level(
        "Fiendish",
        "Four pieces, any creature, and no easy way in.",
        13,
        replace(
            _TRICKY,
            creatures=9,
            fewest_creatures=8,
            pieces=(4,),
            ideas=_SUBTLE,
            beats_rote=True,
            has_way_in=False,
            most_delayed=None,
        ),
    ),
)
