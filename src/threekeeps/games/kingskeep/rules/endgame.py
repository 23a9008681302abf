"""The end game: a new ruler, and a round of challenges."""

from threekeeps.games.kingskeep.rules.actions import ATTACK, DECLINE, DRAW_CARD, OPEN_CHEST, KeepAction
from threekeeps.games.kingskeep.rules.cards import CHEST, SPY
from threekeeps.games.kingskeep.rules.rounds import begin_turn, clear_table, mine, new_hand
from threekeeps.games.kingskeep.rules.state import State


def crown(state: State) -> None:
    """The acting seat has beaten the King."""
    state.garrison = state.edition.figures.garrison_in(state.round)
    clear_table(state)
    if state.ruler is not None:
        state.seats[state.ruler].out = True
    overthrown, state.ruler, state.face_up, state.weakness = state.ruler, state.seat, False, 0
    state.notes.append(("crown", state.seat, overthrown, state.throne))
    others = ((state.seat + step) % state.players for step in range(1, state.players))
    state.challengers = tuple(seat for seat in others if not state.seats[seat].out)
    if state.challengers:
        state.phase, state.moves_left = "lift", state.edition.figures.ruler_moves
        if state.edition.figures.lookout:
            state.lookout = state.roll()
            state.notes.append(("lookout", state.seat, state.challengers[0], state.lookout))
    else:
        state.end_game(state.ruler, "last_standing")


def next_challenge(state: State) -> None:
    if state.challengers:
        seat, state.challengers = state.challengers[0], state.challengers[1:]
        begin_turn(state, seat, "challenge")
    else:
        state.end_game(state.ruler, "outlasted")


def end_challenge(state: State) -> None:
    new_hand(state)
    next_challenge(state)


def challenge_options(state: State) -> list[KeepAction]:
    player, figures = state.seats[state.seat], state.edition.figures
    options = [OPEN_CHEST] if SPY in player.hand and CHEST in player.hand else []
    if (
        state.extra_cards < figures.extra_cards
        and player.wealth >= figures.extra_card_cost
        and (player.deck or player.discard)
    ):
        options.append(DRAW_CARD)
    if any(state.edition.strengths[card] for card in player.hand):
        options.append(ATTACK)
    options.append(DECLINE)
    return options


def draw_card(state: State, action: KeepAction) -> None:
    cost = state.edition.figures.extra_card_cost
    state.seats[state.seat].wealth -= cost
    state.extra_cards += 1
    state.notes.append(("draw_card", state.seat, cost))
    state.draw(state.seat, 1)
    mine(state)


def decline(state: State, action: KeepAction) -> None:
    state.lookout = None
    state.notes.append(("decline", state.seat))
    end_challenge(state)
