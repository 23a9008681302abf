"""A run as JSON. Nothing in the yard is secret; the plan that holds tonight is, until the night falls."""

from threekeeps.core.position import Viewer
from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.idea import idea_of
from threekeeps.games.dawn.night.puzzle import Puzzle, write_pieces, write_puzzle
from threekeeps.games.dawn.night.trace import trace, write_breach, write_lit
from threekeeps.games.dawn.night.yard import NAMES, Pieces
from threekeeps.games.dawn.rules.notes import Fall, Night, Tally, Week
from threekeeps.games.dawn.rules.run import Run
from threekeeps.games.dawn.view.catalogue import card, piece_cards


class ViewableRun(Run):
    __slots__ = ()

    def view(self, viewer: Viewer) -> wire.View:
        return write_view(self, viewer)


def write_view(run: Run, viewer: Viewer) -> wire.View:
    puzzle, options = run.puzzle, run.options
    last_held = next((tally for tally in reversed(run.history) if tally.held), None)
    view: wire.View = {
        "game": "dawn",
        "edition": run.edition.number,
        "seat": viewer,
        "to_act": run.to_act,
        "night": run.tonight.number,
        "score": run.score,
        "hints": run.hints,
        "hints_tonight": run.hints_tonight,
        "actions_tonight": run.actions_tonight,
        "practice": options.practice,
        "options": {
            "max_nights": options.max_nights,
            "max_actions": options.max_actions,
            "hints": options.hints,
            "par": options.par,
            "date": options.date,
        },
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
        "piece_cards": piece_cards(),
        "new_pieces": dict(run.tonight.new_pieces),
        "sent_back": write_sent_back(run.tonight),
        "last_night": write_tally(last_held) if last_held else None,
        "history": [write_tally(tally) for tally in run.history] if run.result else None,
        "fall": _write_fall(run, run.fall) if run.fall else None,
        "ended": run.result.reason if run.result else None,
    }
    if run.edition.levels:
        view["options"]["level"], view["options"]["retries"] = options.level, options.retries
        view["tries"] = run.tries
    if run.edition.week:
        view["week"] = write_week(week) if (week := run.week) else None
    if run.edition.explains:
        view["tallies"], view["unaided"] = [write_tally(tally) for tally in run.history], run.unaided
        view["met"], view["new_traits"] = list(run.met), list(run.tonight.new_traits)
        view["answer"] = None if run.answer is None else _write_answer(run.tonight.faced, run.answer)
    return view


def write_week(week: Week) -> wire.Week:
    length, nights, over_par, hints = week
    return {"length": length, "won": week.won, "nights": nights, "over_par": over_par, "hints": hints}


def _write_answer(faced: Puzzle, plan: Pieces) -> wire.Answer:
    return {"plan": write_pieces(plan), "idea": idea_of(faced, plan), "night": trace(faced.placing(plan))}


def write_sent_back(night: Night) -> list[wire.ReturnedPiece]:
    starts = [NAMES[creature.at] for creature in night.faced.creatures] if night.sent_back else []
    return [
        {**piece, "why": "creature" if piece["at"] in starts else "in_the_way"}
        for piece in write_pieces(night.sent_back)
    ]


def write_tally(tally: Tally) -> wire.Tally:
    night, held, used, hints, par, proved = tally
    return {"night": night, "held": held, "used": used, "hints": hints, "par": par, "proved": proved}


def write_plan(plan: Pieces | None) -> list[wire.Piece] | None:
    return None if plan is None else write_pieces(plan)


def _write_fall(run: Run, fall: Fall) -> wire.Fall:
    return {
        **write_breach(fall.breach),
        "plan": write_plan(fall.plan),
        "night": trace(run.puzzle),
        "plan_night": None if fall.plan is None else trace(run.tonight.faced.placing(fall.plan)),
    }
