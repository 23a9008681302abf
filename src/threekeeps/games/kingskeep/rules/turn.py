"""Steps 2 and 3 of a turn: Spies, treasures, and the actions that stay off the board."""

from operator import getitem

from threekeeps.games.kingskeep.rules.actions import ATTACK, CLEAR_GROUP, LEAVE, OPEN_CHEST, PASS, KeepAction
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY, Card, Treasure
from threekeeps.games.kingskeep.rules.guards import end_action
from threekeeps.games.kingskeep.rules.rounds import mine
from threekeeps.games.kingskeep.rules.state import State


def turn_options(state: State) -> list[KeepAction]:
    player, edition = state.seats[state.seat], state.edition
    hand, wealth, commit = player.hand, player.wealth, edition.commit
    options = []
    if SPY in hand:
        if CHEST in hand:
            options.append(OPEN_CHEST)
        if state.group:
            options.append(CLEAR_GROUP)
    strength, strengths = 0, edition.strengths
    for held in hand:
        strength += strengths[held]
        if (action := commit[held]) not in options:
            options.append(action)
    for to_beat, killing, cost, bribing in map(getitem, edition.offers, state.group):
        if strength > to_beat:
            options.append(killing)
        if wealth >= cost:
            options.append(bribing)
    if strength:
        options.append(ATTACK)
    options.append(PASS)
    return options


def last_treasure(state: State) -> Treasure:
    return state.edition.treasures[state.treasures.used[-1]]


def gift_options(state: State) -> list[KeepAction]:
    most, cards = last_treasure(state).free_card_up_to, state.edition.cards
    slots = [slot for slot, card in enumerate(state.group) if cards[card].cost <= most]
    return [*(state.edition.take[slot] for slot in slots), LEAVE]


def open_chest(state: State, action: KeepAction) -> None:
    player = state.seats[state.seat]
    _use_spy(state)
    player.give_up(CHEST)
    state.death.append(CHEST)
    state.treasures, state.undoable = state.treasures.turned(state.chance), False
    treasure = last_treasure(state)
    state.notes.append(("open_chest", state.seat, treasure))
    player.wealth += treasure.wealth
    state.bonus += treasure.strength
    if treasure.weakness:
        state.weaken_king(treasure.weakness)
    if treasure.draws:
        state.draw(state.seat, treasure.draws)
        mine(state)
    if treasure.free_card_up_to:
        state.phase = "gift"


def take(state: State, action: KeepAction) -> None:
    card = state.group.pop(action.slot)
    state.seats[state.seat].discard.append(card)
    state.notes.append(("take", state.seat, action.slot, card))
    state.deal_to_group(action.slot)
    _resume(state)


def leave(state: State, action: KeepAction) -> None:
    state.notes.append(("leave", state.seat))
    _resume(state)


def clear_group(state: State, action: KeepAction) -> None:
    _use_spy(state)
    state.notes.append(("clear_group", state.seat, tuple(state.group)))
    state.under += state.group
    state.group = []
    for slot in range(state.edition.figures.group):
        state.deal_to_group(slot)


def kill(state: State, action: KeepAction) -> None:
    card = state.edition.cards[state.group.pop(action.slot)]
    state.death.append(card.id)
    state.seats[state.seat].wealth += card.wealth
    state.notes.append(("kill", state.seat, action.slot, card.id, state.play_fighters(), card.wealth))
    state.deal_to_group(action.slot)
    end_action(state)


def dismissed_by(state: State, card: Card) -> int:
    """How many Single Mercenaries would leave the hand if this card were bribed."""
    return min(card.dismisses, state.seats[state.seat].hand.count(SINGLE_MERCENARY))


def bribe(state: State, action: KeepAction) -> None:
    player, card = state.seats[state.seat], state.edition.cards[state.group.pop(action.slot)]
    player.wealth -= card.cost
    player.discard.append(card.id)
    state.notes.append(("bribe", state.seat, action.slot, card.id, card.cost))
    if card.dismisses and (leaving := dismissed_by(state, card)):
        for _ in range(leaving):
            player.give_up(SINGLE_MERCENARY)
        state.death += [SINGLE_MERCENARY] * leaving
        state.notes.append(("dismiss", state.seat, (SINGLE_MERCENARY,) * leaving))
    state.deal_to_group(action.slot)
    end_action(state)


def commit(state: State, action: KeepAction) -> None:
    player, card = state.seats[state.seat], state.edition.cards[action.card]
    player.give_up(card.id)
    player.wealth += card.wealth
    state.death.append(card.id)
    state.notes.append(("commit", state.seat, card.id, card.wealth))
    end_action(state)


def take_no_action(state: State, action: KeepAction) -> None:
    state.notes.append(("pass", state.seat))
    end_action(state)


def _use_spy(state: State) -> None:
    state.seats[state.seat].give_up(SPY)
    state.played.append(SPY)


def _resume(state: State) -> None:
    state.phase = "turn" if state.ruler is None else "challenge"
