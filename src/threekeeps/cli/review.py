"""``threekeeps review``."""

from collections.abc import Iterator
from typing import Annotated

import typer

import threekeeps
from threekeeps.cli.files import read_documents
from threekeeps.cli.output import AsJson, print_json, print_table, with_progress
from threekeeps.cli.replay import MAX_RECORD_MEGABYTES
from threekeeps.core.errors import BadInput
from threekeeps.core.game import Game
from threekeeps.core.review.reviewing import begin_review
from threekeeps.core.wire import Review, TurningPoint
from threekeeps.core.words import counted


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for standard input.")],
    as_json: AsJson = False,
) -> None:
    """Show a finished match's chances by round, its turning points and its luck."""
    for document in read_documents(file, "record", MAX_RECORD_MEGABYTES):
        with document.blamed():
            game = threekeeps.load(document.value)
            if game.result is None and game.players > 1:
                raise BadInput("The game is not finished, so it has no review yet.")
            *_, finished = with_progress(_by_hundredths(game), 100, "Reviewing")
        if as_json:
            print_json(finished)
        else:
            _print_review(game, finished)


def _by_hundredths(game: Game) -> Iterator[Review]:
    """The review once for each hundredth of the work, so that a bar can count them."""
    reviewing = begin_review(game)
    for hundredth in range(1, 101):
        while not reviewing.done and (hundredth == 100 or reviewing.review()["progress"] * 100 < hundredth):
            reviewing = reviewing.advanced()
        yield reviewing.review()


def _print_review(game: Game, review: Review) -> None:
    print(f"{game.rules.title}, {counted(game.players, 'player')}. Each seat's chance of winning:\n")
    firsts = {point["label"]: point for point in reversed(review["chances"])}
    rows = [
        [point["label"], point["step"], *(f"{chance:.0%}" for chance in point["chances"])]
        for point in sorted(firsts.values(), key=lambda point: point["step"])
    ]
    print_table(["", "Step", *(f"Seat {seat}" for seat in range(game.players))], rows)
    if not review["turning_points"]:
        print("There is no turning point: expert would have played no turn differently.\n")
    _print_points("Turning points", review["turning_points"])
    _print_points("The other seats' costliest choices", review["other_points"])
    if review["luck"]:
        print("Luck")
    for stroke in review["luck"]:
        print(f"  Seat {stroke['seat']}, step {stroke['step']}. {stroke['text']}")


def _print_points(heading: str, points: list[TurningPoint]) -> None:
    if points:
        print(heading)
    for point in points:
        cost = counted(round(point["cost"] * 100), "point")
        print(f"  Seat {point['seat']}, step {point['step']}, at a cost of {cost}. {point['text']}")
        print(f"    Expert: {point['better']['text']}\n")
