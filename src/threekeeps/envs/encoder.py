"""What turns a view into an observation of fixed size."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import prod

import numpy as np
from numpy.typing import NDArray

from threekeeps.core.position import Json

Numbers = NDArray[np.float32]
Parts = Mapping[str, Numbers]


class Encoder(ABC):
    """Each game's module here has a subclass, as ``ENCODER``. It sees a view and nothing else.

    An observation is one flat array of named parts, with values from 0 to 1. Trained models depend on
    the layout, so a change to it needs a new edition.
    """

    def __init__(self, shapes: Mapping[str, tuple[int, ...]]) -> None:
        self._spans = {}
        self.size = 0
        for name, shape in shapes.items():
            self._spans[name] = (slice(self.size, self.size + prod(shape)), shape)
            self.size += prod(shape)

    def parts(self, observation: Numbers) -> Parts:
        return {name: observation[span].reshape(shape) for name, (span, shape) in self._spans.items()}

    def encode(self, view: Json) -> Numbers:
        observation = np.zeros(self.size, np.float32)
        self.fill(self.parts(observation), view)
        return np.minimum(observation, 1, out=observation)

    @abstractmethod
    def fill(self, parts: Parts, view: Json) -> None:
        """Write into parts that hold zeros. Anything over 1 is cut to 1."""


def square(name: str) -> tuple[int, int]:
    """The row and column, from 0, of a name such as "c4"."""
    return int(name[1:]) - 1, ord(name[0]) - ord("a")
