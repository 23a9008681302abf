"""An attack on the kingdom, from the entry roll to the King."""

from threekeeps.games.kingskeep.rules.actions import (
    DEFEAT,
    ENTER,
    FIGHT,
    MOVE,
    PAY,
    REROLL,
    SHOOT,
    KeepAction,
)
from threekeeps.games.kingskeep.rules.battle import (
    guard_totals,
    king_strength,
    strength_against,
    strength_left,
)
from threekeeps.games.kingskeep.rules.board import (
    BOARD,
    ENTRIES,
    INWARD,
    RING_SIZE,
    SIDEWAYS,
    SIGHT,
    spaces_in,
)
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY
from threekeeps.games.kingskeep.rules.endgame import crown, end_challenge
from threekeeps.games.kingskeep.rules.guards import end_action, guards_to_return, reinforce
from threekeeps.games.kingskeep.rules.state import Attack, State


def under_way(state: State) -> Attack:
    assert state.attack is not None
    return state.attack


def watchers(state: State) -> int:
    """The guards that see the army."""
    attack = state.attack
    assert attack is not None
    return SIGHT[attack.path[-1]] & (state.seniors | state.apprentices)


def open_steps(state: State) -> int:
    attack = state.attack
    assert attack is not None
    here, blocked = attack.path[-1], state.seniors | state.apprentices | attack.entered
    return (INWARD[here] if attack.sidesteps == 0 else INWARD[here] | SIDEWAYS[here]) & ~blocked


def entry_options(state: State) -> list[KeepAction]:
    attack = under_way(state)
    options = [ENTER[space] for space in ENTRIES[attack.roll]]
    return [*options, REROLL] if attack.rerolls else options


def battle_options(state: State) -> list[KeepAction]:
    attack = under_way(state)
    if not attack.shots and not attack.volleys:
        return [FIGHT]
    targets = (state.apprentices if attack.shots else 0) | (state.seniors if attack.volleys else 0)
    return [FIGHT, *[SHOOT[space] for space in spaces_in(watchers(state) & targets)]]


def victory_options(state: State) -> list[KeepAction]:
    return [DEFEAT[space] for space in spaces_in(watchers(state))]


def march_options(state: State) -> list[KeepAction]:
    options = [MOVE[space] for space in spaces_in(open_steps(state))]
    return options + battle_options(state) if _in_inner_ring(state) else options


def retreat_options(state: State) -> list[KeepAction]:
    sacrifice = state.edition.sacrifice
    options = [sacrifice[card] for card in dict.fromkeys(under_way(state).army.cards)]
    can_pay = state.seats[state.seat].wealth >= state.edition.figures.retreat_cost
    return [PAY, *options] if can_pay else options


def begin_attack(state: State, action: KeepAction) -> None:
    army = state.army_in_hand(state.seat)
    if called := len(army.cards) - len(state.play_fighters()):
        for _ in range(called):
            state.seats[state.seat].discard.remove(SINGLE_MERCENARY)
        state.played += [SINGLE_MERCENARY] * called
        state.notes.append(("call", state.seat, (SINGLE_MERCENARY,) * called))
    sidesteps, sighted, state.lookout = state.edition.figures.sidesteps, state.lookout, None
    roll = state.roll() if sighted is None else sighted
    state.undoable = False
    state.attack = Attack(army, army.strength, army.rerolls, army.shots, army.volleys, sidesteps, roll)
    state.phase = "entry"
    state.notes.append(("attack", state.seat, army.cards, army.strength))
    state.notes.append(("entry_roll", state.seat, roll, False, sighted is not None))


def reroll(state: State, action: KeepAction) -> None:
    attack = under_way(state)
    attack.rerolls -= 1
    attack.roll = state.roll()
    state.notes.append(("entry_roll", state.seat, attack.roll, True))


def step(state: State, action: KeepAction) -> None:
    attack = under_way(state)
    if attack.path:
        state.notes.append(("move", state.seat, attack.path[-1], action.space))
        if attack.sidesteps and not INWARD[attack.path[-1]] >> action.space & 1:
            attack.sidesteps -= 1
    else:
        state.notes.append(("enter", state.seat, action.space))
    attack.path += (action.space,)
    attack.entered |= 1 << action.space
    _before_battle(state)


def shoot(state: State, action: KeepAction) -> None:
    if state.seniors >> action.space & 1:
        under_way(state).volleys -= 1
    else:
        under_way(state).shots -= 1
    _send_to_bank(state, action)
    _before_battle(state)


def fight(state: State, action: KeepAction) -> None:
    attack = under_way(state)
    space, strength = attack.path[-1], attack.strength
    red, blue = state.seniors & SIGHT[space], state.apprentices & SIGHT[space]
    odd, even = guard_totals(attack.army, red.bit_count(), blue.bit_count())
    roll = None if odd == even else state.roll()
    total = odd if roll and roll % 2 else even
    left = strength_left(attack.army, strength, total)
    state.notes.append(("battle", state.seat, space, red | blue, roll, total, strength, left))
    if left is not None:
        attack.strength = left
        attack.wins += 1
        state.phase = "victory"
    elif attack.army.free_retreat:
        _retreat(state, 0, None)
    else:
        state.phase = "retreat"


def defeat(state: State, action: KeepAction) -> None:
    _send_to_bank(state, action)
    if _in_inner_ring(state) and not watchers(state):
        under_way(state).arrived = True
    else:
        # Only a guard can bar the way inward, so an army that cannot move has someone to fight.
        state.phase = "march" if open_steps(state) else "battle"


def pay(state: State, action: KeepAction) -> None:
    cost = state.edition.figures.retreat_cost
    state.seats[state.seat].wealth -= cost
    _retreat(state, cost, None)


def sacrifice(state: State, action: KeepAction) -> None:
    state.played.remove(action.card)
    state.death.append(action.card)
    _retreat(state, 0, action.card)


def _in_inner_ring(state: State) -> bool:
    assert state.attack is not None
    return state.attack.path[-1] >= 2 * RING_SIZE


def _before_battle(state: State) -> None:
    if watchers(state):
        state.phase = "battle"
    elif _in_inner_ring(state):
        under_way(state).arrived = True
    elif under_way(state).sidesteps is None:
        state.phase = "march"
    else:
        step(state, MOVE[under_way(state).path[-1] + RING_SIZE])


def _send_to_bank(state: State, action: KeepAction) -> None:
    guard = state.guard_at(action.space)
    state.toggle_guard(guard, action.space)
    wealth = guard.wealth + under_way(state).army.plunder
    state.seats[state.seat].wealth += wealth
    state.notes.append((action.type, state.seat, action.space, guard, wealth))


def _retreat(state: State, cost: int, card: str | None) -> None:
    state.notes.append(("retreat", state.seat, cost, card))
    _fail(state, met_the_king=False)


def face_king(state: State) -> None:
    attack, king, player = under_way(state), state.edition.kings[state.king], state.seats[state.seat]
    state.undoable = False
    if not state.face_up:
        state.face_up = True
        state.notes.append(("reveal", state.seat, king))
    roll = state.roll() if king.rolls else None
    throne, arrival = state.throne, state.arrival(attack)
    margin = strength_against(king, arrival) - king_strength(king, throne, arrival, roll or 0)
    state.notes.append(("king_fight", state.seat, king, throne, arrival, roll))
    if margin > 0:
        state.attack = None
        crown(state)
        return
    if fine := min(king.fine, player.wealth):
        player.wealth -= fine
        state.notes.append(("fine", state.seat, fine))
    _fail(state, met_the_king=True)


def _fail(state: State, *, met_the_king: bool) -> None:
    figures, state.attack = state.edition.figures, None
    if state.ruler is not None:
        state.weaken_king(figures.challenge_weakness)
    elif met_the_king:
        state.weaken_king(1)
    if met_the_king and figures.alarm:
        reinforce(state, *guards_to_return(state, BOARD))
    if state.ruler is None:
        end_action(state)
    else:
        end_challenge(state)
