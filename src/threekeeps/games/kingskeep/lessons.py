"""The tutorial."""

from threekeeps.core.lessons import Lesson

LESSONS: tuple[Lesson, ...] = ()
