"""Ratings, by the Plackett-Luce model of the openskill library. It runs in a worker."""

from collections.abc import Sequence

from threekeeps.tables.clubs.standings import Results

FIRST_RATING = 1000
POINTS_A_UNIT = 40


def rate(matches: Sequence[Results]) -> dict[str, int]:
    """A ``standings.Rate``: the model's cautious estimate of skill, so one lucky game tops no table."""
    from openskill.models import PlackettLuce, PlackettLuceRating

    model = PlackettLuce()
    skills: dict[str, PlackettLuceRating] = {}
    for results in matches:
        # A deleted player is a newcomer each time.
        teams = [[skills.setdefault(id, model.rating()) if id else model.rating()] for id, _ in results]
        if all(result == "lost" for _, result in results):
            continue  # A bot won, which says nothing of one person against another.
        rated = model.rate(teams, ranks=[float(result == "lost") for _, result in results])
        skills |= {id: skill for (id, _), (skill,) in zip(results, rated, strict=True) if id}
    return {id: round(FIRST_RATING + POINTS_A_UNIT * skill.ordinal()) for id, skill in skills.items()}
