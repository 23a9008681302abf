"""What a decision cost, and what luck added. Both are means over worlds that fit the mover's view."""

from collections.abc import Iterator, Sequence
from math import sqrt
from operator import sub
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

GLANCE_EFFORT = 0.1
GLANCE_WORLDS = 5


class Care(NamedTuple):
    effort: float
    """That of the ``expert`` whose choice the player's is set against."""
    worlds: range
    """The fewest and the most. Between them, it stops once the cost's standard error is ``precision``."""
    precision: float


STUDY = Care(effort=1, worlds=range(12, 24), precision=0.04)


class Verdict(NamedTuple):
    better: tuple[Action, ...] = ()
    """``expert``'s actions, up to the first that reveals anything. Empty if it would have done the same."""
    gaps: tuple[float, ...] = ()
    """For each world: the mover's chances after ``better``, less those after what was played."""

    @property
    def cost(self) -> float:
        return fmean(self.gaps or [0])

    @property
    def error(self) -> float:
        """The cost's standard error."""
        return stdev(self.gaps) / sqrt(len(self.gaps)) if self.gaps else 0

    @property
    def firm_cost(self) -> float:
        """What turns are ranked by. Of many noisy costs, the highest are mostly too high."""
        return self.cost - self.error


def suspicion(rules: Rules, position: Position[Any], played: Sequence[Action]) -> float | None:
    """A quick guess at the most that a decision cost, or None if a hurried ``expert`` does the same.

    That one can err too, so the decision is also set against rules of thumb.
    """
    if not (better := _experts_choice(rules, position, played, GLANCE_EFFORT)):
        return None
    worlds = [*enumerate(_worlds(rules, position, "glance", range(GLANCE_WORLDS)))]
    depths = analysis_of(rules).glance_depths
    had, *others = (
        [_outlook(rules, world, actions, f"glance {number}", depths) for number, world in worlds]
        for actions in (played, better, ())
    )
    return max(it.cost + it.error for it in (Verdict(better, (*map(sub, each, had),)) for each in others))


def judge(rules: Rules, position: Position[Any], played: Sequence[Action], care: Care) -> Verdict:
    """Of ``position`` it reads only the mover's view, so how things really fell can change nothing."""
    verdict = Verdict(_experts_choice(rules, position, played, care.effort))
    return judge_further(rules, position, played, verdict, care) if verdict.better else verdict


def judge_further(
    rules: Rules, position: Position[Any], played: Sequence[Action], verdict: Verdict, care: Care
) -> Verdict:
    """With the gaps in some more worlds. Both choices meet the same luck in each, so most of it cancels."""
    better, tried, depths = verdict.better, len(verdict.gaps), analysis_of(rules).study_depths
    numbers = range(tried, tried + care.worlds.stop)
    for number, world in zip(numbers, _worlds(rules, position, "study", numbers), strict=True):
        seed = f"study {rules.progress(position)} {number}"
        gained, had = (_outlook(rules, world, it, seed, depths) for it in (better, played))
        verdict = Verdict(better, (*verdict.gaps, gained - had))
        if len(verdict.gaps) - tried >= care.worlds.start and verdict.error <= care.precision:
            break
    return verdict


def luck(rules: Rules, position: Position[Any], played: Sequence[Action]) -> float:
    """How much more the mover's chances rose than they would have on average, with the same actions."""
    value, seat = analysis_of(rules).estimate.calibrated_value, position.to_act
    assert seat is not None
    real, *imagined = [
        value(_after(world, played), seat) - value(world, seat)
        for world in (position, *_worlds(rules, position, "luck", range(LUCK_WORLDS)))
    ]
    return real - fmean(imagined)


def _experts_choice(
    rules: Rules, position: Position[Any], played: Sequence[Action], effort: float
) -> tuple[Action, ...]:
    game, better = Game(rules, None, next(_worlds(rules, position, "expert", range(1)))), []
    for action in expert_turn(game, "review", effort):
        better.append(action)
        if not game.position.undoable:
            break
    same = sorted(action.index for action in better) == sorted(action.index for action in played)
    return () if same else tuple(better)


def _worlds(rules: Rules, position: Position[Any], label: str, numbers: range) -> Iterator[Position[Any]]:
    view = position.view(position.to_act)
    return (rules.sample(view, f"{label} {rules.progress(position)} {number}") for number in numbers)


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


def _outlook(
    rules: Rules, world: Position[Any], actions: Sequence[Action], seed: str, depths: Sequence[int]
) -> float:
    """The mean of the mover's chances at each of ``depths`` turns after the end of this one."""
    analysis, position, seat = analysis_of(rules), _after(world, actions), world.to_act
    assert seat is not None
    if turn_of(rules, position) == turn_of(rules, world):
        analysis.play_turn(position, Chance(seed, "rest of the turn"))
    values = []
    for depth in range(max(depths) + 1):
        if depth and not position.result:
            analysis.play_turn(position, Chance(seed, "turn", depth))
        if depth in depths:
            values.append(analysis.estimate.calibrated_value(position, seat))
    return fmean(values)
