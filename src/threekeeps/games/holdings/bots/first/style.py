"""What a bot cares about in the first edition. Values are in cells of land."""

from dataclasses import dataclass

from threekeeps.games.holdings.bots.style import BaseStyle


@dataclass(frozen=True)
class Style(BaseStyle):
    """The defaults are ``normal``'s."""

    # What a soldier is worth.
    blade: float = 4.5
    ram: float = 9
    claimer: float = 6

    # Building: the share of each kind, and what makes a good site.
    barracks: float = 1.5
    workshop: float = 4.5
    lodge: float = 5
    answer: float = 0.08
    """How much each enemy soldier calls for the kind that outranks it."""
    site_forward: float = 0.9
    site_on_neck: float = 0.18

    fog_necks: float = 2.4
    """What ``necks`` is while nothing can be seen of what may be waiting to cut them."""

    # Soldiers.
    step_cost: float = 0.11
    """The share of a goal's value that each step away from it takes off."""
    siege_step_cost: float = 0.19
    caution: float = 1.6
    greed: float = 1.6
    """How much what hangs on a tile counts towards claiming it."""
    foresight: float = 0.55
    """How much a neck that a claim makes counts, if it cannot be cut before next turn."""
    patience: float = 0.5
    """How much a better claim further on counts against one in reach."""
    trade: float = 1.4
    """What an enemy soldier is worth, as a share of one's own."""
    hunt: float = 0.85
    """The pull of enemy soldiers, as a share of the worth of killing them. The next two are alike."""
    raze: float = 1.9
    guard: float = 0.6
    siege: float = 30
    """The worth of breaking the enemy castle."""
    follow: float = 50
    """The pull of the enemy castle tile on a Claimer, once a Ram is there."""
    resolve: float = 0.3
    """How much more the castles matter once the count of land looks settled, either way."""
    escort: float = 70
    """The worth of helping a Ram and a Claimer that have both reached the enemy castle."""
    alarm: float = 45
    """The worth of stopping the same at home."""


NORMAL = Style()

EASY = Style(
    necks=0,
    fog_necks=0,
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

SWINGS = (
    *("barracks", "workshop", "lodge", "site_forward", "site_on_neck"),
    *("territory", "necks", "forward", "spear"),
    *("step_cost", "caution", "patience", "trade", "hunt", "raze", "guard"),
    *("siege", "follow", "escort", "alarm"),
)
