"""Moving the guards: by a guard movement card, or by a new ruler."""

from threekeeps.games.kingskeep.rules.actions import DONE, LIFT, PLACE, KeepAction
from threekeeps.games.kingskeep.rules.board import (
    BOARD,
    INNER,
    JOINED,
    MIDDLE,
    OUTER,
    RINGS,
    mask_of,
    rotated,
    spaces_in,
)
from threekeeps.games.kingskeep.rules.cards import Guard, GuardCard
from threekeeps.games.kingskeep.rules.endgame import next_challenge
from threekeeps.games.kingskeep.rules.rounds import end_turn
from threekeeps.games.kingskeep.rules.state import State


def end_action(state: State) -> None:
    """Steps 4 and 5 of a turn."""
    if state.seat != state.token:
        end_turn(state)
        return
    state.guard_cards, state.undoable = state.guard_cards.turned(state.chance), False
    card = state.edition.guard_cards[state.guard_cards.used[-1]]
    if card.effect == "rotate":
        state.seniors = rotated(state.seniors, card.ring, card.step)
        state.apprentices = rotated(state.apprentices, card.ring, card.step)
        state.notes += ("guard_card", state.seat, card, False), ("rotate", state.seat, card.ring, card.step)
        end_turn(state)
        return
    if card.effect == "reinforce":
        seniors, apprentices = guards_to_return(state, card.spaces)
        state.notes.append(("guard_card", state.seat, card, not seniors | apprentices))
        if seniors or apprentices:
            reinforce(state, seniors, apprentices)
        end_turn(state)
        return
    state.phase = "return" if card.effect == "return" else "lift"
    if card.to_a_post:
        idle = not (empty_posts(state) and state.seniors | state.apprentices)
    else:
        idle = not (return_options(state) if card.effect == "return" else lift_options(state))
    state.notes.append(("guard_card", state.seat, card, idle))
    if idle:
        end_turn(state)


def card_in_play(state: State) -> GuardCard:
    return state.edition.guard_cards[state.guard_cards.used[-1]]


def returning_guard(state: State) -> Guard:
    return state.edition.senior if card_in_play(state).guard == "senior" else state.edition.apprentice


def guards_to_return(state: State, spaces: int) -> tuple[int, int]:
    """The empty posts among ``spaces`` that the bank can fill: the Seniors', then the Apprentices'."""
    empty, edition = spaces & ~(state.seniors | state.apprentices), state.edition
    red, blue = empty & edition.senior.posts, empty & edition.apprentice.posts
    return red and _filled(state, edition.senior, red), blue and _filled(state, edition.apprentice, blue)


def _filled(state: State, guard: Guard, posts: int) -> int:
    """If the bank runs short, the posts nearest the throne come first, lowest number first."""
    banked = state.in_bank(guard)
    if posts.bit_count() <= banked:
        return posts
    return mask_of([space for ring in (INNER, MIDDLE, OUTER) for space in spaces_in(posts & ring)][:banked])


def reinforce(state: State, seniors: int, apprentices: int) -> None:
    state.seniors |= seniors
    state.apprentices |= apprentices
    if seniors | apprentices:
        state.notes.append(("reinforce", state.seat, seniors, apprentices))


def _on_each(actions: tuple[KeepAction, ...], spaces: int) -> list[KeepAction]:
    """Ring by ring, since one ring's mask recurs far more often than the board's, and is cached."""
    return [actions[space] for ring in RINGS for space in spaces_in(spaces & ring)]


def empty_posts(state: State) -> int:
    edition = state.edition
    return (edition.senior.posts | edition.apprentice.posts) & ~(state.seniors | state.apprentices)


def return_options(state: State) -> list[KeepAction]:
    guard = returning_guard(state)
    if not state.in_bank(guard):
        return []
    rings = INNER if guard is state.edition.senior else OUTER | MIDDLE
    return [PLACE[space] for space in spaces_in(rings & ~(state.seniors | state.apprentices))]


def lift_options(state: State) -> list[KeepAction]:
    guards = state.seniors | state.apprentices
    if state.ruler is None and not card_in_play(state).to_a_post:
        return [LIFT[space] for space in spaces_in(guards) if JOINED[space] & ~guards]
    lifts = _on_each(LIFT, guards)
    return lifts if state.ruler is None else [*lifts, DONE]


def place_options(state: State) -> list[KeepAction]:
    assert state.lifted is not None
    if state.ruler is not None:
        reach = BOARD
    else:
        reach = empty_posts(state) if card_in_play(state).to_a_post else JOINED[state.lifted]
    return _on_each(PLACE, reach & ~(state.seniors | state.apprentices))


def lift(state: State, action: KeepAction) -> None:
    state.lifted, state.phase = action.space, "place"
    state.notes.append(("lift", state.seat, action.space, state.guard_at(action.space)))


def place(state: State, action: KeepAction) -> None:
    source, state.lifted = state.lifted, None
    if source is None:
        guard = returning_guard(state)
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
