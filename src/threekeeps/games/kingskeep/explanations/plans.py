"""Why a turn is worth playing, from what its player can see."""

from collections.abc import Sequence

from threekeeps.core.analysis import Explanation
from threekeeps.core.words import counted
from threekeeps.games.kingskeep.bots import SETS
from threekeeps.games.kingskeep.bots.chances import WEIGHTS
from threekeeps.games.kingskeep.bots.first.appraisal import Appraisal
from threekeeps.games.kingskeep.bots.first.decks import Style
from threekeeps.games.kingskeep.bots.first.odds import throne_chance
from threekeeps.games.kingskeep.bots.first.routes import routes_for
from threekeeps.games.kingskeep.bots.second.judgement import (
    Holding,
    Judge,
    chance_as_ruler,
    turns_before_the_next,
    usual_hand,
)
from threekeeps.games.kingskeep.bots.second.odds import odds_of
from threekeeps.games.kingskeep.bots.second.turns import after, coming_wealth
from threekeeps.games.kingskeep.explanations.marks import Note, first_note, marks_of, notes_of
from threekeeps.games.kingskeep.rules.actions import ATTACK, REROLL, KeepAction
from threekeeps.games.kingskeep.rules.board import DIE_FACES, in_words
from threekeeps.games.kingskeep.rules.cards import CHEST, SINGLE_MERCENARY, SPY, Card
from threekeeps.games.kingskeep.rules.routes import routes_by_roll
from threekeeps.games.kingskeep.rules.turn import dismissed_by
from threekeeps.games.kingskeep.view.position import KeepPosition

_PLAIN = {
    "open_chest": "Open the Chest: its treasure costs no action.",
    "clear_group": "Clear the group: a new one should offer you more, and you keep your action.",
    "pass": "Take no action: every card that you could gain or lose would weaken your deck.",
    "leave": "Take no card: each of these would weaken your deck.",
    "reroll": "Have the Scout roll again: most other gates are cheaper than these two.",
    "decline": "Decline: you have no fighter to attack with.",
    "done": "Leave the guards where they stand: no other move would make the way in dearer.",
    "pay": "Pay the guards: each of these fighters is worth more to you than the wealth.",
    "draw_card": "Buy another card: this is your one attack on this ruler, so make it as strong as you can.",
}


def explain_plan(position: KeepPosition, plan: Sequence[KeepAction]) -> Explanation:
    action = plan[0]
    if action.type in _PLAIN:
        return Explanation(_PLAIN[action.type], marks_of(position))
    if action is ATTACK:
        return _attack(position)
    if action.slot >= 0 or action.card:
        return _about_a_card(position, action)
    notes = notes_of(position, plan)
    words = _march(position, action, notes) if position.attack else _posting(position, notes)
    return Explanation(words, marks_of(position, notes))


def in_ten(chance: float) -> str:
    tenths = round(10 * chance)
    if 0 < tenths < 10:
        return f"about {counted(tenths, 'time')} in 10"
    return "almost always" if tenths else "almost never"


def prospects(position: KeepPosition) -> tuple[float, float]:
    """The chances that the army in hand takes the old King's throne, and that it is then held."""
    army, edition = position.army_in_hand(position.seat), position.edition
    if edition.figures.sidesteps is None:
        return throne_chance(position, army), Appraisal(position, Style()).chance_to_hold()
    odds = odds_of(position, army, edition.figures.sidesteps)
    return odds.wins, chance_as_ruler(position, position.seat, WEIGHTS[edition.bots])


def _attack(position: KeepPosition) -> Explanation:
    army, notes = position.army_in_hand(position.seat), _best_march(position)
    marks = marks_of(position, notes)
    if position.ruler is not None:
        why = "a challenge that is not made cannot win"
        return Explanation(f"Attack with your army of {army.strength}: {why}.", marks)
    wins, holds = prospects(position)
    if wins >= 0.05:
        why = f"takes the throne {in_ten(wins)}, and you would hold it {in_ten(holds)}"
        return Explanation(f"Attack: your army of {army.strength} {why}.", marks)
    reasons = [f"a way like the one marked wins {loot} wealth"] if (loot := _loot(notes)) else []
    if first_note(notes, "king_fight"):
        reasons.append("a loss to the King weakens him")
    elif SINGLE_MERCENARY in army.cards and not army.free_retreat:
        reasons.append("a retreat sheds a Single Mercenary")
    return Explanation(f"Raid the wall: {', and '.join(reasons) or 'nothing else gains more'}.", marks)


def _best_march(position: KeepPosition) -> list[Note]:
    """An attack after the best entry roll, with the battles' dice alternating."""
    trial, army = position.copy(), position.army_in_hand(position.seat)
    if (sidesteps := position.edition.figures.sidesteps) is None:
        tolls = routes_for(position, army).by_roll
    else:
        tolls = [
            route.cost for route in routes_by_roll(position.seniors, position.apprentices, army, sidesteps)
        ]
    trial.loaded_rolls = (min(range(DIE_FACES), key=tolls.__getitem__), *(1, 2) * 30)
    bot = SETS[position.edition.bots]["expert"](position.edition, "")
    trial.play(ATTACK)
    while trial.attack and trial.phase != "retreat":
        trial.play(bot.decide(trial, [each for each in trial.legal_actions() if each is not REROLL]))
    return trial.notes


def _loot(notes: Sequence[Note]) -> int:
    return sum(note[-1] for note in notes if note[0] in ("shoot", "defeat"))


def _march(position: KeepPosition, action: KeepAction, notes: Sequence[Note]) -> str:
    verb = {
        "enter": "Enter at",
        "move": "March to",
        "shoot": "Shoot the guard on",
        "defeat": "Defeat the guard on",
    }
    step = f"{verb[action.type]} {in_words(action.space)}" if action.space >= 0 else "Fight"
    if not (fight := first_note(notes, "king_fight")):
        gain = (
            f"the marked way wins about {loot} wealth" if (loot := _loot(notes)) else "this ends the attack"
        )
        return f"{step}: the King is out of reach, and {gain}."
    left = fight[4].strength
    return f"{step}: the marked way is the best to the King, and leaves you about {left} strength."


def _posting(position: KeepPosition, notes: Sequence[Note]) -> str:
    _, _, source, space, guard = first_note(notes, "place") or ()
    move = (
        f"Put the {guard.name} on" if source is None else f"Move the {guard.name} from {in_words(source)} to"
    )
    if position.ruler is None:
        judge = Judge(position, WEIGHTS[position.edition.bots])
        leading = max(judge.holdings, key=judge.worth) is judge.own
        why = (
            "your deck is the best, so keep a way in open" if leading else "a rival may strike before you do"
        )
    elif position.lookout is None or space % DIE_FACES not in _beside(position.lookout):
        why = "it makes the cheapest ways in dearer"
    else:
        why = "it bars a gate that the lookout named"
    return f"{move} {in_words(space)}: {why}."


def _beside(roll: int) -> set[int]:
    return {(roll + step) % DIE_FACES for step in (-1, 0, 1)}


def _about_a_card(position: KeepPosition, action: KeepAction) -> Explanation:
    edition, judge = position.edition, Judge(position, WEIGHTS[position.edition.bots])
    card = edition.cards[position.group[action.slot] if action.slot >= 0 else action.card]
    holding, slots = after(judge, action), [action.slot]
    denies = action.slot >= 0 and _a_rival_could_bribe(judge, card)
    if action.type == "kill":
        words = f"Kill the {card.name} for {card.wealth} wealth"
        if (wanted := _brought_within_reach(judge, holding, action.slot)) is not None:
            slots.append(wanted)
            why = f"that brings the {edition.cards[position.group[wanted]].name} within your reach"
        else:
            why = "wealth buys better cards, and extra ones in a challenge"
    elif action.card:
        words = f"Commit your {card.name}" if action.type == "commit" else f"Leave the {card.name} behind"
        why = _change_of_hand(judge, holding) or "it is the card that your deck will miss least"
    else:
        words = f"{action.type.capitalize()} the {card.name}"
        why = _use_of(card) or _change_of_hand(judge, holding) or "it is the best card on offer for your deck"
        if action.type == "bribe" and dismissed_by(position, card):
            why += ", with fewer Single Mercenaries in the way"
    denial = " A rival could afford it next." if denies else ""
    return Explanation(f"{words}: {why}.{denial}{_why_not_strike(position)}", marks_of(position, slots=slots))


def _use_of(card: Card) -> str:
    if card.yields:
        return f"he pays {card.yields} wealth each time you draw him"
    return {CHEST: "a Spy can open it for a treasure", SPY: "he opens Chests and clears the group"}.get(
        card.id, ""
    )


def _change_of_hand(judge: Judge, holding: Holding) -> str:
    before, later = (round(usual_hand(judge.edition, each).mean) for each in (judge.own, holding))
    return f"your usual hand rises from {before} to {later}" if later > before else ""


def _a_rival_could_bribe(judge: Judge, card: Card) -> bool:
    coming = turns_before_the_next(judge.state) if judge.state.ruler is None else []
    return bool(
        card.strength and coming and coming_wealth(judge.edition, judge.holdings[coming[0]]) >= card.cost
    )


def _brought_within_reach(judge: Judge, holding: Holding, taken: int) -> int | None:
    """The slot of the best card that can be afforded with a kill's wealth, and could not before."""
    cards = [judge.edition.cards[name] for name in judge.state.group]
    offers = [
        (judge.worth(holding.changed(-card.cost, card.id)), slot)
        for slot, card in enumerate(cards)
        if slot != taken and judge.own.wealth < card.cost <= holding.wealth
    ]
    worth, slot = max(offers, default=(0, None))
    return slot if worth > judge.worth(holding) else None


def _why_not_strike(position: KeepPosition) -> str:
    if position.phase != "turn" or not position.army_in_hand(position.seat).cards:
        return ""
    wins, holds = prospects(position)
    return f" A throne won now would be held {in_ten(holds)}." if wins > 0.5 and holds < 0.65 else ""
