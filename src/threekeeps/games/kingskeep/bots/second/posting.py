"""Where to put guards: likely moves are tried on the board, and judged by the cheapest ways in."""

from collections.abc import Callable
from math import fsum, sqrt

from threekeeps.core.portable_math import exp
from threekeeps.games.kingskeep.bots.base import Legal
from threekeeps.games.kingskeep.rules.actions import DONE, LIFT, PLACE, KeepAction
from threekeeps.games.kingskeep.rules.battle import Army, muster
from threekeeps.games.kingskeep.rules.board import BOARD, ENTRIES, INNER, columns, spaces_in
from threekeeps.games.kingskeep.rules.guards import empty_posts, returning_guard
from threekeeps.games.kingskeep.rules.routes import at_the_gate, cheapest, gates_of, kit_of, routes_by_roll
from threekeeps.games.kingskeep.rules.state import State

_BEAM = 6

Danger = Callable[[int, int], float]
"""How much a board of Seniors and Apprentices helps an attack. Lower is better."""


def fortify(state: State, legal: Legal, army: Army, sidesteps: int) -> KeepAction:
    """As ruler: bar the gates that the lookout named, with guards from far away, and mend the wall."""
    roll = state.lookout
    unsighted = len(state.challengers) - (roll is not None)

    def danger(seniors: int, apprentices: int) -> float:
        later = unsighted * _openness(state, seniors, apprentices) if unsighted else 0
        if roll is None:
            return later
        gates = gates_of(seniors, apprentices, army, sidesteps, roll)
        return later + sqrt(fsum([exp(-cheapest(kit_of(army), gate).cost / 4) for gate in gates]) / 2)

    def around(offset: int) -> int:
        return columns(gate + offset + step for gate in ENTRIES[roll or 0] for step in (-1, 0, 1))

    far = [
        spaces_in(guards & around(5)) or spaces_in(guards) for guards in (state.seniors, state.apprentices)
    ]
    sources = [spaces[0] for spaces in far if spaces]
    return _best_move(state, legal, danger, sources, around(0) | INNER)


def entrench(state: State, legal: Legal) -> KeepAction:
    """Against one challenger: share the moves that are left between the lookout's two gates."""
    assert state.lookout is not None
    near, far = ENTRIES[state.lookout]
    spare = spaces_in(state.seniors & ~columns(gate + step for gate in (near, far) for step in range(-3, 4)))
    if not spare and state.lifted is None:
        return fortify(state, legal, muster(state.edition, ()), 1)
    first, second = (_bulwarks(state, gate) for gate in (near, far))
    # The challenger takes the cheaper gate.
    _, spaces = max(
        (sorted([toll, other_toll]), posts | others)
        for (toll, posts), (other_toll, others) in zip(first, reversed(second), strict=True)
    )
    if state.lifted is None:
        return LIFT[spare[0]] if spaces else DONE
    return PLACE[spaces_in(spaces)[0]] if spaces else legal[0]


def _bulwarks(state: State, gate: int) -> list[tuple[float, int]]:
    """For each number of Seniors that may yet be moved: the dearest toll found, and their spaces."""
    army, apprentices = muster(state.edition, ()), state.apprentices
    empty = columns(range(gate - 2, gate + 3)) & ~(state.seniors | apprentices)

    def toll(added: int) -> tuple[float, int]:
        point = at_the_gate(
            gate, state.seniors | added, apprentices, army, state.edition.figures.sidesteps or 0
        )
        return cheapest(kit_of(army), point).cost, added

    beam = [toll(0)]
    best = beam[:]
    for _ in range(state.moves_left):
        wider = {added | 1 << space for _, added in beam for space in spaces_in(empty & ~added)}
        beam = sorted(map(toll, wider), reverse=True)[:_BEAM] or beam
        best.append(beam[0])
    return best


def patrol(state: State, legal: Legal, *, hinder: bool) -> KeepAction:
    """For a guard card: close a way in to ``hinder`` attacks, or else open one."""

    def danger(seniors: int, apprentices: int) -> float:
        return _openness(state, seniors, apprentices) * (1 if hinder else -1)

    if state.phase == "return":
        senior = returning_guard(state) is state.edition.senior
        return min(legal, key=lambda action: danger(*_toggled(state, senior, action.space)))
    spaces = [action.space for action in legal]
    return _best_move(state, legal, danger, spaces[:: max(1, len(spaces) // 3)], empty_posts(state))


def _openness(state: State, seniors: int, apprentices: int) -> float:
    routes = routes_by_roll(seniors, apprentices, muster(state.edition, ()), 0)
    return fsum([exp(-route.cost / 8) for route in routes]) / len(routes)


def _toggled(state: State, senior: bool, *spaces: int) -> tuple[int, int]:
    """The board after a guard has been taken from, or put on, each of the spaces."""
    moved = sum(1 << space for space in spaces)
    return (
        (state.seniors ^ moved, state.apprentices) if senior else (state.seniors, state.apprentices ^ moved)
    )


def _best_move(state: State, legal: Legal, danger: Danger, sources: list[int], targets: int) -> KeepAction:
    """The lift or the place that belongs to the best move from one of ``sources`` to one of ``targets``."""
    empty = BOARD & ~(state.seniors | state.apprentices)
    spaces = spaces_in(targets & empty or empty)
    if state.lifted is not None:
        sources = [state.lifted]
        spaces = tuple(space for space in spaces if PLACE[space] in legal) or (legal[0].space,)
    result, source, target = min(
        (danger(*_toggled(state, bool(state.seniors >> source & 1), source, target)), source, target)
        for source in sources
        for target in spaces
    )
    if state.lifted is not None:
        return PLACE[target]
    return DONE if DONE in legal and result >= danger(state.seniors, state.apprentices) else LIFT[source]
