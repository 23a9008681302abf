"""A search in parts, so that a part can be run early, or once for many tables."""

from collections.abc import Callable
from dataclasses import dataclass

from threekeeps.core.position import Json, Search


@dataclass(frozen=True)
class CompoundSearch:
    """A search that hands the results of its ``parts`` to ``finish``. Only what that returns is stored.

    Tables remember the result of each part. Two parts are the same if they pickle alike.
    """

    parts: tuple[Search, ...]
    finish: Callable[..., Json]

    def __call__(self) -> Json:
        return self.finish(*[part() for part in self.parts])
