"""The steps of an attack: a cheapest-first search over every shot, beaten guard and move."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Optional

from threekeeps.games.kingskeep.bots.first.odds import marks_to_beat
from threekeeps.games.kingskeep.rules.actions import DEFEAT, FIGHT, MOVE, REROLL, SHOOT, KeepAction
from threekeeps.games.kingskeep.rules.battle import guard_totals, steps
from threekeeps.games.kingskeep.rules.board import INWARD, NEAR, SIGHT, spaces_in
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.rules.state import State

# What comes next, the army's space, the spaces entered, the guards left, shots, wins and strength.
_Node = tuple[str, int, int, int, int, int, float]
_Trail = tuple[Optional["_Trail"], tuple[int, int, int], KeepAction]
_MANY_WINS = 2  # From this many wins on, every King is equally strong.


Plan = dict[tuple[int, int, int], KeepAction]
"""What to do at each point of a line, by the spaces entered, the guards left and the battles won."""


def point_in(state: State) -> tuple[int, int, int]:
    attack = under_way(state)
    return attack.entered, state.seniors | state.apprentices, attack.wins


def best_line(state: State, legal: Sequence[KeepAction], *, sure: bool) -> Plan:
    """The line that meets the King with the widest margin; empty if none reaches him.

    A ``sure`` line must take the throne whatever the dice show and whoever the King is.
    """
    attack, kings = under_way(state), state.possible_kings()

    def mark(guards: int, wins: int) -> float:
        marks = marks_to_beat(kings, attack.army, (guards & state.seniors).bit_count(), wins, state.weakness)
        return max(marks) if sure else sum(marks) / len(marks)

    easiest = mark(0, _MANY_WINS)
    order = count(0, -1)
    waiting: list[tuple[float, int, _Node, _Trail]] = sorted(
        (-node[-1], next(order), node, (None, point_in(state), action))
        for action, node in _first_steps(state, legal, sure)
    )
    best, widest, seen = None, 0 if sure else -inf, set()
    while waiting:
        _, _, node, trail = heappop(waiting)
        stage, space, entered, guards, shots, wins, strength = node
        if strength - easiest <= widest:
            break
        # Lines that look alike from here are one line, and the cheapest came first.
        likeness = stage, space, entered & SIGHT[space], guards & NEAR[space], shots, min(wins, _MANY_WINS)
        if likeness in seen:
            continue
        seen.add(likeness)
        if INWARD[space] or SIGHT[space] & guards:
            for action, after in _next_steps(state, node, sure):
                heappush(waiting, (-after[-1], next(order), after, (trail, (entered, guards, wins), action)))
        elif (margin := strength - mark(guards, wins)) > widest:
            best, widest = trail, margin
    plan = {}
    while best:
        best, point, action = best
        plan[point] = action
    return plan


def _first_steps(
    state: State, legal: Sequence[KeepAction], worst_luck: bool
) -> Iterator[tuple[KeepAction, _Node]]:
    attack = under_way(state)
    facts = state.seniors | state.apprentices, attack.shots, attack.wins, attack.strength
    if attack.path:
        yield from _next_steps(state, (state.phase, attack.path[-1], attack.entered, *facts), worst_luck)
    else:
        for action in legal:
            if action is not REROLL:
                yield action, ("battle", action.space, 1 << action.space, *facts)


def _next_steps(state: State, node: _Node, worst_luck: bool) -> Iterator[tuple[KeepAction, _Node]]:
    stage, space, entered, guards, shots, wins, strength = node
    watchers = SIGHT[space] & guards
    if stage == "victory":
        for guard in spaces_in(watchers):
            yield DEFEAT[guard], ("march", space, entered, guards ^ 1 << guard, shots, wins, strength)
        return
    if stage == "march" or not watchers:
        onward = steps(space, guards | entered)
        for step in spaces_in(onward):
            yield MOVE[step], ("battle", step, entered | 1 << step, guards, shots, wins, strength)
        if onward and INWARD[space]:
            return
    army, apprentices = under_way(state).army, watchers & state.apprentices
    for guard in spaces_in(apprentices) if shots else ():
        yield SHOOT[guard], ("battle", space, entered, guards ^ 1 << guard, shots - 1, wins, strength)
    odd, even = guard_totals(army, (watchers ^ apprentices).bit_count(), apprentices.bit_count())
    total = even if worst_luck else (odd + even) / 2
    if strength > total:
        left = strength - max(0, total - army.shield)
        yield FIGHT, ("victory", space, entered, guards, shots, wins + 1, left)
