"""What a bot cares about in the second edition. Values are in cells of land."""

from dataclasses import dataclass, replace

from threekeeps.games.holdings.bots.style import BaseStyle


@dataclass(frozen=True)
class Style(BaseStyle):
    """The defaults are ``hard``'s."""

    # Laying.
    roaming: float = 6
    territory: float = 0.45
    spear: float = 0.2
    necks: float = 0.35
    alert: float = 3
    """How many times more a neck matters with an enemy Claimer near it."""
    walled: float = 0.1
    """The same, with a building on it."""

    # What a soldier is worth.
    blade: float = 2.3
    ram: float = 4.2
    claimer: float = 11

    # Building: the share of each kind, and what makes a good site.
    barracks: float = 3.4
    workshop: float = 4
    lodge: float = 4.8
    answer: float = 0.6
    """How much each enemy building calls for the soldier that outranks its own."""
    variety: float = 2.2
    """How much each building of a kind counts against another."""
    site_forward: float = 0.4
    site_on_neck: float = 0.55
    site_safety: float = 3
    """Against a site that an enemy Ram is near."""
    site_hidden: float = 3.5
    """For a site that the enemy has not reached. A barracks belongs at the front, so it ignores this."""
    output: float = 0.28
    """A building's worth for each turn left, as a share of its soldier's."""

    # Soldiers.
    step_cost: float = 0.1
    """The share of a goal's value that each step away from it takes off."""
    rest: float = 1.5
    """What a walk must gain over standing still."""
    caution: float = 2
    greed: float = 3
    """How much what hangs on a tile counts, in claiming it and in guarding it."""
    foresight: float = 0.65
    """How much a neck that a claim makes counts, if it cannot be cut before next turn."""
    patience: float = 0.5
    """How much a better claim further on counts against one in reach."""
    thrift: float = 9
    """The least for which a Claimer is spent while there is time to find a better claim."""
    menace: float = 1
    """How much the harm that an enemy Ram is near enough to do counts towards killing it."""
    hunt: float = 0.38
    """The pull of enemy soldiers, as a share of the worth of killing them. The next three are alike."""
    raze: float = 1.3
    guard: float = 1.2
    shield: float = 0.4
    siege: float = 85
    """The worth of breaking the enemy castle."""
    follow: float = 130
    """The pull of the enemy castle tile on a Claimer, once a Ram is there."""
    escort: float = 70
    """The worth of helping a Ram and a Claimer that have both reached the enemy castle."""
    alarm: float = 25
    """The worth of stopping the same at home."""


HARD = Style()

NORMAL = replace(HARD, alarm=45, shield=0.55)
"""It has no search to warn it of a siege, so it looks to its castle sooner."""

EASY = replace(NORMAL, necks=0.15, caution=0.3, foresight=0, territory=0.1, greed=1.5, whim=6)
"""A beginner, who knows what necks are but misjudges every choice, and seldom looks at the reply."""

EXPERT = replace(
    HARD,
    necks=0.55,
    alert=3.6,
    blade=1.8,
    ram=5.5,
    claimer=13,
    barracks=5.2,
    lodge=4.2,
    answer=0.45,
    variety=6,
    site_forward=0.33,
    site_on_neck=0.85,
    site_hidden=2.8,
    rest=0.6,
    greed=3.4,
    foresight=0.5,
    patience=0.42,
    thrift=11,
    menace=1.3,
    guard=1.9,
    shield=0.5,
    follow=180,
)
"""Each value is moved the way that won more often in 1,200 games between styles varied at random."""

SWINGS = (
    *("barracks", "workshop", "lodge", "site_forward", "site_on_neck"),
    *("territory", "necks", "forward", "spear"),
    *("step_cost", "caution", "patience", "thrift", "hunt", "raze", "guard", "shield"),
    *("siege", "follow", "escort", "alarm"),
)
