"""A club's standings, from the matches between people at its tables."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from threekeeps.games import GAMES, game_type
from threekeeps.tables.clubs import wire
from threekeeps.tables.clubs.storage import Match

Results = Sequence[tuple[str | None, str]]
Rate = Callable[[Sequence[Results]], Mapping[str, int]]
"""Each player's rating after these matches, in order. It must pickle."""

_COLUMNS = ("name", "rating", "played", "won", "drawn", "lost")
# Where a cell could begin, whichever of these marks a spreadsheet takes for the separator.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[-=+@－＝＋＠])""")


class Entrant(NamedTuple):
    player_id: str
    member_id: str


def standings(
    matches: Sequence[Match], entrants: Sequence[Entrant], rate: Rate
) -> dict[str, list[wire.Standing]]:
    """A job for a worker, which leaves the names empty.

    Guests and former members are rated too, so that nobody's rating moves when they join or leave.
    """
    return {
        game: _of_one_game([_people(it.results) for it in matches if it.game == game], entrants, rate)
        for game in GAMES
        if not game_type(game).modes
    }


def as_csv(by_game: Mapping[str, Sequence[wire.Standing]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["game", *_COLUMNS])
    for game, rows in by_game.items():
        for row in rows:
            cells = {**row, "name": _FORMULA.sub(r"\1'", row["name"])}
            writer.writerow([game, *(cells[column] for column in _COLUMNS)])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for a local code page.


def _people(results: Results) -> Results:
    """On a shared screen nobody can say which seat was the player's own, so those seats are left out."""
    seats = Counter(player for player, _ in results)
    return [(player, result) for player, result in results if player is None or seats[player] == 1]


def _of_one_game(matches: Sequence[Results], entrants: Sequence[Entrant], rate: Rate) -> list[wire.Standing]:
    matches = [results for results in matches if len(results) > 1]
    totals: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    pairs: defaultdict[tuple[str | None, str | None], Counter[str]] = defaultdict(Counter)
    for results in matches:
        for player, result in results:
            totals[player][result] += 1
        for (player, ours), (rival, theirs) in permutations(results, 2):
            if ours != "lost" or theirs != "lost":  # Two who lost to a third did not beat each other.
                pairs[player, rival]["drawn" if ours == theirs else "lost" if ours == "lost" else "won"] += 1
    ratings = rate(matches) if matches else {}
    rows: list[wire.Standing] = []
    for player, member in entrants:
        total = totals[player]
        against = [
            wire.HeadToHead(member=rival.member_id, won=met["won"], drawn=met["drawn"], lost=met["lost"])
            for rival in entrants
            if (met := pairs.get((player, rival.player_id)))
        ]
        rows.append(
            {
                "member": member,
                "name": "",
                "rating": ratings.get(player),
                "played": total.total(),
                "won": total["won"],
                "drawn": total["drawn"],
                "lost": total["lost"],
                "against": against,
            }
        )
    return sorted(rows, key=lambda row: (row["rating"] is None, -(row["rating"] or 0)))
