"""The arena's figures, in the form that ``--json`` prints."""

from collections.abc import Sequence
from math import floor, sqrt
from statistics import NormalDist, fmean, median

from threekeeps.ai.bout import Outcome
from threekeeps.core.position import Json

_Z = NormalDist().inv_cdf(0.975)


def share_interval(count: int, total: int) -> list[float]:
    """Wilson's 95% interval, which stays honest near 0 and 1, and for few games."""
    middle = (count + _Z**2 / 2) / (total + _Z**2)
    reach = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return [round(max(0.0, middle - reach), 4), round(min(1.0, middle + reach), 4)]


def median_interval(scores: Sequence[int], highest: int) -> list[int]:
    """A 95% interval for the median, by ranks. Fewer than six runs rule out no score."""
    rank = floor((len(scores) + 1 - _Z * sqrt(len(scores))) / 2)
    ordered = [0, *sorted(scores), highest]
    return [ordered[rank], ordered[-1 - rank]]


def game_line(outcome: Outcome) -> Json:
    bout = outcome.bout
    ending = (
        {"winner": outcome.winner, "rounds": outcome.rounds}
        if outcome.score is None
        else {"score": outcome.score}
    )
    return {
        "number": bout.number,
        "seed": bout.seed,
        "seats": list(bout.seats),
        **ending,
        "reason": outcome.reason,
        "actions": outcome.actions,
        "forfeits": [{"seat": seat, "cause": cause} for seat, cause in outcome.forfeits.items()],
    }


def tally_matches(outcomes: Sequence[Outcome]) -> Json:
    games, count = len(outcomes), len(outcomes[0].bout.bots)
    wins, seat_wins = [0] * count, [0] * count
    for outcome in outcomes:
        if outcome.winner is not None:
            wins[outcome.bout.seats[outcome.winner]] += 1
            seat_wins[outcome.winner] += 1
    return {
        "games": games,
        "wins": wins,
        "win_intervals": [share_interval(won, games) for won in wins],
        "seat_wins": seat_wins,
        "seat_win_intervals": [share_interval(won, games) for won in seat_wins],
        "draws": games - sum(wins),
        "forfeits": _forfeits(outcomes),
        "rounds": _spread([outcome.rounds or 0 for outcome in outcomes]),
        "actions": _spread([outcome.actions for outcome in outcomes]),
    }


def tally_runs(outcomes: Sequence[Outcome]) -> Json:
    highest = outcomes[0].bout.rules.episode_options["max_nights"]
    scores: list[list[int]] = [[] for _ in outcomes[0].bout.bots]
    for outcome in outcomes:
        scores[outcome.bout.seats[0]].append(outcome.score or 0)
    return {
        "games": len(scores[0]),
        "scores": scores,
        "medians": [median(runs) for runs in scores],
        "median_intervals": [median_interval(runs, highest) for runs in scores],
        "forfeits": _forfeits(outcomes),
        "actions": _spread([outcome.actions for outcome in outcomes]),
    }


def _forfeits(outcomes: Sequence[Outcome]) -> list[int]:
    entries = [outcome.bout.seats[seat] for outcome in outcomes for seat in outcome.forfeits]
    return [entries.count(entry) for entry in range(len(outcomes[0].bout.bots))]


def _spread(values: Sequence[int]) -> Json:
    return {"min": min(values), "median": median(values), "mean": round(fmean(values), 1), "max": max(values)}
