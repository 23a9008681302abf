"""A run as JSON. Nothing in the yard is secret; the plan that holds tonight is, until the night falls."""

from typing import TYPE_CHECKING

from threekeeps.core.position import Json, Viewer
from threekeeps.games.dawn.cards import PIECE_CARDS, card
from threekeeps.games.dawn.notes import Fall, Night
from threekeeps.games.dawn.puzzle import write_pieces, write_puzzle
from threekeeps.games.dawn.trace import trace, write_breach, write_lit
from threekeeps.games.dawn.yard import NAMES

if TYPE_CHECKING:
    from threekeeps.games.dawn.run import Run


def write_view(run: "Run", viewer: Viewer) -> Json:
    puzzle, options = run.puzzle, run.options
    last_held = next((tally for tally in reversed(run.history) if tally.held), None)
    return {
        "game": "dawn",
        "edition": run.source.edition.number,
        "seat": viewer,
        "to_act": run.to_act,
        "night": run.tonight.number,
        "score": run.score,
        "hints": run.hints,
        "hints_tonight": run.hints_tonight,
        "actions_tonight": run.actions_tonight,
        "practice": options.practice,
        "options": {name: value for name, value in vars(options).items() if name != "practice"},
        "puzzle": write_puzzle(puzzle),
        "cards": [card(index, creature) for index, creature in enumerate(puzzle.creatures)],
        "yard": [
            {
                "kind": puzzle.pieces[tile],
                "at": NAMES[tile],
                "nights_left": run.nights_left(tile),
                "tonight": tile in run.placed,
                "hinted": tile in run.hinted,
            }
            for tile in sorted(puzzle.pieces)
        ],
        "lit": write_lit(puzzle.pieces),
        "piece_cards": {kind: dict(piece_card) for kind, piece_card in PIECE_CARDS.items()},
        "new_pieces": dict(run.tonight.new_pieces),
        "sent_back": write_sent_back(run.tonight),
        "last_night": last_held._asdict() if last_held else None,
        "history": [tally._asdict() for tally in run.history] if run.result else None,
        "fall": _write_last_night(run, run.fall) if run.fall else None,
        "ended": run.result.reason if run.result else None,
    }


def write_sent_back(night: Night) -> list[Json]:
    starts = [NAMES[creature.at] for creature in night.faced.creatures] if night.sent_back else []
    return [
        {**piece, "why": "creature" if piece["at"] in starts else "in_the_way"}
        for piece in write_pieces(night.sent_back)
    ]


def write_fall(fall: Fall) -> Json:
    return {**write_breach(fall.breach), "plan": None if fall.plan is None else write_pieces(fall.plan)}


def _write_last_night(run: "Run", fall: Fall) -> Json:
    return {
        **write_fall(fall),
        "night": trace(run.puzzle),
        "plan_night": None if fall.plan is None else trace(run.tonight.faced.placing(fall.plan)),
    }
