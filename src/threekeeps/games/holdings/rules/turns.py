"""How a turn opens and ends."""

from threekeeps.games.holdings.rules import bag, muster, notes
from threekeeps.games.holdings.rules.state import State


def open_turn(state: State) -> None:
    own, edition = state.own, state.edition
    state.notes.append(notes.Opened(state.seat, state.round, edition.rounds))
    muster.count_down(state)
    state.steps = dict.fromkeys(own.soldiers, edition.steps)
    if state.round:
        shape = bag.draw(own, edition, state.chance)
        own.new = bag.new_tile(state, shape)
        state.notes.append(notes.Drew(state.seat, own.new, shape if shape != own.new.shape else None))
    else:
        own.new = bag.castle_tile(edition)
        state.notes.append(notes.Drew(state.seat, own.new))


def pass_turn(state: State) -> None:
    own = state.own
    if own.new:
        state.notes.append(notes.Discarded(state.seat, own.new))
        bag.use_up(own, state.edition)
    if state.seat and state.round == state.edition.rounds:
        _count_land(state)
        return
    state.round += state.seat
    state.seat = state.to_act = 1 - state.seat
    state.own, state.foe = state.foe, own
    state.built = state.undoable = False
    open_turn(state)


def _count_land(state: State) -> None:
    first, second = (holding.land.size for holding in state.holdings)
    winner = None if first == second else int(second > first)
    state.notes.append(notes.Tallied(winner, state.round, (first, second)))
    state.finish(winner, "land")
