"""A run's notes as events. Every viewer is told the same."""

from threekeeps.core.position import Json, Viewer
from threekeeps.core.words import counted
from threekeeps.games.dawn.creatures import LETTERS
from threekeeps.games.dawn.notes import (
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
)
from threekeeps.games.dawn.puzzle import write_pieces, write_puzzle
from threekeeps.games.dawn.trace import trace
from threekeeps.games.dawn.view import write_fall, write_sent_back
from threekeeps.games.dawn.words import bank_in_words, pieces_in_words
from threekeeps.games.dawn.yard import NAMES, without


def tell(note: Note, viewer: Viewer) -> Json:
    match note:
        case Night():
            return _dealt(note)
        case SentBack(night):
            return _sent_back(night)
        case Placed(tile, kind):
            return _event("placed", f"{{0}} placed a {kind} at {NAMES[tile]}.", kind=kind, at=NAMES[tile])
        case TakenBack(tile, kind):
            text = f"{{0}} took back the {kind} at {NAMES[tile]}."
            return _event("taken_back", text, kind=kind, at=NAMES[tile])
        case Hinted():
            return _hinted(note)
        case Played(night, puzzle):
            return _event("night_played", f"Night {night} began.", night=night, **trace(puzzle))
        case Dawn():
            return _dawn(note)
        case Fall():
            return _fell(note)
        case Ended("retired", score):
            return _event("retired", f"{{0}} retired with {counted(score, 'night')} held.", score=score)
        case _:
            text = "{0} held the night." if note.score == 1 else f"{{0}} held all {note.score} nights."
            return _event("won", text, score=note.score)


def _event(type: str, text: str, /, **fields: object) -> Json:
    return {"type": type, "text": text, **fields}


def _dealt(night: Night) -> Json:
    creatures = counted(len(night.faced.creatures), "creature")
    return _event(
        "night_dealt",
        f"Night {night.number} brings {creatures}. The bank gains {bank_in_words(night.new_pieces)}.",
        night=night.number,
        puzzle=write_puzzle(night.faced),
        new_pieces=dict(night.new_pieces),
    )


def _sent_back(night: Night) -> Json:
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
    return _event("sent_back", text, pieces=write_sent_back(night))


def _hinted(hint: Hinted) -> Json:
    text = {
        "placed": f"A hint placed {pieces_in_words(hint.placed)}.",
        "holds": f"A hint says that the yard {'now' if hint.returned else 'already'} holds.",
        "none": "A hint found no plan that holds this night.",
    }[hint.outcome]
    if hint.returned:
        returned = pieces_in_words(hint.returned, "the").capitalize()
        text = f"{returned} stood in the way, and went back to the bank. {text}"
    return _event(
        "hint",
        text,
        outcome=hint.outcome,
        placed=write_pieces(hint.placed)[0] if hint.placed else None,
        returned=write_pieces(hint.returned),
        hints=hint.hints,
    )


def _dawn(dawn: Dawn) -> Json:
    tally = dawn.tally
    text = f"Dawn came: {{0}} held night {tally.night} with {counted(tally.used, 'piece')}."
    if tally.par is not None:
        text += f" The {'fewest possible' if tally.proved else 'best known'} is {tally.par}."
    if dawn.expired:
        text += f" {pieces_in_words(dawn.expired, 'the').capitalize()} wore out."
    return _event(
        "dawn",
        text,
        **tally._asdict(),
        score=tally.night,
        par_plan=None if dawn.par_plan is None else write_pieces(dawn.par_plan),
        expired=write_pieces(dawn.expired),
    )


def _fell(fall: Fall) -> Json:
    turn, who = fall.breach
    text = f"Creature {LETTERS[who]} reached the Heart on turn {turn} of night {fall.night}."
    if fall.plan is not None:
        text += f" Placing {pieces_in_words(fall.plan)} would have held."
    return _event("fell", text, **write_fall(fall), score=fall.night - 1)
