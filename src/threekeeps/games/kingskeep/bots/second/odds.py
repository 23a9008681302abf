"""How likely an army is to take the throne, from what the acting seat may know."""

from collections.abc import Sequence
from typing import NamedTuple

from threekeeps.core.portable_math import logistic
from threekeeps.games.kingskeep.rules.battle import Army, Arrival, king_strength, strength_against
from threekeeps.games.kingskeep.rules.board import DIE_FACES
from threekeeps.games.kingskeep.rules.routes import Route, arrival_by, routes_by_roll
from threekeeps.games.kingskeep.rules.state import State

_TYPICAL_ROLLS = (1, 4, 5, 8)


class Odds(NamedTuple):
    """The chances of reaching the King and of beating him."""

    arrives: float
    wins: float


def margins(state: State, start: Arrival, route: Route) -> list[int]:
    """By how much the army would beat the King, for equally likely Kings and luck. Empty if it is stopped."""
    if start.strength <= route.odd or (route.wins and start.strength - route.odd <= start.army.shield / 2):
        return []
    arrival, throne = arrival_by(state, start, route, (route.odd + route.even) // 2), state.throne
    luck = (route.even - route.odd + 2) // 4
    found = []
    for king in state.possible_kings():
        strength = strength_against(king, arrival)
        rolls = _TYPICAL_ROLLS if king.rolls else (0,)
        totals = [king_strength(king, throne, arrival, roll) for roll in rolls] * (4 // len(rolls))
        found += [strength - total + swing for total, swing in zip(totals, (luck, 0, 0, -luck), strict=True)]
    return found


def odds_by(state: State, start: Arrival, route: Route) -> Odds:
    found = margins(state, start, route)
    return Odds(bool(found), sum([margin > 0 for margin in found]) / (len(found) or 1))


def with_rerolls(by_roll: Sequence[float], rerolls: int) -> float:
    """The mean worth of a roll, for an army that rolls again whenever that promises more."""
    worth = sum(by_roll) / len(by_roll)
    for _ in range(rerolls):
        worth = sum(max(each, worth) for each in by_roll) / len(by_roll)
    return worth


def odds_of(state: State, army: Army, sidesteps: int) -> Odds:
    """Before the entry roll. Fewer ``sidesteps`` than the rules allow make a quicker, lower estimate."""
    start = Arrival(army, army.strength, 0, 0, state.seniors.bit_count(), state.seats[state.seat].wealth)
    throne = state.throne
    weakest = (
        min(king.strength for king in state.possible_kings())
        + throne.retinue
        + throne.garrison
        - throne.weakness
    )
    boost = army.against_king + 5 * army.per_guard_felled + 12 * army.heals
    routes = routes_by_roll(state.seniors, state.apprentices, army, 0)
    if army.strength + boost - min(routes).odd + 5 * sidesteps <= weakest:
        return Odds(sum([army.strength > route.even for route in routes]) / DIE_FACES, 0)
    routes = routes_by_roll(state.seniors, state.apprentices, army, sidesteps)
    by_route = {route: odds_by(state, start, route) for route in set(routes)}
    arrives, wins = zip(*[by_route[route] for route in routes], strict=True)
    return Odds(sum(arrives) / DIE_FACES, with_rerolls(wins, army.rerolls))


def strike_of(state: State, seat: int, army: Army) -> float:
    """A quick estimate, before the entry roll, of the chance to beat the King, even a hidden one."""
    king, throne = state.edition.kings[state.king], state.throne
    routes = routes_by_roll(state.seniors, state.apprentices, army, 1)
    most = army.strength + army.against_king + 12 * army.heals - min(routes).cost
    if most + 3 < king.strength + throne.retinue + throne.garrison - throne.weakness:
        return 0
    start = Arrival(army, army.strength, 0, 0, state.seniors.bit_count(), state.seats[seat].wealth)
    return strike_by(state, start, routes)


def strike_by(state: State, start: Arrival, routes: list[Route]) -> float:
    """By one of some equally likely routes."""
    king, throne = state.edition.kings[state.king], state.throne
    chance = 0.0
    for route in dict.fromkeys(routes):
        if start.strength > route.odd:
            arrival = arrival_by(state, start, route, (route.odd + route.even) // 2)
            margin = strength_against(king, arrival) - king_strength(king, throne, arrival, 5)
            wins = logistic((margin - 0.5) / (2 if king.rolls else 0.3 + (route.even - route.odd) / 10))
            chance += wins * routes.count(route) / len(routes)
    return chance
