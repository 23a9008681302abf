"""The three rings. A space is a number from 0 to 59, outer ring first, and a set of spaces is a bitmask."""

from collections.abc import Iterable
from functools import lru_cache

RING_SIZE = 20
RING_NAMES = ("outer", "middle", "inner")
SPACES = range(3 * RING_SIZE)
DIE_FACES = 10

OUTER, MIDDLE, INNER = RINGS = tuple(((1 << RING_SIZE) - 1) << ring * RING_SIZE for ring in range(3))
BOARD = OUTER | MIDDLE | INNER

NAMES = tuple(f"{ring[0]}{number}" for ring in RING_NAMES for number in range(RING_SIZE))
SPACE_NAMED = {name: space for space, name in enumerate(NAMES)}


def mask_of(spaces: Iterable[int]) -> int:
    return sum(1 << space for space in set(spaces))


def mask_named(names: Iterable[str]) -> int:
    return sum(1 << SPACE_NAMED[name] for name in set(names))


@lru_cache(maxsize=4096)
def spaces_in(mask: int) -> tuple[int, ...]:
    spaces = []
    while mask:
        lowest = mask & -mask
        spaces.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(spaces)


def names_in(mask: int) -> list[str]:
    return [NAMES[space] for space in spaces_in(mask)]


def in_words(space: int) -> str:
    ring, number = divmod(space, RING_SIZE)
    return f"{RING_NAMES[ring]} {number}"


def rotated(mask: int, ring: int, step: int) -> int:
    """The mask with one ring turned by ``step`` spaces."""
    part, shift = mask & RINGS[ring], step % RING_SIZE
    return mask ^ part | (part << shift | part >> RING_SIZE - shift) & RINGS[ring]


SIDEWAYS = tuple(
    rotated(1 << space, space // RING_SIZE, 1) | rotated(1 << space, space // RING_SIZE, -1)
    for space in SPACES
)
INWARD = tuple(1 << space + RING_SIZE & BOARD for space in SPACES)
JOINED = tuple(SIDEWAYS[space] | INWARD[space] | 1 << space >> RING_SIZE for space in SPACES)
SIGHT = tuple(JOINED[space] | 1 << space for space in SPACES)
"""The spaces from which a guard sees this one."""

NEAR = tuple(mask_of(far for near in spaces_in(sight) for far in spaces_in(SIGHT[near])) for sight in SIGHT)
"""The spaces within two steps of this one."""

ENTRIES = tuple((roll, roll + DIE_FACES) for roll in range(DIE_FACES))
"""The two outer spaces that show each die number."""


def columns(numbers: Iterable[int]) -> int:
    """The spaces with these numbers, in every ring."""
    return mask_of(first + number % RING_SIZE for number in numbers for first in SPACES[::RING_SIZE])
