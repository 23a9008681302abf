"""One-idea strategies for Two Holdings. Each plays as `normal` does in everything but its idea.

They also fit the arena: --bots benchmarks.holdings_ideas:turtle,normal
"""

from dataclasses import replace

from threekeeps.games.holdings.bots.first import TACTICS
from threekeeps.games.holdings.bots.first.style import NORMAL
from threekeeps.games.holdings.bots.planner import Planner
from threekeeps.games.holdings.rules.editions import FIRST


def planner(style, seed):
    return Planner(FIRST, TACTICS, style, seed)


def turtle(seed):
    """Lay land without necks, raise only Blades, and never march on the castle."""
    idea = replace(NORMAL, workshop=0, lodge=0, necks=4, fog_necks=4, spear=0, siege=0, escort=0, alarm=80)
    return planner(idea, str(seed))


def land_grab(seed):
    """Race for the open ground, whatever necks that leaves."""
    return planner(replace(NORMAL, territory=1, necks=0, fog_necks=0), str(seed))


def claimers_only(seed):
    return planner(replace(NORMAL, barracks=0, workshop=0), str(seed))


def rams_only(seed):
    return planner(replace(NORMAL, barracks=0, lodge=0), str(seed))


def castle_rush(seed):
    """Lay towards the enemy castle, and send everyone at it."""
    idea = replace(NORMAL, spear=1, siege=300, follow=500, escort=200, siege_step_cost=0.05, patience=1)
    return planner(idea, str(seed))


IDEAS = {idea.__name__: idea for idea in (turtle, land_grab, claimers_only, rams_only, castle_rush)}
