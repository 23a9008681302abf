"""How turns begin and end, and whose comes next."""

from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.wire import Phase


def begin_turn(state: State, seat: int, phase: Phase = "turn") -> None:
    state.seat = state.to_act = seat
    state.phase, state.undoable = phase, False
    state.notes.append((phase, seat))
    mine(state)


def mine(state: State) -> None:
    player, edition = state.seats[state.seat], state.edition
    miners, wealth, draws = tuple(filter(edition.miners.__contains__, player.hand)), 0, 0
    if not miners:
        return
    for name in miners:
        card = edition.cards[name]
        player.give_up(name)
        wealth += card.yields
        draws += card.draws
    player.wealth += wealth
    state.played += miners
    state.notes.append(("mine", state.seat, miners, wealth))
    if draws:
        state.draw(state.seat, draws)
        mine(state)


def clear_table(state: State) -> None:
    state.seats[state.seat].discard += state.played
    state.played = []
    state.bonus = state.extra_cards = 0


def new_hand(state: State) -> None:
    seat = state.seat
    player = state.seats[seat]
    state.notes.append(("discard", seat, tuple(player.hand)))
    player.discard += state.played + player.hand
    state.played, player.hand, player.known, player.fought = [], [], [], False
    state.bonus = state.extra_cards = 0
    state.draw(seat, state.edition.figures.hand)


def end_turn(state: State) -> None:
    new_hand(state)
    seat = (state.seat + 1) % state.players
    if seat != state.token:
        begin_turn(state, seat)
    elif state.round == state.edition.figures.last_round:
        state.end_game(None, "old_king")
    else:
        state.round += 1
        state.token = (seat + 1) % state.players
        state.notes.append(("round", state.token, state.round))
        begin_turn(state, state.token)
