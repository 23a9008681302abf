"""The rule that forbids an action, in a player's words, and from no more than that player can see."""

from collections.abc import Callable

from threekeeps.core.words import counted, listed
from threekeeps.games.holdings.rules import muster
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.buildings import has_slots, price, slots_needed
from threekeeps.games.holdings.rules.editions import CLAIMER
from threekeeps.games.holdings.rules.grid import BIT, NAME, STRIDE, TOUCHING
from threekeeps.games.holdings.rules.land import Tile, place
from threekeeps.games.holdings.rules.laying import in_hand, lays
from threekeeps.games.holdings.rules.shapes import OFFSETS, WORD
from threekeeps.games.holdings.rules.soldiers import PASSING_STEPS
from threekeeps.games.holdings.rules.state import State


def why_not(state: State, action: HoldingsAction) -> str:
    if action.type != "lay" and not state.round:
        return "Lay your castle tile first."
    if action.type != "lay" and state.picked is not None:
        return "Lay the captured tile that you picked up first."
    if action.type in ("move", "strike", "claim"):
        if action.at not in state.own.soldiers:
            return f"You have no soldier on {NAME[action.at]}."
        if action.at not in state.steps and not (action.type == "claim" and state.edition.free_claim):
            kind = state.own.soldiers[action.at].title()
            if state.edition.move_or_strike:
                return f"That {kind} has had its turn: a soldier either walks or strikes once."
            return f"That {kind} has spent its {state.edition.steps} steps this turn."
    return _REASONS[action.type](state, action)


def misfit(state: State, shape: str, at: int, turn: int) -> str | None:
    """Why the acting seat may not lay a tile of this shape there, or None if it fits."""
    edition = state.edition
    row, column = divmod(at, STRIDE)
    for east, south in OFFSETS[shape][turn]:
        if not (0 <= column + east < edition.columns and 0 <= row + south < edition.rows):
            return "A tile must lie wholly on the board."
    cells = place(shape, (), at, turn).mask
    room, contact = state.ground()
    if not state.round and cells & ~room:
        side = ("western", "eastern")[state.seat]
        return f"Your castle tile must lie within the {edition.home_columns[state.seat]} {side} columns."
    if cells & ~room:
        return "A tile goes on empty cells only."
    return None if cells & contact else "A tile must touch your own land along an edge."


def _lay(state: State, action: HoldingsAction) -> str:
    tile = in_hand(state)
    reason = tile and misfit(state, tile.shape, action.at, action["turn"])
    return reason or "You have laid this turn's new tile. To lay a captured tile, pick it up first."


def _pick(state: State, action: HoldingsAction) -> str:
    captured = state.own.captured
    if action["tile"] >= len(captured):
        return "You hold no such captured tile."
    return f"That {WORD[captured[action['tile']].shape]} fits nowhere beside your land."


def _build(state: State, action: HoldingsAction) -> str:
    own, edition, kind = state.own, state.edition, action["kind"]
    if not BIT[action.at] & own.land.slots:
        return "A building goes on a slot of your own land."
    if action.at in own.buildings:
        return "That slot already has a building."
    if state.built:
        return "You may build only once a turn."
    if not has_slots(own, edition):
        needed, slots = slots_needed(own, edition), own.land.slots.bit_count()
        return f"Your next building needs {counted(needed, 'slot')} on your land, and you have {slots}."
    if (cost := price(own, kind, edition)) > own.savings:
        which = "Another" if cost > edition.buildings[kind].cost else "A"
        return f"{which} {kind} costs {counted(cost, 'saved slot')}, and you have {own.savings}."
    return "You cannot build where an enemy stands."


def _muster(state: State, action: HoldingsAction) -> str:
    own = state.own
    if not (building := own.buildings.get(action.at)):
        return f"You have no building on {NAME[action.at]}."
    if action.at in own.homes.values():
        soldier = state.edition.buildings[building.kind].musters.title()
        return f"That {building.kind} keeps one soldier at a time, and its {soldier} still lives."
    if building.due:
        return f"That {building.kind} is ready in {counted(building.due, 'turn')}."
    if action.to not in own.land.tile_at[action.at].cells:
        return "A soldier musters on its building's own tile."
    return "A cell holds only one soldier."


def _move(state: State, action: HoldingsAction) -> str:
    own, foe, to = state.own, state.foe, action.to
    if to not in TOUCHING[action.at]:
        if not any(cell in own.soldiers and to in TOUCHING[cell] for cell in TOUCHING[action.at]):
            return "A move is to a touching cell, or through a friend to the cell beyond."
        if state.steps[action.at] < PASSING_STEPS:
            return f"Passing through a friend takes {PASSING_STEPS} steps."
    # The cell touches one of the mover's soldiers, so the fog does not hide what is on it.
    if to in own.soldiers:
        return "A cell holds only one soldier."
    if to in foe.soldiers or to in foe.buildings:
        return f"An enemy {'soldier' if to in foe.soldiers else 'building'} blocks the way."
    return "Soldiers walk on laid tiles only."


def _strike(state: State, action: HoldingsAction) -> str:
    if state.steps[action.at] < state.edition.strike_steps:
        return "A soldier moves or strikes in a turn, and this one has moved."
    enemy = state.foe.soldiers.get(action.to)
    if enemy:
        return (
            f"A {state.own.soldiers[action.at].title()} cannot strike a {enemy.title()}, which outranks it."
        )
    if action.to in state.foe.buildings:
        return "Only a Ram damages buildings."
    return f"There is no enemy on {NAME[action.to]} to strike."


def _claim(state: State, action: HoldingsAction) -> str:
    if state.own.soldiers[action.at] != CLAIMER:
        return "Only a Claimer can claim a tile."
    tile = state.foe.land.tile_at.get(action.to)
    if tile is None:
        return f"There is no enemy tile on {NAME[action.to]} to claim."
    if action.at in tile.cells and not state.edition.free_claim:
        return "A Claimer must stand outside the tile that it claims."
    if any(cell in state.foe.buildings for cell in tile.cells):
        return "A tile with a building on it cannot be claimed: a Ram must break the building first."
    if state.foe.soldiers.keys().isdisjoint(tile.cells):
        return in_the_way(state, action.at, tile)[1]
    return "A tile cannot be claimed while any soldier stands on it."


def in_the_way(state: State, claimer: int, tile: Tile) -> tuple[list[int], str]:
    """The cells of a Claimer's friends on a tile, and a sentence that says that they prevent its claim."""
    friends = sorted(cell for cell in tile.cells if cell in state.own.soldiers and cell != claimer)
    named = listed(f"{state.own.soldiers[cell].title()} on {NAME[cell]}" for cell in friends)
    return friends, f"A tile cannot be claimed while any soldier stands on it, even your own {named}."


def _end(state: State, action: HoldingsAction) -> str:
    if state.own.new and lays(state, state.own.new.shape):
        return "Your new tile fits somewhere, so you must lay it before the turn ends."
    cell = muster.musters(state)[0].at
    kind = state.own.buildings[cell].kind
    return f"Your {kind} on {NAME[cell]} is ready, so you must muster its soldier before the turn ends."


_REASONS: dict[str, Callable[[State, HoldingsAction], str]] = {
    "lay": _lay,
    "pick": _pick,
    "build": _build,
    "muster": _muster,
    "move": _move,
    "strike": _strike,
    "claim": _claim,
    "end": _end,
}
