"""``threekeeps arena``."""

import secrets
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from statistics import fmean
from typing import Annotated

import typer

from threekeeps.ai.arena import cores, is_solo, play_all, schedule
from threekeeps.ai.bout import Outcome
from threekeeps.ai.tally import game_line, tally_matches, tally_runs
from threekeeps.cli.output import AsJson, print_json, print_table, with_progress
from threekeeps.core.position import Json
from threekeeps.core.words import counted
from threekeeps.games import GAMES, rules_of

_BOTS = "One for each seat: random, easy, normal, hard, expert, or your own as module:factory."


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")],
    bots: Annotated[str, typer.Option(metavar="A,B", help=_BOTS)],
    games: Annotated[int, typer.Option(metavar="N", min=1, max=1_000_000, help="How many games.")] = 100,
    seed: Annotated[str | None, typer.Option(metavar="S", help="The same seed, the same games.")] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, max=1024, help="Processes.", show_default="all cores")
    ] = None,
    edition: Annotated[int, typer.Option(metavar="N", help="The edition of the rules.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, rotating seats."""
    rules = rules_of(game.strip().lower(), edition)
    names = [name.strip() for name in bots.split(",")]
    seed = secrets.token_hex(4) if seed is None else seed
    bouts = schedule(rules, names, games, seed)
    outcomes = []
    told: set[tuple[int, str]] = set()
    with closing(play_all(bouts, jobs or cores())) as played:
        for outcome in with_progress(played, len(bouts), rules.title):
            outcomes.append(outcome)
            _tell_forfeits(outcome, told)
            if as_json:
                print_json(game_line(outcome))
    tally = tally_runs(outcomes) if is_solo(rules) else tally_matches(outcomes)
    if as_json:
        print_json({"game": rules.id, "edition": edition, "bots": names, "seed": seed, **tally})
    else:
        title = rules.title if edition == 1 else f"{rules.title}, edition {edition}"
        print(f"{title}: {counted(games, 'game')}, seed {seed}\n")
        if is_solo(rules):
            _print_runs(names, tally, rules.episode_options["max_nights"])
        else:
            _print_matches(names, tally)


def _tell_forfeits(outcome: Outcome, told: set[tuple[int, str]]) -> None:
    """Each bot's each fault is told once: a broken bot repeats itself in every game."""
    bout = outcome.bout
    for seat, cause in outcome.forfeits.items():
        entry = bout.seats[seat]
        if (entry, cause) not in told:
            told.add((entry, cause))
            print(f"{bout.bots[entry]} forfeits game {bout.number}. {cause}", file=sys.stderr)


def _print_matches(names: Sequence[str], tally: Json) -> None:
    def rows(wins: Sequence[int], intervals: Sequence[Sequence[float]]) -> Iterable[tuple[object, ...]]:
        for won, (low, high) in zip(wins, intervals, strict=True):
            yield won, f"{won / tally['games']:.1%}", f"{low:.1%} to {high:.1%}"

    by_bot = zip(names, rows(tally["wins"], tally["win_intervals"]), tally["forfeits"], strict=True)
    by_seat = enumerate(rows(tally["seat_wins"], tally["seat_win_intervals"]))
    columns = ("Wins", "Share", "95% interval")
    print_table(("Bot", *columns, "Forfeits"), [(name, *row, lost) for name, row, lost in by_bot])
    print_table(("Seat", *columns), [(seat, *row) for seat, row in by_seat])
    print(f"Draws: {tally['draws']}")
    for length in ("rounds", "actions"):
        spread = tally[length]
        print(
            f"{length.title()} a game: median {spread['median']:g}, from {spread['min']} to {spread['max']}"
        )


def _print_runs(names: Sequence[str], tally: Json, most_nights: int) -> None:
    columns = (tally[name] for name in ("scores", "medians", "median_intervals", "forfeits"))
    print_table(
        ("Bot", "Median", "95% interval", "Mean", "Worst", "Best", "Forfeits"),
        [
            (name, f"{middle:g}", f"{low} to {high}", f"{fmean(scores):.1f}", min(scores), max(scores), lost)
            for name, scores, middle, (low, high), lost in zip(names, *columns, strict=True)
        ],
    )
    print(f"A score is the nights held, {most_nights} at most.")
