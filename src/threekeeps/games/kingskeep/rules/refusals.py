"""Why an action is not legal, told from what the acting seat may know."""

from threekeeps.core.words import counted
from threekeeps.games.kingskeep.rules.actions import KeepAction
from threekeeps.games.kingskeep.rules.board import ENTRIES, INWARD, JOINED, SIDEWAYS, SIGHT, in_words
from threekeeps.games.kingskeep.rules.cards import CHEST, SPY
from threekeeps.games.kingskeep.rules.guards import card_in_play
from threekeeps.games.kingskeep.rules.siege import under_way
from threekeeps.games.kingskeep.rules.state import State
from threekeeps.games.kingskeep.rules.turn import last_treasure

# For each phase: the types of action it takes, and what to say to any other.
_PHASES = {
    "turn": (
        ("open_chest", "clear_group", "kill", "bribe", "commit", "attack", "pass"),
        "Your turn takes one action: attack a mercenary, bribe, commit a card, attack the kingdom or pass.",
    ),
    "challenge": (
        ("open_chest", "draw_card", "attack", "decline"),
        "Ordinary turns are over: a challenger may only open Chests, buy extra cards, and attack or decline.",
    ),
    "gift": (("take", "leave"), "A treasure is resolved at once: take a free card from the group, or none."),
    "entry": (("enter", "reroll"), "The army must enter at one of the two outer spaces that show the roll."),
    "battle": (("fight", "shoot"), "Guards see the army, so it must battle: there is no free withdrawal."),
    "victory": (("defeat",), "After a win you must first send one of the beaten guards to the bank."),
    "march": (("move", "fight", "shoot"), "The army must press on: there is no free withdrawal."),
    "retreat": (
        ("pay", "sacrifice"),
        "A retreat must be paid for, with wealth or a fighter.",
    ),
    "return": (("place",), "The guard movement card must be carried out: choose a space for the guard."),
    "lift": (("lift", "done"), "Choose a guard to move first."),
    "place": (("place",), "The guard that was picked up must be put down first."),
    "over": ((), "The game is over."),
}


def why_not(state: State, action: KeepAction) -> str:
    types, otherwise = _PHASES[state.phase]
    if action.type == "move" and state.phase == "battle" and _is_a_sidestep_too_many(state, action.space):
        most = counted(state.edition.figures.sidesteps or 0, "sideways step")
        return f"An army takes at most {most} in an attack."
    if action.type not in types:
        return otherwise
    if action.card and action.card not in state.edition.cards:
        return "This edition has no such card."
    if action.slot >= 0:
        return _about_the_group(state, action)
    if state.phase in ("turn", "challenge"):
        return _about_the_hand(state, action)
    if state.phase in ("return", "lift", "place"):
        return _about_the_guards(state, action)
    if state.phase == "retreat":
        return _about_the_retreat(state, action)
    return _about_a_step(state, action.space) if action.type == "move" else _about_the_attack(state, action)


def _is_a_sidestep_too_many(state: State, space: int) -> bool:
    attack = under_way(state)
    return attack.sidesteps == 0 and bool(SIDEWAYS[attack.path[-1]] >> space & 1)


def _about_the_group(state: State, action: KeepAction) -> str:
    if action.slot >= len(state.group):
        return "That place in the mercenary group is empty."
    player, card = state.seats[state.seat], state.edition.cards[state.group[action.slot]]
    if action.type == "bribe":
        return f"The {card.name} costs {card.cost} to bribe, and you have {player.wealth} wealth."
    if action.type == "take":
        most = last_treasure(state).free_card_up_to
        return f"The treasure gives a card costing up to {most}, and the {card.name} costs {card.cost}."
    if card.id == CHEST:
        return "A Treasure Chest cannot be attacked."
    strength = sum(state.edition.strengths[held] for held in player.hand)
    if not strength:
        return "Attacking a mercenary needs a fighter in hand."
    return f"Your fighters' printed strength is {strength}, and must beat the {card.name}'s {card.strength}."


def _about_the_hand(state: State, action: KeepAction) -> str:
    player, figures = state.seats[state.seat], state.edition.figures
    if action.type == "attack":
        return "Attacking the kingdom needs a fighter in hand."
    if action.type == "commit":
        return (
            f"Only a card in hand can be committed, and you hold no {state.edition.cards[action.card].name}."
        )
    if action.type == "open_chest":
        return "Opening a Chest needs both a Spy and a Treasure Chest in hand."
    if action.type == "clear_group":
        return "The mercenary group is empty." if SPY in player.hand else "Only a Spy can clear the group."
    if state.extra_cards == figures.extra_cards:
        return f"A challenger may buy at most {figures.extra_cards} extra cards."
    if player.wealth < figures.extra_card_cost:
        return f"An extra card costs {figures.extra_card_cost} wealth, and you have {player.wealth}."
    return "You have no card left to draw."


def _about_the_attack(state: State, action: KeepAction) -> str:
    attack = under_way(state)
    if action.type == "reroll":
        return "Only a Scout may roll again for entry, and each Scout only once."
    if action.type == "enter":
        spaces = " or ".join(map(in_words, ENTRIES[attack.roll]))
        return f"The die shows {attack.roll}, so the army enters at {spaces}."
    if state.phase == "march" and INWARD[attack.path[-1]]:
        return "In the outer and middle rings the army must move if it can."
    if action.type == "defeat":
        return "Only one of the guards who fought that battle can be sent to the bank."
    seen = SIGHT[attack.path[-1]] & 1 << action.space
    if attack.army.volleys and state.seniors & seen:
        return "A Catapult shoots only once an attack."
    if attack.volleys and not state.apprentices & seen:
        return "A Catapult can shoot only a Senior that sees the army."
    if not attack.shots:
        return (
            "Only an Archer can shoot an Apprentice, and each Archer only once an attack."
            if attack.army.volleys
            else "Only an Archer can shoot, and each Archer only once an attack."
        )
    if state.seniors & seen:
        return "An Archer cannot shoot a Senior."
    return "An Archer can shoot only an Apprentice that sees the army."


def _about_a_step(state: State, space: int) -> str:
    attack = under_way(state)
    here, there = attack.path[-1], 1 << space
    if not SIGHT[here] & there:
        return "The army moves only to a space joined to its own by a line."
    if JOINED[here] & ~SIDEWAYS[here] & ~INWARD[here] & there:
        return "The army moves sideways or inward, never outward."
    if attack.entered & there:
        return "No space is entered twice in one attack."
    return "The army moves only to an empty space, and a guard holds that one."


def _about_the_retreat(state: State, action: KeepAction) -> str:
    if action.type == "pay":
        return f"With less than {state.edition.figures.retreat_cost} wealth, a retreat costs a fighter."
    return (
        f"A retreat costs one of the army's fighters, and it has no {state.edition.cards[action.card].name}."
    )


def _about_the_guards(state: State, action: KeepAction) -> str:
    if action.type == "done":
        return "A guard movement card must be carried out if it can be."
    guarded = (state.seniors | state.apprentices) >> action.space & 1
    if action.type == "lift":
        return "That guard has no empty joined space to go to." if guarded else "No guard stands there."
    if guarded:
        return "A space holds at most one guard."
    if state.phase == "place" and card_in_play(state).to_a_post:
        return "A Patrol goes to an empty post: a space where a guard stood at set-up."
    if state.phase == "place":
        return "The guard may move only to a space joined to its own by a line."
    if card_in_play(state).guard == "senior":
        return "A Senior returns to the inner ring."
    return "An Apprentice returns to the outer or the middle ring."
