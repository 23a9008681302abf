"""What a turning point came to, as a clause about the choice and what followed it."""

from collections.abc import Sequence

from threekeeps.core.analysis import Choice, Explanation
from threekeeps.games.kingskeep.explanations.marks import Note, first_note, marks_of, notes_of
from threekeeps.games.kingskeep.explanations.plans import in_ten, prospects
from threekeeps.games.kingskeep.rules.actions import ATTACK, KeepAction
from threekeeps.games.kingskeep.rules.battle import king_strength, strength_against
from threekeeps.games.kingskeep.rules.board import in_words
from threekeeps.games.kingskeep.view.position import KeepPosition

# For each type of action: as it was done, and as it might have been.
_WORDS = {
    "kill": ("the {card} was killed", "killing the {card}"),
    "bribe": ("the {card} was bribed", "bribing the {card}"),
    "take": ("the {card} was taken", "taking the {card}"),
    "commit": ("the {card} was committed", "committing the {card}"),
    "sacrifice": ("the {card} was left in the retreat", "leaving the {card}"),
    "pay": ("the guards were paid", "paying the guards"),
    "pass": ("no action was taken", "taking no action"),
    "leave": ("no card was taken", "taking no card"),
    "attack": ("the kingdom was attacked", "attacking the kingdom"),
    "open_chest": ("the Chest was opened", "opening the Chest"),
    "clear_group": ("the group was cleared", "clearing the group"),
    "draw_card": ("another card was bought", "buying another card"),
    "decline": ("the challenge was declined", "declining"),
    "reroll": ("the Scout rolled again", "rolling again"),
    "enter": ("the army entered at {space}", "entering at {space}"),
    "move": ("the army marched to {space}", "marching to {space}"),
    "fight": ("the army fought where it stood", "fighting on the spot"),
    "shoot": ("the guard on {space} was shot", "shooting the guard on {space}"),
    "defeat": ("the guard on {space} was sent to the bank", "taking the guard on {space}"),
    "lift": ("the guard on {space} was moved", "moving the guard on {space}"),
    "place": ("a guard was posted on {space}", "posting him on {space}"),
    "done": ("the guards were left where they stood", "leaving the guards"),
}


def explain_choice(choice: Choice[KeepPosition, KeepAction]) -> Explanation:
    position, played, better = choice.position, choice.played[0], choice.better[0]
    turn = notes_of(position, choice.played)
    sequel = notes_of(position, [*choice.played, *choice.replies])[len(turn) :]
    marks = marks_of(position, turn, {played.slot, better.slot})
    marks["slots"].sort()
    done = _words(position, played, 0)
    if played is better:
        return Explanation(f"{done}, and the rest of the turn could have gone better", marks)
    if position.phase == "turn" and better is ATTACK and (wins := prospects(position)[0]) >= 0.25:
        army = position.army_in_hand(position.seat).strength
        text = f"an army of {army} stayed at home, though it takes the throne {in_ten(wins)}"
    elif (played is ATTACK or position.attack) and (ending := _how_it_ended(position, turn, sequel)):
        text = f"{done} and {ending}, where {_words(position, better, 1)} promised more"
    elif better.slot >= 0 and _a_rival_bribed(position, better.slot, sequel):
        name = position.edition.cards[position.group[better.slot]].name
        text = f"{done}, which left the {name} for a rival to bribe"
    else:
        text = f"{done}, where {_words(position, better, 1)} promised more"
    if any(note[0] == "crown" and note[1] != position.seat for note in sequel) and not first_note(
        turn, "crown"
    ):
        text += ", and then a rival took the throne"
    return Explanation(text, marks)


def _words(position: KeepPosition, action: KeepAction, form: int) -> str:
    card = position.group[action.slot] if action.slot >= 0 else action.card
    name = card and position.edition.cards[card].name
    return _WORDS[action.type][form].format(card=name, space=in_words(max(0, action.space)))


def _how_it_ended(position: KeepPosition, turn: Sequence[Note], sequel: Sequence[Note]) -> str:
    if fight := first_note(turn, "king_fight"):
        _, _, king, throne, arrival, roll = fight
        margin = strength_against(king, arrival) - king_strength(king, throne, arrival, roll or 0)
        if margin <= 0:
            return f"the King won by {-margin}" if margin else "the King held on by a tie"
        return f"the throne, won by {margin}, was lost to a challenger" if first_note(sequel, "crown") else ""
    if position.phase != "retreat" and (retreat := first_note(turn, "retreat")):
        _, _, cost, card = retreat
        loss = f"the {position.edition.cards[card].name}" if card else f"{cost} wealth"
        return f"the retreat cost {loss}" if card or cost else "the guards stopped it"
    return ""


def _a_rival_bribed(position: KeepPosition, slot: int, sequel: Sequence[Note]) -> bool:
    wanted = position.group[slot]
    return any(note[0] == "bribe" and note[1] != position.seat and note[3] == wanted for note in sequel)
