"""Notes of what happened, worded for one viewer."""

from collections.abc import Callable
from typing import Any

from threekeeps.core.position import Json, Viewer
from threekeeps.core.words import counted
from threekeeps.games.holdings import notes
from threekeeps.games.holdings.editions import CASTLE, ROUNDS
from threekeeps.games.holdings.grid import NAME, names_of
from threekeeps.games.holdings.shapes import WORD
from threekeeps.games.holdings.view import buildings_json, is_owner, loose_json, pieces_json, tiles_json


def tell(note: Any, viewer: Viewer) -> Json | None:
    secret = isinstance(note, notes.Drew | notes.Discarded) or getattr(note, "fogged", False)
    if not secret or is_owner(viewer, note.seat):
        kind, text, fields = _WORDINGS[type(note)](note)
    elif isinstance(note, notes.Laid):
        kind, text, fields = "grow", f"@'s land grows to {note.land} cells.", {"land": note.land}
    else:
        return None
    return {"type": kind, "text": text.replace("@", f"{{{note.seat}}}"), "seat": note.seat, **fields}


# An event's type, its text with @ for the one who acts, and its other fields.
_Wording = tuple[str, str, Json]


def _a(shape: str) -> str:
    return f"{'an' if shape[0] == 'e' else 'a'} {WORD[shape]}"


def _aim(note: notes.Moved | notes.Struck | notes.Claimed | notes.Conquered) -> Json:
    return {"from": NAME[note.at], "to": NAME[note.to]}


def _opened(note: notes.Opened) -> _Wording:
    text = (
        f"Round {note.round} of {ROUNDS}: @'s turn." if note.round else "@ chooses where the castle stands."
    )
    return "turn", text, {"round": note.round}


def _mustered(note: notes.Mustered) -> _Wording:
    fields = {"kind": note.kind, "at": NAME[note.at], "building": NAME[note.building]}
    return "muster", f"@ musters a {note.kind.title()} on {NAME[note.at]}.", fields


def _drew(note: notes.Drew) -> _Wording:
    text = "@ takes up the castle tile." if note.tile.buildings else f"@ draws {_a(note.tile.shape)}."
    return "draw", text, {"tile": loose_json(note.tile)}


def _discarded(note: notes.Discarded) -> _Wording:
    return "discard", f"@ discards {_a(note.tile.shape)} that fits nowhere.", {"tile": loose_json(note.tile)}


def _laid(note: notes.Laid) -> _Wording:
    kinds = [building.kind for _, building in note.buildings]
    if kinds == [CASTLE]:
        what = "the castle tile"
    elif note.captured is None:
        what = _a(note.tile.shape)
    else:
        what = f"a captured {WORD[note.tile.shape]}" + (f" with its {' and '.join(kinds)}" if kinds else "")
    [tile] = tiles_json([note.tile])
    fields = {"tile": tile, "buildings": buildings_json(note.buildings), "captured": note.captured}
    return "lay", f"@ lays {what} on {tile['at']}.", fields


def _joined(note: notes.Joined) -> _Wording:
    holdings = [pieces_json(holding, dict(note.steps)) for holding in note.holdings]
    return (
        "join",
        "The holdings touch, and the fog lifts.",
        {"cells": names_of(note.cells), "holdings": holdings},
    )


def _built(note: notes.Built) -> _Wording:
    [building] = buildings_json([(note.at, note.building)])
    return "build", f"@ builds a {note.building.kind} on {NAME[note.at]}.", {"building": building}


def _moved(note: notes.Moved) -> _Wording:
    through = None if note.through is None else NAME[note.through]
    text = f"@'s {note.kind.title()} moves from {NAME[note.at]} to {NAME[note.to]}."
    return "move", text, {"kind": note.kind, **_aim(note), "through": through, "steps": note.steps}


def _struck(note: notes.Struck) -> _Wording:
    (outcome, target, health), where = note.blow, NAME[note.to]
    deed = {
        "kill": f"kills the {target.title()} on {where}",
        "trade": f"strikes the {target.title()} on {where}, and both fall",
        "damage": f"batters the {target} on {where}, which has {health} health left",
        "break": f"breaks the {target} on {where}",
    }[outcome]
    fields = {"kind": note.kind, **_aim(note), **note.blow._asdict(), "steps": note.steps}
    return "strike", f"@'s {note.kind.title()} {deed}.", fields


def _claimed(note: notes.Claimed) -> _Wording:
    cut = note.cut
    tile, *severed = tiles_json(cut.tiles)
    text = f"@ claims the {WORD[tile['shape']]} on {NAME[note.to]}"
    if severed:
        text += f" and severs {counted(len(severed), 'more tile')}: {cut.cells.bit_count()} cells"
        text += f" and {counted(len(cut.buildings), 'building')} in all" if cut.buildings else " in all"
    for seat in range(2):
        if lost := sum(owner == seat for owner, _, _ in cut.lost):
            text += f". {{{seat}}} loses {counted(lost, 'soldier')}"
    fields = {
        **_aim(note),
        "tile": tile,
        "severed": severed,
        "buildings": buildings_json(cut.buildings),
        "lost": [{"seat": seat, "kind": kind, "at": NAME[cell]} for seat, cell, kind in cut.lost],
        "captured": [loose_json(loose) for loose in cut.captured],
    }
    return "claim", text + ".", fields


def _conquered(note: notes.Conquered) -> _Wording:
    return (
        "conquest",
        "@ claims the castle tile, and wins.",
        {**_aim(note), "tile": tiles_json([note.tile])[0]},
    )


def _tallied(note: notes.Tallied) -> _Wording:
    less, more = sorted(note.land)
    ending = f"a draw, at {more} cells each" if note.seat is None else f"@ wins by {more} cells to {less}"
    return "tally", f"Round {ROUNDS} is over: {ending}.", {"land": list(note.land)}


_WORDINGS: dict[type, Callable[[Any], _Wording]] = {
    notes.Opened: _opened,
    notes.Mustered: _mustered,
    notes.Drew: _drew,
    notes.Discarded: _discarded,
    notes.Laid: _laid,
    notes.Joined: _joined,
    notes.Built: _built,
    notes.Moved: _moved,
    notes.Struck: _struck,
    notes.Claimed: _claimed,
    notes.Conquered: _conquered,
    notes.Tallied: _tallied,
}
