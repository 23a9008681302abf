"""The steps of an attack: to the King if he can be reached, and otherwise to the most loot."""

from functools import lru_cache

from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.bots.second.odds import margins, with_rerolls
from threekeeps.games.kingskeep.rules.actions import FIGHT, REROLL, KeepAction
from threekeeps.games.kingskeep.rules.routes import (
    Kit,
    Point,
    at_the_gate,
    kit_of,
    next_points,
    point_of,
    routes_by_action,
    routes_by_roll,
    totals,
)
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.rules.state import State


def march(state: State, legal: Legal) -> KeepAction:
    attack = under_way(state)
    if REROLL in legal:
        gains = [-route.cost for route in routes_by_roll(state.seniors, state.apprentices, attack.army, 0)]
        if gains[attack.roll] < with_rerolls(gains, attack.rerolls - 1):
            return REROLL
    start = state.arrival(attack)
    found = {action: margins(state, start, route) for action, route in routes_by_action(state, legal).items()}
    if any(found.values()):
        return max((action for action in found if found[action]), key=lambda action: sum(found[action]))
    return _raid(state, legal)


def _raid(state: State, legal: Legal) -> KeepAction:
    attack, edition = under_way(state), state.edition
    kit, plunder = kit_of(attack.army), attack.army.plunder
    pay = edition.apprentice.wealth + plunder, edition.senior.wealth + plunder
    if attack.path:
        point = point_of(state)
        return max(next_points(point), key=lambda step: _loot_by(kit, pay, point, attack.strength, *step))[0]

    def loot(gate: KeepAction) -> float:
        point = at_the_gate(gate.space, state.seniors, state.apprentices, attack.army, attack.sidesteps or 0)
        return _loot(kit, pay, point, attack.strength)

    return max((action for action in legal if action is not REROLL), key=loot)


@lru_cache(maxsize=20_000)
def _loot(kit: Kit, pay: tuple[int, int], point: Point, strength: int) -> float:
    """The most wealth that the rest of an attack wins, on average. A guard of each kind pays ``pay``."""
    return max([_loot_by(kit, pay, point, strength, *step) for step in next_points(point)], default=0)


def _loot_by(
    kit: Kit, pay: tuple[int, int], point: Point, strength: int, action: KeepAction, after: Point
) -> float:
    if action is FIGHT:
        won = [total for total in totals(kit, point) if strength > total]
        return sum([_loot(kit, pay, after, strength - max(0, total - kit.shield)) for total in won]) / 2
    gain = 0 if action.type == "move" else pay[point.seniors >> action.space & 1]
    return gain + _loot(kit, pay, after, strength)
