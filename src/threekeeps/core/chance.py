"""The one source of chance. Stored games depend on its exact output, which tests pin."""

import struct
from collections.abc import Iterable, MutableSequence, Sequence
from hashlib import blake2b
from typing import Any, TypeVar

T = TypeVar("T")

_words = struct.Struct(">8Q").unpack


class Chance:
    """BLAKE2b in counter mode, so that the rolls a player has seen say nothing of the rest.

    Labels name independent streams of one seed: ``Chance(seed, "night", 3)``.
    """

    __slots__ = ("_block", "_drawn", "_key")

    def __init__(self, seed: int | str, *labels: int | str) -> None:
        parts = [str(part).encode("utf-8", "surrogatepass") for part in (seed, *labels)]
        self._key = blake2b(b"".join(b"%d:%b" % (len(part), part) for part in parts), digest_size=32).digest()
        self._drawn = 0
        self._block: tuple[int, ...] = ()

    def below(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, ``bound``."""
        drawn = self._drawn
        self._drawn = drawn + 1
        if not drawn & 7:
            self._block = _words(blake2b(self._key + drawn.to_bytes(8, "big")).digest())
        return (self._block[drawn & 7] * bound) >> 64

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        # This is ``below`` written out, since card games spend much of their time here.
        drawn, block = self._drawn, self._block
        for last in range(len(items) - 1, 0, -1):
            if not drawn & 7:
                block = _words(blake2b(self._key + drawn.to_bytes(8, "big")).digest())
            other = (block[drawn & 7] * (last + 1)) >> 64
            items[last], items[other] = items[other], items[last]
            drawn += 1
        self._drawn, self._block = drawn, block

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        self.shuffle(pile)
        return pile

    def copy(self) -> "Chance":
        twin = Chance.__new__(Chance)
        twin._key, twin._drawn, twin._block = self._key, self._drawn, self._block
        return twin
