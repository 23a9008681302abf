"""A game with all its editions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.modes import Mode, Played, Route
from threekeeps.core.position import Json, TypedJson
from threekeeps.core.rules import Rules
from threekeeps.core.words import listed


@dataclass(frozen=True)
class GameType:
    """A game's package offers one of these, as ``GAME``."""

    editions: tuple[Rules, ...]
    """Oldest first. Every one stays playable."""
    default_edition: Callable[[Json], int] = lambda options: 1
    """The edition of a new game that names none, given its options. Raises BadInput."""
    modes: tuple[Mode, ...] = ()
    """A solo game's modes, the default first. A game with none is played in matches."""
    routes: tuple[Route, ...] = ()
    statistics: Callable[[Sequence[Played], str], TypedJson] | None = None
    """A player's record, given their tables of this game, oldest first, and today's date."""
    score_text: Callable[[int], str] = str
    """A result's score in words."""

    @property
    def newest(self) -> Rules:
        return self.editions[-1]

    def rules(self, edition: object = None, options: Json | None = None) -> Rules:
        """The rules of an edition or, if none is named, those for a new game with these options."""
        if edition is None:
            edition = self.default_edition(options or {})
        for rules in self.editions:
            if type(edition) is int and rules.edition == edition:
                return rules
        known = listed(str(rules.edition) for rules in self.editions)
        raise BadInput(
            f"{self.newest.title} has no edition {brief(edition)}. Its editions are: {known}.",
            "no_such_edition",
        )
