"""An attack on the kingdom, from the entry roll to the King."""

from threekeeps.games.kingskeep.actions import (
    DEFEAT,
    ENTER,
    FIGHT,
    MOVE,
    PAY,
    REROLL,
    SACRIFICE,
    SHOOT,
    KeepAction,
)
from threekeeps.games.kingskeep.battle import (
    forecast,
    king_strength,
    muster,
    steps,
    strength_against,
)
from threekeeps.games.kingskeep.board import ENTRIES, INNER, SIGHT, spaces_in
from threekeeps.games.kingskeep.editions import CHALLENGE_WEAKNESS, RETREAT_COST
from threekeeps.games.kingskeep.endgame import crown, end_challenge
from threekeeps.games.kingskeep.guards import end_action
from threekeeps.games.kingskeep.state import Attack, State


def under_way(state: State) -> Attack:
    assert state.attack is not None
    return state.attack


def watchers(state: State) -> int:
    """The guards that see the army."""
    return SIGHT[under_way(state).path[-1]] & (state.seniors | state.apprentices)


def open_steps(state: State) -> int:
    attack = under_way(state)
    return steps(attack.path[-1], state.seniors | state.apprentices | attack.entered)


def entry_options(state: State) -> list[KeepAction]:
    attack = under_way(state)
    options = [ENTER[space] for space in ENTRIES[attack.roll]]
    return [*options, REROLL] if attack.rerolls else options


def battle_options(state: State) -> list[KeepAction]:
    if not under_way(state).shots:
        return [FIGHT]
    return [FIGHT, *(SHOOT[space] for space in spaces_in(watchers(state) & state.apprentices))]


def victory_options(state: State) -> list[KeepAction]:
    return [DEFEAT[space] for space in spaces_in(watchers(state))]


def march_options(state: State) -> list[KeepAction]:
    options = [MOVE[space] for space in spaces_in(open_steps(state))]
    return options + battle_options(state) if _in_inner_ring(state) else options


def retreat_options(state: State) -> list[KeepAction]:
    options = [SACRIFICE[card] for card in dict.fromkeys(under_way(state).army.cards)]
    return [PAY, *options] if state.seats[state.seat].wealth >= RETREAT_COST else options


def begin_attack(state: State, action: KeepAction) -> None:
    army = muster(state.edition, state.play_fighters(), state.bonus)
    state.attack = Attack(army, army.strength, army.rerolls, army.shots, roll=state.roll())
    state.phase = "entry"
    state.notes.append(("attack", state.seat, army.cards, army.strength))
    state.notes.append(("entry_roll", state.seat, state.attack.roll, False))


def reroll(state: State, action: KeepAction) -> None:
    attack = under_way(state)
    attack.rerolls -= 1
    attack.roll = state.roll()
    state.notes.append(("entry_roll", state.seat, attack.roll, True))


def step(state: State, action: KeepAction) -> None:
    attack = under_way(state)
    if attack.path:
        state.notes.append(("move", state.seat, attack.path[-1], action.space))
    else:
        state.notes.append(("enter", state.seat, action.space))
    attack.path += (action.space,)
    attack.entered |= 1 << action.space
    _before_battle(state)


def shoot(state: State, action: KeepAction) -> None:
    under_way(state).shots -= 1
    _send_to_bank(state, action)
    _before_battle(state)


def fight(state: State, action: KeepAction) -> None:
    attack = under_way(state)
    space, strength = attack.path[-1], attack.strength
    battle = forecast(attack.army, strength, state.seniors, state.apprentices, space)
    roll = None if battle.odd == battle.even else state.roll()
    total, left = (battle.odd, battle.left_odd) if roll and roll % 2 else (battle.even, battle.left_even)
    state.notes.append(("battle", state.seat, space, battle.guards, roll, total, strength, left))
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
        _face_king(state)
    else:
        # Only a guard can bar the way inward, so an army that cannot move has someone to fight.
        state.phase = "march" if open_steps(state) else "battle"


def pay(state: State, action: KeepAction) -> None:
    state.seats[state.seat].wealth -= RETREAT_COST
    _retreat(state, RETREAT_COST, None)


def sacrifice(state: State, action: KeepAction) -> None:
    state.played.remove(action.card)
    state.death.append(action.card)
    _retreat(state, 0, action.card)


def _in_inner_ring(state: State) -> bool:
    return bool(INNER >> under_way(state).path[-1] & 1)


def _before_battle(state: State) -> None:
    if watchers(state):
        state.phase = "battle"
    elif _in_inner_ring(state):
        _face_king(state)
    else:
        state.phase = "march"


def _send_to_bank(state: State, action: KeepAction) -> None:
    guard = state.guard_at(action.space)
    state.toggle_guard(guard, action.space)
    state.seats[state.seat].wealth += guard.wealth
    state.notes.append((action.type, state.seat, action.space, guard))


def _retreat(state: State, cost: int, card: str | None) -> None:
    state.notes.append(("retreat", state.seat, cost, card))
    _fail(state, weakness=0)


def _face_king(state: State) -> None:
    attack, king, player = under_way(state), state.edition.kings[state.king], state.seats[state.seat]
    state.undoable = False
    if not state.face_up:
        state.face_up = True
        state.notes.append(("reveal", state.seat, king))
    roll = state.roll() if king.on_even_roll else None
    even = roll is not None and roll % 2 == 0
    total = king_strength(king, attack.army, state.seniors.bit_count(), attack.wins, state.weakness, even)
    strength = strength_against(king, attack.army, attack.strength)
    won = strength > total
    state.notes.append(("king_fight", state.seat, king, roll, total, strength, won))
    if won:
        state.attack = None
        crown(state)
        return
    if fine := min(king.fine, player.wealth):
        player.wealth -= fine
        state.notes.append(("fine", state.seat, fine))
    _fail(state, weakness=1)


def _fail(state: State, weakness: int) -> None:
    state.attack = None
    if state.ruler is not None:
        state.weaken_king(CHALLENGE_WEAKNESS)
        end_challenge(state)
        return
    if weakness:
        state.weaken_king(weakness)
    end_action(state)
