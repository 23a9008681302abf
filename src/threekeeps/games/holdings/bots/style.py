"""What a bot cares about. Values are in cells of land."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """The defaults are ``normal``'s."""

    # What a soldier is worth.
    blade: float = 5.0
    ram: float = 5.0
    claimer: float = 6.0

    # Building: the share of each kind, and what makes a good site.
    barracks: float = 1.0
    workshop: float = 1.0
    lodge: float = 1.5
    site_forward: float = 0.6
    site_on_neck: float = 0.15

    # Laying.
    territory: float = 0.3
    necks: float = 0.3
    snug: float = 0.15
    waste: float = 0.5
    forward: float = 0.1

    # Soldiers.
    step_cost: float = 0.15
    """The share of a goal's value that each step away from it takes off."""
    siege_step_cost: float = 0.07
    caution: float = 0.8
    greed: float = 1.0
    """How much what hangs on a tile counts towards claiming it."""
    patience: float = 0.7
    """How much a better claim further on counts against one in reach."""
    hunt: float = 0.7
    raze: float = 0.6
    guard: float = 0.6
    siege: float = 25.0
    escort: float = 30.0
    alarm: float = 80.0

    whim: float = 0.0
    """The size of the random error in each choice."""


NORMAL = Style()

EASY = Style(
    necks=0,
    territory=0,
    waste=0,
    forward=0.3,
    caution=0,
    greed=0,
    patience=0,
    guard=0,
    alarm=15,
    site_on_neck=0,
    lodge=1,
    whim=2,
)
"""A beginner: heads for the enemy and takes what is in reach, with no eye for necks or for the reply."""
