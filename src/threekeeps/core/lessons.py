"""Tutorials: prepared positions played on the real rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from threekeeps.core.position import Json, Position


@dataclass(frozen=True)
class Step:
    """One scripted action. The learner, in seat 0, reads ``say`` and makes it. Other seats need no word."""

    action: Json
    say: str = ""


@dataclass(frozen=True)
class Lesson:
    """With ``steps`` the learner is led move by move; without, they play freely after reading ``intro``.

    Stored tables name their lesson, so a released lesson keeps its name, start and actions.
    """

    name: str
    title: str
    start: Callable[[], Position[Any]]
    intro: str
    farewell: str
    steps: tuple[Step, ...] = ()
