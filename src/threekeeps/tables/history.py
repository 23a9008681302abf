"""A table's versions, their events, and who knows of each.

Under rules that hide actions, a caller's version counts only the changes that their seats were told of.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from threekeeps.core.game import Game
from threekeeps.core.position import Json, Viewer

Audience = frozenset[int] | None
"""The seats that know of a change, or None for everyone, spectators included."""


class History(NamedTuple):
    """The latest version, linked to those before it. Later moments share these links."""

    earlier: Optional["History"]
    notes: Sequence[Any]
    event: Json | None = None
    """The table's own event, if it has one."""
    undone: Optional["History"] = None
    audience: Audience = None
    version: int = 0
    """It counts hidden changes too, so it must not be shown."""
    hidden: Mapping[frozenset[int], int] = {}
    """For each audience, how many changes only it knows of."""

    def then(
        self,
        notes: Sequence[Any] = (),
        event: Json | None = None,
        undone: Optional["History"] = None,
        audience: Audience = None,
    ) -> "History":
        hidden = self.hidden
        if audience is not None:
            hidden = {**hidden, audience: hidden.get(audience, 0) + 1}
        return History(self, notes, event, undone, audience, self.version + 1, hidden)

    def version_for(self, seats: Sequence[int]) -> int:
        if not self.hidden:
            return self.version
        return self.version - sum(count for known, count in self.hidden.items() if known.isdisjoint(seats))

    def events(self, game: Game, viewer: Viewer, seats: Sequence[int], first: int) -> list[Json]:
        """The events from version ``first`` on, as the owner of these seats counts versions."""
        links = list(self.backwards(seats, first))
        return [event for link in reversed(links) for event in link.told(game, viewer, seats)]

    def backwards(self, seats: Sequence[int], first: int) -> Iterator["History"]:
        """The versions that these seats know of, from this one back to their ``first``."""
        link: History | None = self
        version = self.version_for(seats)
        while link and version >= first:
            if reaches(link.audience, seats):
                yield link
                version -= 1
            link = link.earlier

    def told(self, game: Game, viewer: Viewer, seats: Sequence[int]) -> list[Json]:
        """The events of this version alone."""
        events, version = game.tell(self.notes, viewer), self.version_for(seats)
        if self.event:
            undone = {"undone": self.undone.version_for(seats)} if self.undone else {}
            events.insert(0, self.event | undone)
        return [{**event, "version": version} for event in events]


def reaches(audience: Audience, seats: Sequence[int]) -> bool:
    return audience is None or not audience.isdisjoint(seats)


def audience_of(game: Game, actor: int) -> Audience:
    """Who knows of the action that ``actor`` has just played."""
    if not game.rules.hides_actions or game.to_act != actor or game.tell(game.notes, None):
        return None
    return frozenset(seat for seat in range(game.players) if seat == actor or game.tell(game.notes, seat))
