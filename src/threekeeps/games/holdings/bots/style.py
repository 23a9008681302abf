"""What a bot cares about in every edition. Values are in cells of land."""

from collections.abc import Callable
from dataclasses import dataclass

Whim = Callable[[], float]
"""Draws a random error to add to the worth of a choice."""


@dataclass(frozen=True)
class BaseStyle:
    territory: float = 0.13
    """Of each empty cell that a lay puts nearer to its own land than to the enemy's."""
    necks: float = 1
    """Of each cell that a lay frees from a neck."""
    hanging: float = 4
    """How many freed cells it takes to make up for a tile that itself hangs on a neck."""
    snug: float = 0.07
    """Against each empty cell beside a tile."""
    waste: float = 0.8
    """Against each empty cell that no tile could fill."""
    forward: float = 0.045
    spear: float = 0.04
    """The pull of the enemy castle on a tile."""

    roaming: float = 2.5
    """How far chance may draw the castle from the best place."""

    whim: float = 0.0
    """The size of the random error in each choice."""
