"""What some actions would do, read from playing them on a copy, and the marks that show it."""

from collections.abc import Iterable
from typing import Any

from threekeeps.games.kingskeep import wire
from threekeeps.games.kingskeep.rules.actions import KeepAction
from threekeeps.games.kingskeep.rules.board import NAMES
from threekeeps.games.kingskeep.view.position import KeepPosition

Note = tuple[Any, ...]


def notes_of(position: KeepPosition, actions: Iterable[KeepAction]) -> list[Note]:
    """Up to the first action that is not legal, since a plan's dice may have been guesses."""
    trial = position.copy()
    for action in actions:
        if action not in trial.legal_actions():
            break
        trial.play(action)
    return trial.notes


def first_note(notes: Iterable[Note], kind: str) -> Note | None:
    return next((note for note in notes if note[0] == kind), None)


def marks_of(position: KeepPosition, notes: Iterable[Note] = (), slots: Iterable[int] = ()) -> wire.Marks:
    """The route of the acting seat's army, the guards that it fells or moves, and ``slots`` of the group."""
    marks: wire.Marks = {
        "path": [],
        "felled": [],
        "moves": [],
        "slots": [slot for slot in slots if slot >= 0],
    }
    for kind, seat, *facts in notes:
        if seat != position.seat or kind in ("turn", "challenge"):
            break
        if kind in ("enter", "move"):
            marks["path"].append(NAMES[facts[-1]])
        elif kind in ("shoot", "defeat"):
            marks["felled"].append(NAMES[facts[0]])
        elif kind == "place":
            marks["moves"].append([NAMES[space] for space in facts[:2] if space is not None])
        elif kind in ("crown", "guard_card"):
            break
    return marks
