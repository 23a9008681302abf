"""Every action of Till Dawn."""

from collections.abc import Mapping

from threekeeps.core.actions import Action, ActionTable, FieldValue
from threekeeps.core.errors import brief
from threekeeps.games.dawn.night.yard import NAMES, PIECE_KINDS, TILE_NAMED, TILES


class DawnAction(Action):
    __slots__ = ()

    @property
    def tile(self) -> int:
        return TILE_NAMED[self["at"]]


class _Table(ActionTable[DawnAction]):
    def fault(self, given: Mapping[str, FieldValue]) -> str:
        if given.get("type") in ("place", "take_back") and given.get("at", NAMES[0]) not in TILE_NAMED:
            return f"The tile {brief(given['at'])} is off the yard. Tiles run from a1 to i9, in lower case."
        if given.get("type") == "place" and given.get("kind", PIECE_KINDS[0]) not in PIECE_KINDS:
            return (
                f"There is no piece called {brief(given['kind'])}. The kinds are: {', '.join(PIECE_KINDS)}."
            )
        return super().fault(given)


# The courtyard has its actions too, never legal, so that trying one is answered with the rule.
PLACE = {
    kind: tuple(DawnAction("place", kind=kind, at=NAMES[tile]) for tile in TILES) for kind in PIECE_KINDS
}
TAKE_BACK = tuple(DawnAction("take_back", at=NAMES[tile]) for tile in TILES)
HINT = DawnAction("hint")
HOLD = DawnAction("hold")

ACTIONS = _Table([*(action for kind in PIECE_KINDS for action in PLACE[kind]), *TAKE_BACK, HINT, HOLD])
