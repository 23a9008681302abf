"""``threekeeps replay``."""

import re
from typing import Annotated

import typer

from threekeeps.cli.files import read_documents
from threekeeps.cli.output import AsJson, print_json
from threekeeps.core import replay as records
from threekeeps.core.game import Game
from threekeeps.core.position import Json
from threekeeps.core.words import counted
from threekeeps.games import game_type

MAX_RECORD_MEGABYTES = 16

_NOBODY_WON = {
    "called_off": "The game was called off.",
    "abandoned": "The game was abandoned.",
    "resigned_seat_won": "Nobody won: a bot took the game for a seat that had resigned.",
}


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for standard input.")],
    as_json: AsJson = False,
) -> None:
    """Check a record and tell the game, with every secret revealed."""
    for document in read_documents(file, "record", MAX_RECORD_MEGABYTES):
        # All of it is checked before any of it is told.
        with document.blamed():
            game, events = _read(document.value)
        (_print_lines if as_json else _print_story)(document.value, game, events)


def _read(record: object) -> tuple[Game, list[Json]]:
    events = []
    for step, game in enumerate(records.replay(record, game_type)):
        events += [{**event, "step": step} for event in game.tell(game.notes, "all")]
    return game, events


def _print_lines(record: Json, game: Game, events: list[Json]) -> None:
    for event in events:
        print_json(event)
    heading = {name: record[name] for name in ("game", "edition", "players", "seed")}
    outcome = {"outcome": game.outcome} if game.outcome else {}
    print_json({**heading, "actions": len(record["actions"]), "result": game.result, **outcome})


def _print_story(record: Json, game: Game, events: list[Json]) -> None:
    names = [f"Seat {seat}" for seat in range(game.players)] if game.players > 1 else ["The player"]
    # The seed is quoted because it is anyone's text, and could hold a terminal's control codes.
    print(f"{game.rules.title}, {counted(game.players, 'player')}, seed {record['seed']!r}\n")
    for event in events:
        print(re.sub(r"\{(\d)\}", lambda seat: names[int(seat[1])], event["text"]))
    print(f"\n{game.rules.draw(game.position.view('all'))}\n")
    print(f"The record is sound: {counted(len(record['actions']), 'action')}. {_ending(game, names)}")


def _ending(game: Game, names: list[str]) -> str:
    result = game.result
    if result is None:
        return "The game is not finished."
    if result.score is not None:
        return f"The score is {result.score} ({result.reason})."
    if game.outcome and game.outcome["cause"] in _NOBODY_WON:
        return _NOBODY_WON[game.outcome["cause"]]
    winners = game.outcome["winners"] if game.outcome else result.winners
    if not winners:
        return f"The game is drawn ({result.reason})."
    return f"{' and '.join(names[seat] for seat in winners)} won ({result.reason})."
