"""What a decision cost, and what luck added. Both are means over worlds that fit the mover's view."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from threekeeps.core.actions import Action
from threekeeps.core.chance import Chance
from threekeeps.core.chances import analysis_of
from threekeeps.core.game import Game
from threekeeps.core.position import Position
from threekeeps.core.rules import Rules
from threekeeps.core.turns import expert_turn, turn_of

LUCK_WORLDS = 24


class Care(NamedTuple):
    effort: float
    """That of the ``expert`` whose choice the player's is set against."""
    worlds: range
    """The fewest and the most. Between them, it stops once the cost's standard error is ``precision``."""
    precision: float


GLANCE = Care(effort=0.1, worlds=range(5, 20), precision=0.025)
STUDY = Care(effort=1, worlds=range(20, 80), precision=0.012)


class Verdict(NamedTuple):
    cost: float
    """The mover's chances after ``better``, less those after what was played."""
    better: tuple[Action, ...]
    """``expert``'s actions, up to the first that reveals anything. Empty if it would have done the same."""
    error: float = 0
    """The cost's standard error."""


def judge(rules: Rules, position: Position[Any], played: Sequence[Action], care: Care) -> Verdict:
    """Of ``position`` it reads only the mover's view, so how things really fell can change nothing."""
    seat = position.to_act
    assert seat is not None
    worlds = _worlds(rules, position, f"judge {care.effort}", care.worlds.stop + 1)
    game, better = Game(rules, None, next(worlds)), []
    for action in expert_turn(game, "review", care.effort):
        better.append(action)
        if not game.position.undoable:
            break
    if sorted(action.index for action in better) == sorted(action.index for action in played):
        return Verdict(0, ())
    gaps: list[float] = []
    for number, world in enumerate(worlds):
        gaps.append(_outlook(rules, world, better, number) - _outlook(rules, world, played, number))
        if len(gaps) >= care.worlds.start and _standard_error(gaps) <= care.precision:
            break
    return Verdict(fmean(gaps), tuple(better), _standard_error(gaps))


def luck(rules: Rules, position: Position[Any], played: Sequence[Action]) -> float:
    """How much more the mover's chances rose than they would have on average, with the same actions."""
    value, seat = analysis_of(rules).estimate.value, position.to_act
    assert seat is not None
    real, *imagined = [
        value(_after(world, played), seat) - value(world, seat)
        for world in (position, *_worlds(rules, position, "luck", LUCK_WORLDS))
    ]
    return real - fmean(imagined)


def _worlds(rules: Rules, position: Position[Any], label: str, count: int) -> Iterator[Position[Any]]:
    view = position.view(position.to_act)
    return (rules.sample(view, f"{label} {rules.progress(position)} {number}") for number in range(count))


def _after(world: Position[Any], actions: Sequence[Action]) -> Position[Any]:
    """A world may reveal something that the real game did not. The rest of the actions are then dropped."""
    position = world.copy()
    for action in actions:
        if action not in position.legal_actions():
            break
        position.play(action)
        if not position.undoable:
            break
    return position


def _outlook(rules: Rules, world: Position[Any], actions: Sequence[Action], seed: int) -> float:
    """The mover's chances once the turn is finished, and the next one played."""
    analysis, position, seat = analysis_of(rules), _after(world, actions), world.to_act
    assert seat is not None
    if turn_of(rules, position) == turn_of(rules, world):
        analysis.play_turn(position, Chance(seed, "rest of the turn"))
    if not position.result:
        analysis.play_turn(position, Chance(seed, "reply"))
    return analysis.estimate.value(position, seat)


def _standard_error(values: Sequence[float]) -> float:
    return stdev(values) / sqrt(len(values))
