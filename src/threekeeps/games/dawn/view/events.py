"""A run's notes as events. Every viewer is told the same."""

from threekeeps.core.position import Viewer
from threekeeps.core.words import counted
from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import LETTERS
from threekeeps.games.dawn.night.idea import idea_of
from threekeeps.games.dawn.night.puzzle import write_pieces, write_puzzle
from threekeeps.games.dawn.night.trace import trace, write_breach
from threekeeps.games.dawn.night.words import bank_in_words, pieces_in_words
from threekeeps.games.dawn.night.yard import NAMES, without
from threekeeps.games.dawn.rules.editions import Edition
from threekeeps.games.dawn.rules.notes import (
    Dawn,
    Ended,
    Fall,
    Hinted,
    Night,
    Note,
    Placed,
    Played,
    SentBack,
    TakenBack,
    TryAgain,
    Week,
)
from threekeeps.games.dawn.view.view import write_plan, write_sent_back, write_week


def tell(edition: Edition, note: Note, viewer: Viewer) -> wire.Event:
    match note:
        case Night():
            return _dealt(edition, note)
        case SentBack(night):
            return _sent_back(night)
        case Placed(tile, kind):
            text = f"{{0}} placed a {kind} at {NAMES[tile]}."
            return {"type": "placed", "text": text, "kind": kind, "at": NAMES[tile]}
        case TakenBack(tile, kind):
            text = f"{{0}} took back the {kind} at {NAMES[tile]}."
            return {"type": "taken_back", "text": text, "kind": kind, "at": NAMES[tile]}
        case Hinted():
            return _hinted(note)
        case Played():
            return _played(note)
        case Dawn():
            return _dawn(edition, note)
        case Week():
            return _week_won(note)
        case TryAgain():
            return _try_again(note)
        case Fall():
            return _fell(edition, note)
        case Ended():
            return _ended(note)


def _dealt(edition: Edition, night: Night) -> wire.NightDealt:
    creatures = counted(len(night.faced.creatures), "creature")
    event: wire.NightDealt = {
        "type": "night_dealt",
        "text": f"Night {night.number} brings {creatures}. The bank gains {bank_in_words(night.new_pieces)}.",
        "night": night.number,
        "puzzle": write_puzzle(night.faced),
        "new_pieces": dict(night.new_pieces),
    }
    if edition.explains:
        event["new_traits"] = list(night.new_traits)
    return event


def _sent_back(night: Night) -> wire.SentBack:
    in_the_way = without(night.sent_back, (creature.at for creature in night.faced.creatures))
    causes = {
        "stood where a creature starts": without(night.sent_back, in_the_way),
        "stood in the way of holding tonight": in_the_way,
    }
    text = " ".join(
        f"{pieces_in_words(pieces, 'the').capitalize()} {cause}, and went back to the bank as new."
        for cause, pieces in causes.items()
        if pieces
    )
    return {"type": "sent_back", "text": text, "pieces": write_sent_back(night)}


def _hinted(hint: Hinted) -> wire.Hinted:
    text = {
        "placed": f"A hint placed {pieces_in_words(hint.placed)}.",
        "holds": f"A hint says that the yard {'now' if hint.returned else 'already'} holds.",
        "none": "A hint found no plan that holds this night.",
    }[hint.outcome]
    if hint.returned:
        returned = pieces_in_words(hint.returned, "the").capitalize()
        text = f"{returned} stood in the way, and went back to the bank. {text}"
    return {
        "type": "hint",
        "text": text,
        "outcome": hint.outcome,
        "placed": write_pieces(hint.placed)[0] if hint.placed else None,
        "returned": write_pieces(hint.returned),
        "hints": hint.hints,
    }


def _played(played: Played) -> wire.NightPlayed:
    text = f"Night {played.night} began."
    return {"type": "night_played", "text": text, "night": played.night, **trace(played.puzzle)}


def _dawn(edition: Edition, dawn: Dawn) -> wire.Dawn:
    tally = dawn.tally
    text = f"Dawn came: {{0}} held night {tally.night} with {counted(tally.used, 'piece')}."
    if tally.par is not None:
        text += f" The {'fewest possible' if tally.proved else 'best known'} is {tally.par}."
    if dawn.expired:
        text += f" {pieces_in_words(dawn.expired, 'the').capitalize()} wore out."
    event: wire.Dawn = {
        "type": "dawn",
        "text": text,
        "night": tally.night,
        "held": tally.held,
        "used": tally.used,
        "hints": tally.hints,
        "par": tally.par,
        "proved": tally.proved,
        "score": tally.night,
        "par_plan": write_plan(dawn.par_plan),
        "expired": write_pieces(dawn.expired),
    }
    if edition.explains:
        event["idea"] = idea_of(*dawn.answer)
        lead = "With fewer: " if len(dawn.answer.plan) < tally.used else ""
        event["text"] += f" {lead}{event['idea']}"
    return event


def _week_won(week: Week) -> wire.WeekWon:
    pieces = f"{counted(week.over_par, 'piece')} over par" if week.over_par else "at par"
    hints = counted(week.hints, "hint") if week.hints else "no hints"
    return {"type": "week_won", "text": f"{{0}} won the week, {pieces} and with {hints}.", **write_week(week)}


def _try_again(again: TryAgain) -> wire.TryAgain:
    turn, who = again.breach
    text = f"Creature {LETTERS[who]} reached the Heart on turn {turn}. The yard is set back for another try."
    return {"type": "try_again", "text": text, **write_breach(again.breach), "tries": again.tries}


def _fell(edition: Edition, fall: Fall) -> wire.Fell:
    turn, who = fall.breach
    text = f"Creature {LETTERS[who]} reached the Heart on turn {turn} of night {fall.night}."
    if fall.plan is not None:
        text += f" Placing {pieces_in_words(fall.plan)} would have held."
    event: wire.Fell = {
        "type": "fell",
        "text": text,
        "turn": turn,
        "by": LETTERS[who],
        "plan": write_plan(fall.plan),
        "score": fall.night - 1,
    }
    if edition.explains:
        event["idea"] = None if fall.plan is None else idea_of(fall.faced, fall.plan)
        event["text"] += f" {event['idea']}" if event["idea"] else ""
    return event


def _ended(ended: Ended) -> wire.Ended:
    score = ended.score
    if ended.reason == "retired":
        text = f"{{0}} retired with {counted(score, 'night')} held."
        return {"type": "retired", "text": text, "score": score}
    text = "{0} held the night." if score == 1 else f"{{0}} held all {score} nights."
    return {"type": "won", "text": text, "score": score}
