"""Tutorials."""

from threekeeps.core.lessons import Lesson

LESSONS: tuple[Lesson, ...] = ()
