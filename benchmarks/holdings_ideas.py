"""One-idea strategies for Two Holdings. Each plays as `normal` does in everything but its idea.

With `hard_` before its name, a second-edition idea searches as `hard` does.
They also fit the arena: --bots benchmarks.holdings_ideas:turtle,normal
"""

from dataclasses import replace

from threekeeps.games.holdings.bots import tactics_for
from threekeeps.games.holdings.bots.planner import Planner
from threekeeps.games.holdings.bots.search import Searcher
from threekeeps.games.holdings.rules.editions import BUILDABLE, CASTLE, EDITIONS, SECOND

NECK_WEIGHTS = (12, 13, 14, 25, 26, 27)
"""Where the second edition's judge weighs the limbs that each side could cut."""


def planner(number, seed, changes):
    """`normal` for an edition, with those of some changes to its style that the edition's bots have."""
    edition = EDITIONS[number]
    tactics = tactics_for(edition)
    known = {name: value for name, value in changes.items() if hasattr(tactics.normal, name)}
    return Planner(edition, tactics, replace(tactics.normal, **known), str(seed))


class Idea:
    """Plays whichever edition its first view names."""

    def __init__(self, seed, **changes):
        self.seed, self.changes, self.bot = seed, changes, None

    def choose(self, view, legal_actions):
        self.bot = self.bot or planner(view["edition"], self.seed, self.changes)
        return self.bot.choose(view, legal_actions)


class Opening:
    """Builds one kind first, and is `normal` from then on."""

    def __init__(self, seed, kind):
        self.opener = Idea(seed, **{other: 0 for other in BUILDABLE if other != kind})
        self.normal, self.opened = Idea(seed), False

    def choose(self, view, legal_actions):
        self.opened |= any(it["kind"] != CASTLE for it in view["holdings"][view["seat"]]["buildings"])
        return (self.normal if self.opened else self.opener).choose(view, legal_actions)


def turtle(seed):
    """Lay land without necks, raise only Blades, and never march on the castle."""
    return Idea(seed, workshop=0, lodge=0, necks=4, fog_necks=4, spear=0, siege=0, escort=0, alarm=80)


def land_grab(seed):
    """Race for the open ground, whatever necks that leaves."""
    return Idea(seed, territory=1, necks=0, fog_necks=0)


def claimers_only(seed):
    return Idea(seed, barracks=0, workshop=0)


def rams_only(seed):
    return Idea(seed, barracks=0, lodge=0)


def castle_rush(seed):
    """Lay towards the enemy castle, and send everyone at it."""
    return Idea(seed, spear=1, siege=300, follow=500, escort=200, siege_step_cost=0.05, patience=1)


def neck_blind(seed):
    """Value every tile at its own cells, whatever hangs on it, and so never save a Claimer for a cut."""
    return Idea(seed, necks=0, fog_necks=0, greed=0, site_on_neck=0, thrift=0)


def expert_unaided(seed):
    """The second edition's `expert` with its rules of thumb alone, and no search."""
    tactics = tactics_for(SECOND)
    return Planner(SECOND, tactics, tactics.expert, str(seed))


def searching(idea):
    """The same idea in `hard`'s hands. One that is blind to necks does not see them in its judge either."""

    def make(seed):
        changes = idea(seed).changes
        tactics = tactics_for(SECOND)
        known = {name: value for name, value in changes.items() if hasattr(tactics.hard, name)}
        tactics = replace(tactics, hard=replace(tactics.hard, **known))
        if idea is neck_blind:
            weights = [0 if at in NECK_WEIGHTS else weight for at, weight in enumerate(tactics.judge.weights)]
            tactics = replace(tactics, judge=replace(tactics.judge, weights=weights))
        return Searcher(SECOND, tactics, str(seed))

    return make


IDEAS = {
    "expert_unaided": expert_unaided,
    **{
        idea.__name__: idea for idea in (turtle, land_grab, claimers_only, rams_only, castle_rush, neck_blind)
    },
    **{f"no_{kind}": lambda seed, kind=kind: Idea(seed, **{kind: 0}) for kind in BUILDABLE},
    **{f"{kind}_first": lambda seed, kind=kind: Opening(seed, kind) for kind in BUILDABLE},
}
IDEAS |= {
    f"hard_{name}": searching(IDEAS[name]) for name in ("neck_blind", *(f"no_{it}" for it in BUILDABLE))
}
