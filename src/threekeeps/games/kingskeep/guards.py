"""Moving the guards: by a guard movement card, or by a new ruler."""

from threekeeps.games.kingskeep.actions import DONE, LIFT, PLACE, KeepAction
from threekeeps.games.kingskeep.board import BOARD, INNER, JOINED, MIDDLE, OUTER, rotated, spaces_in
from threekeeps.games.kingskeep.cards import SENIOR, GuardCard
from threekeeps.games.kingskeep.endgame import next_challenge
from threekeeps.games.kingskeep.rounds import end_turn
from threekeeps.games.kingskeep.state import State


def end_action(state: State) -> None:
    """Steps 4 and 5 of a turn."""
    if state.seat != state.token:
        end_turn(state)
        return
    state.guard_cards, state.undoable = state.guard_cards.turned(state.chance), False
    card = card_in_play(state)
    if card.effect == "rotate":
        state.seniors = rotated(state.seniors, card.ring, card.step)
        state.apprentices = rotated(state.apprentices, card.ring, card.step)
        state.notes += ("guard_card", state.seat, card, False), ("rotate", state.seat, card.ring, card.step)
        end_turn(state)
        return
    state.phase = "return" if card.effect == "return" else "lift"
    idle = not (return_options(state) if card.effect == "return" else lift_options(state))
    state.notes.append(("guard_card", state.seat, card, idle))
    if idle:
        end_turn(state)


def card_in_play(state: State) -> GuardCard:
    return state.edition.guard_cards[state.guard_cards.used[-1]]


def return_options(state: State) -> list[KeepAction]:
    guard = card_in_play(state).guard
    if not state.in_bank(guard):
        return []
    rings = INNER if guard == SENIOR else OUTER | MIDDLE
    return [PLACE[space] for space in spaces_in(rings & ~(state.seniors | state.apprentices))]


def lift_options(state: State) -> list[KeepAction]:
    guards = state.seniors | state.apprentices
    if state.ruler is None:
        return [LIFT[space] for space in spaces_in(guards) if JOINED[space] & ~guards]
    return [*(LIFT[space] for space in spaces_in(guards)), DONE]


def place_options(state: State) -> list[KeepAction]:
    assert state.lifted is not None
    reach = JOINED[state.lifted] if state.ruler is None else BOARD
    return [PLACE[space] for space in spaces_in(reach & ~(state.seniors | state.apprentices))]


def lift(state: State, action: KeepAction) -> None:
    state.lifted, state.phase = action.space, "place"
    state.notes.append(("lift", state.seat, action.space, state.guard_at(action.space)))


def place(state: State, action: KeepAction) -> None:
    source, state.lifted = state.lifted, None
    if source is None:
        guard = card_in_play(state).guard
    else:
        guard = state.guard_at(source)
        state.toggle_guard(guard, source)
    state.toggle_guard(guard, action.space)
    state.notes.append(("place", state.seat, source, action.space, guard))
    if state.ruler is None:
        end_turn(state)
        return
    state.moves_left -= 1
    if state.moves_left:
        state.phase = "lift"
    else:
        next_challenge(state)


def done(state: State, action: KeepAction) -> None:
    state.moves_left = 0
    state.notes.append(("done", state.seat))
    next_challenge(state)
