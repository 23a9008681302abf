"""The cheapest way to the throne, in an edition that limits sideways steps. Previews and bots share it.

The limit keeps an army near its entry, so a search sees few guards, and what it finds can be cached.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from threekeeps.games.kingskeep.rules.actions import DEFEAT, FIGHT, MOVE, SHOOT, KeepAction
from threekeeps.games.kingskeep.rules.battle import Army, Arrival
from threekeeps.games.kingskeep.rules.board import (
    ENTRIES,
    INWARD,
    OUTER,
    RING_SIZE,
    SIDEWAYS,
    SIGHT,
    columns,
    spaces_in,
)
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.rules.state import State


class Kit(NamedTuple):
    """The abilities of an army that bear on its route."""

    apprentice: int
    senior_odd: int
    senior_even: int
    shield: int
    per_guard_felled: int


class Point(NamedTuple):
    """A moment of an attack. ``behind`` is the space that a sidestep came from, as a mask."""

    phase: Literal["battle", "victory", "march"]
    space: int
    seniors: int
    apprentices: int
    behind: int
    sidesteps: int
    shots: int
    volleys: int


class Route(NamedTuple):
    """The rest of the way: the strength lost on odd and on even rolls, and the guards sent to the bank.

    ``cost`` is the mean loss less what Battering Rams gain, so that routes sort by it.
    """

    cost: float
    odd: int
    even: int
    wins: int
    seniors: int
    apprentices: int


_ARRIVED = Route(0, 0, 0, 0, 0, 0)


def kit_of(army: Army) -> Kit:
    return Kit(army.apprentice, army.senior_odd, army.senior_even, army.shield, army.per_guard_felled)


@cache
def _reach(space: int, sidesteps: int) -> int:
    """The spaces whose guards may yet see the army."""
    near = columns(range(space - sidesteps - 1, space + sidesteps + 2))
    return near if INWARD[space] else near & ~OUTER


def _on(
    space: int, seniors: int, apprentices: int, behind: int, sidesteps: int, shots: int, volleys: int
) -> Point:
    reach = _reach(space, sidesteps)
    return Point("battle", space, seniors & reach, apprentices & reach, behind, sidesteps, shots, volleys)


def at_the_gate(space: int, seniors: int, apprentices: int, army: Army, sidesteps: int) -> Point:
    return _on(space, seniors, apprentices, 0, sidesteps, army.shots, army.volleys)


def next_points(point: Point) -> Iterator[tuple[KeepAction, Point]]:
    """Each action that could be taken, and where it leads if a battle is won. None at the throne."""
    phase, space, seniors, apprentices, behind, sidesteps, shots, volleys = point
    guards = seniors | apprentices
    watchers = SIGHT[space] & guards
    if phase == "victory":
        for guard in spaces_in(watchers):
            rest = ~(1 << guard)
            yield DEFEAT[guard], Point("march", space, seniors & rest, apprentices & rest, *point[4:])
        return
    if not watchers and not INWARD[space]:
        return
    onward = INWARD[space] & ~guards if phase == "march" or not watchers else 0
    if onward:
        yield (
            MOVE[space + RING_SIZE],
            _on(space + RING_SIZE, seniors, apprentices, 0, sidesteps, shots, volleys),
        )
    if phase == "march" and sidesteps:
        for step in spaces_in(SIDEWAYS[space] & ~guards & ~behind):
            onward |= 1 << step
            yield MOVE[step], _on(step, seniors, apprentices, 1 << space, sidesteps - 1, shots, volleys)
    if onward and INWARD[space]:
        return
    yield FIGHT, Point("victory", *point[1:])
    for guard in spaces_in(watchers & apprentices) if shots else ():
        yield (
            SHOOT[guard],
            Point("battle", space, seniors, apprentices ^ 1 << guard, behind, sidesteps, shots - 1, volleys),
        )
    for guard in spaces_in(watchers & seniors) if volleys else ():
        yield (
            SHOOT[guard],
            Point("battle", space, seniors ^ 1 << guard, apprentices, behind, sidesteps, shots, volleys - 1),
        )


def totals(kit: Kit, point: Point) -> tuple[int, int]:
    """The strength of the guards who see the army, on an odd and on an even roll."""
    seniors = (SIGHT[point.space] & point.seniors).bit_count()
    blue = (SIGHT[point.space] & point.apprentices).bit_count() * kit.apprentice
    return blue + seniors * kit.senior_odd, blue + seniors * kit.senior_even


def _through(kit: Kit, point: Point, action: KeepAction, after: Point) -> Route:
    return _after(kit, point, action, cheapest(kit, after))


def _after(kit: Kit, point: Point, action: KeepAction, rest: Route) -> Route:
    """The route that is an action, and then the ``rest``."""
    if action.type == "move":
        return rest
    cost, odd, even, wins, seniors, apprentices = rest
    if action is FIGHT:
        lost_odd, lost_even = (max(0, total - kit.shield) for total in totals(kit, point))
        return Route(
            cost + (lost_odd + lost_even) / 2,
            odd + lost_odd,
            even + lost_even,
            wins + 1,
            seniors,
            apprentices,
        )
    senior = point.seniors >> action.space & 1
    return Route(cost - kit.per_guard_felled, odd, even, wins, seniors + senior, apprentices + 1 - senior)


@lru_cache(maxsize=100_000)
def cheapest(kit: Kit, point: Point) -> Route:
    """For an army strong enough to win every battle on the way."""
    return min(
        [_through(kit, point, action, after) for action, after in next_points(point)], default=_ARRIVED
    )


@lru_cache(maxsize=100_000)
def strength_needed(kit: Kit, point: Point) -> tuple[int, int]:
    """The least that reaches the throne by any way, if every roll is odd and if every roll is even."""
    ways = []
    for action, after in next_points(point):
        needs = strength_needed(kit, after)
        if action is FIGHT:
            odd, even = (
                max(total + 1, need + max(0, total - kit.shield))
                for total, need in zip(totals(kit, point), needs, strict=True)
            )
            needs = odd, even
        ways.append(needs)
    return min((odd for odd, _ in ways), default=0), min((even for _, even in ways), default=0)


def point_of(state: State) -> Point:
    """Where the attack stands, once the army has entered."""
    attack = under_way(state)
    space = attack.path[-1]
    behind = attack.entered & SIDEWAYS[space]
    point = _on(
        space, state.seniors, state.apprentices, behind, attack.sidesteps or 0, attack.shots, attack.volleys
    )
    assert state.phase == "battle" or state.phase == "victory" or state.phase == "march"
    return point._replace(phase=state.phase)


def routes_by_action(state: State, legal: Sequence[KeepAction]) -> dict[KeepAction, Route]:
    """The cheapest route that begins with each legal step of the attack under way."""
    attack = under_way(state)
    kit = kit_of(attack.army)
    if attack.path:
        point = point_of(state)
        return {action: _through(kit, point, action, after) for action, after in next_points(point)}
    board = state.seniors, state.apprentices
    return {
        action: cheapest(kit, at_the_gate(action.space, *board, attack.army, attack.sidesteps or 0))
        for action in legal
        if action.type == "enter"
    }


@lru_cache(maxsize=4096)
def _gates(seniors: int, apprentices: int, sidesteps: int) -> list[tuple[int, int]]:
    """The guards within reach of each outer space, turned so that the space is number 0.

    Most gates then look alike, and share one search.
    """
    reach = _reach(0, sidesteps)
    return [(_turned(seniors, by) & reach, _turned(apprentices, by) & reach) for by in range(RING_SIZE)]


def _turned(mask: int, by: int) -> int:
    low = _FIRST_COLUMNS[by]
    return (mask & ~low) >> by | (mask & low) << RING_SIZE - by


_FIRST_COLUMNS = [columns(range(count)) for count in range(RING_SIZE)]


def routes_by_roll(seniors: int, apprentices: int, army: Army, sidesteps: int) -> list[Route]:
    """For each entry roll, the cheaper of its two gates."""
    return _routes_by_roll(seniors, apprentices, kit_of(army), sidesteps, army.shots, army.volleys)


@lru_cache(maxsize=4096)
def _routes_by_roll(seniors: int, apprentices: int, kit: Kit, *left: int) -> list[Route]:
    gates = _gates(seniors, apprentices, left[0])
    found = {guards: cheapest(kit, Point("battle", 0, *guards, 0, *left)) for guards in set(gates)}
    return [min(found[gates[near]], found[gates[far]]) for near, far in ENTRIES]


def gates_of(seniors: int, apprentices: int, army: Army, sidesteps: int, roll: int) -> list[Point]:
    """The two gates of an entry roll, turned as in ``_gates``."""
    guards = _gates(seniors, apprentices, sidesteps)
    return [at_the_gate(0, *guards[gate], army, sidesteps) for gate in ENTRIES[roll]]


@lru_cache(maxsize=20_000)
def every_route(kit: Kit, point: Point) -> frozenset[Route]:
    """A dearer way may still be the better one, if the King counts battles, Seniors or loot."""
    steps = next_points(point)
    routes = [_after(kit, point, action, rest) for action, after in steps for rest in every_route(kit, after)]
    return frozenset(routes or [_ARRIVED])


def arrival_by(state: State, start: Arrival, route: Route, lost: int) -> Arrival:
    """How an army would reach the throne by a route on which it ``lost`` so much."""
    felled, edition = route.seniors + route.apprentices, state.edition
    loot = route.seniors * edition.senior.wealth + route.apprentices * edition.apprentice.wealth
    return Arrival(
        start.army,
        start.strength - lost,
        start.wins + route.wins,
        start.felled + felled,
        start.seniors - route.seniors,
        start.wealth + loot + felled * start.army.plunder,
    )
