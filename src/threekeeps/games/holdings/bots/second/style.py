"""What a bot cares about in the second edition. Values are in cells of land."""

from dataclasses import dataclass, replace

from threekeeps.games.holdings.bots.style import BaseStyle


@dataclass(frozen=True)
class Style(BaseStyle):
    # Laying.
    roaming: float = 6
    territory: float = 0.45
    spear: float = 0.2
    necks: float = 0.35
    alert: float = 3
    """How many times more a neck matters with an enemy Claimer near it."""
    walled: float = 0.1
    """The same, with a building on it."""
    links: float = 0
    """Of each cell of its own land that a tile touches."""
    scouting: float = 0
    """Of a lay that lifts fog."""
    exposure: float = 0
    """Against a tile that an enemy Claimer could take next turn."""
    homely: float = 0
    """The pull of its own castle on a tile."""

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
    early_rams: float = 0
    """How much more it wants a workshop at the start, and less at the end, as a power of e."""
    haste: float = 1
    """How many times better a kind is for being one that it can pay for now."""
    site_forward: float = 0.4
    site_on_neck: float = 0.55
    site_alert: float = 1
    """How many times more that counts with an enemy Claimer near the neck."""
    site_spear: float = 0
    """The pull of the enemy castle on a site."""
    site_size: float = 0
    """Of each cell of the site's tile."""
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
    self_regard: float = 1
    """How many times its worth a soldier counts for when it would fall in a trade."""
    greed: float = 3
    """How much what hangs on a tile counts, in claiming it and in guarding it."""
    fear: float = 1
    """How many times more it counts in guarding."""
    border: float = 1
    """Of claiming a tile that touches its land, which leaves room for the spoils."""
    repaid: float = 0.5
    """The share of a Claimer's worth that a cut gives back."""
    seek: float = 1
    """The pull of an enemy tile on a Claimer, as a share of the worth of claiming it."""
    held: float = 0.6
    """What is left of that pull while a soldier or building is on the tile."""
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
    faith: float = 0.8
    """What is left of that for each turn that they are further off."""
    alarm: float = 25
    """The worth of stopping such a siege at home."""


HARD = Style(thrift=16, patience=0.6)
"""Its search likes land at once, so it starts from more patience."""

NORMAL = Style(alarm=45, shield=0.55)
"""It has no search to warn it of a siege, so it looks to its castle sooner."""

EASY = replace(NORMAL, necks=0.15, caution=0.3, foresight=0, territory=0.1, greed=1, whim=9)
"""A beginner, who knows what necks are but misjudges every choice, and seldom looks at the reply."""

EXPERT = Style(
    territory=0.88,
    necks=3.9,
    hanging=8.1,
    snug=-0.14,
    waste=0.29,
    forward=-0.33,
    spear=0.43,
    alert=3.5,
    walled=0.063,
    links=1.4,
    scouting=4.7,
    exposure=8.3,
    homely=0.54,
    blade=0.58,
    ram=7.6,
    claimer=9.8,
    barracks=4.6,
    workshop=1.8,
    lodge=7.7,
    answer=0.12,
    variety=15,
    early_rams=4.9,
    haste=4,
    site_forward=1.3,
    site_on_neck=0.91,
    site_alert=9.1,
    site_spear=1.4,
    site_size=2.6,
    site_safety=5.3,
    site_hidden=-2.8,
    output=0.16,
    step_cost=0.14,
    rest=0.24,
    caution=5,
    self_regard=7.3,
    greed=0.76,
    fear=5,
    border=3.7,
    repaid=2.9,
    seek=6,
    held=0.25,
    foresight=0.57,
    patience=0.59,
    thrift=2.6,
    menace=5.9,
    hunt=1.8,
    raze=17,
    guard=3.8,
    shield=1.2,
    siege=86,
    follow=180,
    escort=39,
    faith=0.46,
    alarm=14,
)
"""Tuned by self-play: in each pair of games, all values moved a little towards the variant that won."""

SWINGS = (
    *("barracks", "workshop", "lodge", "site_forward", "site_on_neck"),
    *("territory", "necks", "forward", "spear"),
    *("step_cost", "caution", "patience", "thrift", "hunt", "raze", "guard", "shield"),
    *("siege", "follow", "escort", "alarm"),
)
