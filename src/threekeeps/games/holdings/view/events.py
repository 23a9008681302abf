"""Notes of what happened, worded for one viewer."""

from collections.abc import Callable
from typing import Any, Literal

from threekeeps.core.position import Viewer
from threekeeps.core.words import counted, listed
from threekeeps.games.holdings import wire
from threekeeps.games.holdings.rules import notes
from threekeeps.games.holdings.rules.editions import CASTLE, Edition
from threekeeps.games.holdings.rules.grid import BIT, NAME, names_of
from threekeeps.games.holdings.rules.shapes import WORD
from threekeeps.games.holdings.view.view import (
    buildings_json,
    is_owner,
    loose_json,
    pieces_json,
    soldiers_json,
    tiles_json,
)


def tell(edition: Edition, note: Any, viewer: Viewer) -> wire.Event | None:
    if not is_owner(viewer, note.seat):
        if isinstance(note, notes.Moved) and note.fog:
            return _glimpsed(note)
        if isinstance(note, notes.Laid) and note.fogged:
            return _grew(note, edition)
        if isinstance(note, notes.Drew | notes.Discarded) or getattr(note, "fogged", False):
            return None
    return _WORDINGS[type(note)](note)


def _who(seat: int) -> str:
    """What stands for a seat's name in an event's text."""
    return f"{{{seat}}}"


def _by(seat: int, text: str) -> wire.SeatEvent:
    """``@`` in the text is the seat's name."""
    return {"text": text.replace("@", _who(seat)), "seat": seat}


def _a(shape: str) -> str:
    return f"{'an' if shape[0] == 'e' else 'a'} {WORD[shape]}"


def _aim(note: notes.Moved | notes.Struck | notes.Claimed | notes.Conquered) -> wire.Aim:
    return {"from": NAME[note.at], "to": NAME[note.to]}


def _opened(note: notes.Opened) -> wire.TurnEvent:
    text = (
        f"Round {note.round} of {note.rounds}: @'s turn."
        if note.round
        else "@ chooses where the castle stands."
    )
    return {"type": "turn", **_by(note.seat, text), "round": note.round}


def _mustered(note: notes.Mustered) -> wire.MusterEvent:
    at, said = NAME[note.at], _by(note.seat, f"@ musters a {note.kind.title()} on {NAME[note.at]}.")
    return {"type": "muster", **said, "kind": note.kind, "at": at, "building": NAME[note.building]}


def _in_hand(
    kind: Literal["draw", "discard"], note: notes.Drew | notes.Discarded, text: str
) -> wire.HandEvent:
    text = _by(note.seat, text)["text"]
    return {"type": kind, "text": text, "seat": note.seat, "tile": loose_json(note.tile)}


def _drew(note: notes.Drew) -> wire.HandEvent:
    if note.tile.buildings:
        return _in_hand("draw", note, "@ takes up the castle tile.")
    if not note.instead_of:
        return _in_hand("draw", note, f"@ draws {_a(note.tile.shape)}.")
    event = _in_hand("draw", note, f"@ draws {_a(note.tile.shape)}, as {_a(note.instead_of)} fits nowhere.")
    event["instead_of"] = note.instead_of
    return event


def _discarded(note: notes.Discarded) -> wire.HandEvent:
    return _in_hand("discard", note, f"@ discards {_a(note.tile.shape)} that fits nowhere.")


def _laid(note: notes.Laid) -> wire.LayEvent:
    kinds = [building.kind for _, building in note.buildings]
    if kinds == [CASTLE]:
        what = "the castle tile"
    elif note.captured is None:
        what = _a(note.tile.shape)
    else:
        what = f"a captured {WORD[note.tile.shape]}" + (f" with its {' and '.join(kinds)}" if kinds else "")
    [tile] = tiles_json([note.tile])
    return {
        "type": "lay",
        **_by(note.seat, f"@ lays {what} on {tile['at']}."),
        "tile": tile,
        "buildings": buildings_json(note.buildings),
        "captured": note.captured,
    }


def _grew(note: notes.Laid, edition: Edition) -> wire.GrowEvent:
    text = f"{_who(note.seat)}'s land grows to {note.land} cells."
    event: wire.GrowEvent = {"type": "grow", "text": text, "seat": note.seat, "land": note.land}
    if edition.lasting_fog:
        event["cells"] = names_of(note.tile.mask)
    return event


def _joined(note: notes.Joined) -> wire.JoinEvent:
    return {
        "type": "join",
        **_by(note.seat, "The holdings touch, and the fog lifts."),
        "cells": names_of(note.cells),
        "holdings": [pieces_json(holding, dict(note.steps)) for holding in note.holdings],
    }


def _reached(note: notes.Reached) -> wire.ReachEvent:
    tiles = listed(f"the {WORD[tile.shape]} on {tile.names[0]}" for tile in note.tiles)
    found = [f"a {it.kind}" for _, it in note.buildings] + [f"a {kind.title()}" for _, kind in note.soldiers]
    return {
        "type": "reach",
        **_by(
            note.seat, f"@ reaches {tiles}, and finds {listed(found)}." if found else f"@ reaches {tiles}."
        ),
        "tiles": tiles_json(note.tiles),
        "buildings": buildings_json(note.buildings),
        "soldiers": soldiers_json(note.soldiers, {}),
    }


def _built(note: notes.Built) -> wire.BuildEvent:
    [building] = buildings_json([(note.at, note.building)])
    said = _by(note.seat, f"@ builds a {note.building.kind} on {NAME[note.at]}.")
    return {"type": "build", **said, "building": building}


def _moved(note: notes.Moved) -> wire.MoveEvent:
    return {
        "type": "move",
        **_by(note.seat, f"@'s {note.kind.title()} moves from {NAME[note.at]} to {NAME[note.to]}."),
        "kind": note.kind,
        **_aim(note),
        "through": None if note.through is None else NAME[note.through],
        "steps": note.steps,
    }


def _glimpsed(note: notes.Moved) -> wire.Event | None:
    """A move as others see it: only the cells that are out of the fog."""
    seat, fog, kind = note.seat, note.fog, note.kind
    if BIT[note.at] & fog and BIT[note.to] & fog:
        return None
    if BIT[note.at] & fog:
        said = _by(seat, f"@'s {kind.title()} steps out of the fog on {NAME[note.to]}.")
        return {"type": "emerge", **said, "kind": kind, "at": NAME[note.to], "steps": note.steps}
    if BIT[note.to] & fog:
        said = _by(seat, f"@'s {kind.title()} steps from {NAME[note.at]} into the fog.")
        return {"type": "vanish", **said, "kind": kind, "at": NAME[note.at]}
    return _moved(
        note._replace(through=None) if note.through is not None and BIT[note.through] & fog else note
    )


def _struck(note: notes.Struck) -> wire.StrikeEvent:
    (outcome, target, health), where = note.blow, NAME[note.to]
    does = {
        "kill": f"kills the {target.title()} on {where}",
        "trade": f"strikes the {target.title()} on {where}, and both fall",
        "damage": f"batters the {target} on {where}, which has {health} health left",
        "break": f"breaks the {target} on {where}",
    }[outcome]
    return {
        "type": "strike",
        **_by(note.seat, f"@'s {note.kind.title()} {does}."),
        "kind": note.kind,
        **_aim(note),
        "outcome": outcome,
        "target": target,
        "health": health,
        "steps": note.steps,
    }


def _claimed(note: notes.Claimed) -> wire.ClaimEvent:
    cut = note.cut
    tile, *severed = tiles_json(cut.tiles)
    text, cells = f"@ claims the {WORD[tile['shape']]} on {NAME[note.to]}", cut.cells.bit_count()
    if cells > sum(len(each.cells) for each in cut.tiles):  # A forecast, which lists no tile under the fog.
        text += f" and severs land in the fog: {cells} cells in all"
    elif severed:
        text += f" and severs {counted(len(severed), 'more tile')}: {cells} cells"
        text += f" and {counted(len(cut.buildings), 'building')} in all" if cut.buildings else " in all"
    for seat in range(2):
        if lost := sum(owner == seat for owner, _, _ in cut.lost):
            text += f". {_who(seat)} loses {counted(lost, 'soldier')}"
    return {
        "type": "claim",
        **_by(note.seat, text + "."),
        **_aim(note),
        "tile": tile,
        "severed": severed,
        "buildings": buildings_json(cut.buildings),
        "lost": [{"seat": seat, "kind": kind, "at": NAME[cell]} for seat, cell, kind in cut.lost],
        "captured": [loose_json(loose) for loose in cut.captured],
        "limb": names_of(cut.cells),
        "grey": names_of(cut.grey),
    }


def _conquered(note: notes.Conquered) -> wire.ConquestEvent:
    said = _by(note.seat, "@ claims the castle tile, and wins.")
    return {"type": "conquest", **said, **_aim(note), "tile": tiles_json([note.tile])[0]}


def _tallied(note: notes.Tallied) -> wire.TallyEvent:
    less, more = sorted(note.land)
    if note.seat is None:
        ending = f"a draw, at {more} cells each"
    else:
        ending = f"{_who(note.seat)} wins by {more} cells to {less}"
    text = f"Round {note.round} is over: {ending}."
    return {"type": "tally", "text": text, "seat": note.seat, "land": list(note.land)}


def outcome(note: notes.Moved | notes.Struck | notes.Claimed | notes.Conquered) -> wire.Outcome:
    """The event of a soldier's action, as its owner is told it."""
    return _OUTCOMES[type(note)](note)


_OUTCOMES: dict[type, Callable[[Any], wire.Outcome]] = {
    notes.Moved: _moved,
    notes.Struck: _struck,
    notes.Claimed: _claimed,
    notes.Conquered: _conquered,
}
_WORDINGS: dict[type, Callable[[Any], wire.Event]] = {
    notes.Opened: _opened,
    notes.Mustered: _mustered,
    notes.Drew: _drew,
    notes.Discarded: _discarded,
    notes.Laid: _laid,
    notes.Joined: _joined,
    notes.Reached: _reached,
    notes.Built: _built,
    notes.Tallied: _tallied,
    **_OUTCOMES,
}
