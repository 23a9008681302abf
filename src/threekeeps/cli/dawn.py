"""``threekeeps dawn``: play, solve and deal Till Dawn puzzles."""

from collections.abc import Iterator
from typing import Annotated, cast

import typer

import threekeeps
from threekeeps.cli.files import read_documents
from threekeeps.cli.output import AsJson, print_json, with_progress
from threekeeps.core.errors import BadInput
from threekeeps.core.words import counted
from threekeeps.games.dawn.night import trace
from threekeeps.games.dawn.night.idea import idea_of
from threekeeps.games.dawn.night.puzzle import Puzzle, read_puzzle, write_pieces, write_puzzle
from threekeeps.games.dawn.night.words import bank_in_words, pieces_in_words
from threekeeps.games.dawn.rules.notes import Night
from threekeeps.games.dawn.rules.options import HIGHEST_LIMIT
from threekeeps.games.dawn.rules.run import Run
from threekeeps.games.dawn.solving import solver
from threekeeps.games.dawn.view.drawing import KEY, draw_yard

app = typer.Typer(help="Play, solve and deal Till Dawn puzzles.")

File = Annotated[str, typer.Argument(help="One puzzle as JSON, or one a line. - is standard input.")]


@app.command()
def simulate(file: File, as_json: AsJson = False) -> None:
    """Play a puzzle's night as it stands."""
    for puzzle in _puzzles(file):
        if as_json:
            print_json(trace.simulate(puzzle))
            continue
        night = trace.trace(puzzle)
        fall = night["fall"]
        _show(
            draw_yard(puzzle),
            KEY,
            *(
                f"Turn {step['turn']:2}, {step['by']} at {step['from']}. {step['why']}"
                for step in night["steps"]
            ),
            f"The night fell: {fall['by']} reached the Heart on turn {fall['turn']}."
            if fall
            else "The night held.",
        )


@app.command()
def solve(file: File, as_json: AsJson = False) -> None:
    """Find a plan that holds a puzzle's night, from its bank."""
    for puzzle in _puzzles(file):
        solution = solver.solve(puzzle)
        if as_json:
            print_json(solver.write_solution(solution))
        else:
            _show(draw_yard(puzzle.placing(solution.plan)), KEY, _verdict(puzzle, solution))


@app.command()
def deal(
    nights: Annotated[int, typer.Option(min=1, max=HIGHEST_LIMIT, help="How many nights to deal.")],
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Deal the Endless run of this seed.")
    ] = None,
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Deal this day's watch.")] = None,
    edition: Annotated[
        int | None, typer.Option(metavar="N", help="The edition that deals.", show_default="1, or the date's")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Deal a run, holding each night with its plan."""
    if (seed is None) == (date is None):
        raise BadInput("Give either --seed or --date, and not both.")
    game = threekeeps.new("dawn", seed, edition=edition, date=date, max_nights=nights, par=False)
    for night in with_progress(_held_by_plan(game), nights, "Dealing"):
        plan = night.plan or {}
        if as_json:
            print_json(
                {"night": night.number, "puzzle": write_puzzle(night.faced), "plan": write_pieces(plan)}
            )
            continue
        returned = (
            [f"Back in the bank: {pieces_in_words(night.sent_back, 'the')}."] if night.sent_back else []
        )
        _show(
            f"Night {night.number}. In the bank: {bank_in_words(night.faced.bank)}.",
            *returned,
            draw_yard(night.faced),
            KEY,
            f"Plan: place {pieces_in_words(plan)}.",
            *([idea_of(night.faced, plan)] if cast(Run, game.position).edition.explains else []),
        )


def _puzzles(file: str) -> Iterator[Puzzle]:
    for document in read_documents(file, "puzzle"):
        given = document.value
        # A line from `deal`, or a view, holds its puzzle under that name.
        if isinstance(given, dict) and "puzzle" in given and "creatures" not in given:
            given = given["puzzle"]
        with document.blamed():
            puzzle = read_puzzle(given)
        yield puzzle


def _held_by_plan(game: threekeeps.Game) -> Iterator[Night]:
    while not game.result:
        night = cast(Run, game.position).tonight
        yield night
        for piece in write_pieces(night.plan or {}):
            game.apply({"type": "place", **piece})
        game.apply({"type": "hold"})


def _verdict(puzzle: Puzzle, solution: solver.Solution) -> str:
    if solution.status == "unsolvable":
        return f"Unsolvable: with {bank_in_words(puzzle.bank)} in the bank, no plan holds this night."
    if solution.status == "unknown":
        return "Unknown: the solver reached its limit of work with no plan, and no proof that there is none."
    if not solution.plan:
        return "Solved: the yard holds as it stands."
    standing = "the fewest possible" if solution.minimal else "the best known"
    return (
        f"Solved with {counted(len(solution.plan), 'piece')}, {standing}: {pieces_in_words(solution.plan)}."
    )


def _show(*lines: str) -> None:
    print(*lines, "", sep="\n", flush=True)
