"""Edition 2's dealer: it builds each night round an idea, against a forecast of the players' yards.

It plays its drafts with the greedy player, the pair search and the exhaustive search. A change to what any of
those finds would change the nights, so tests pin some.
"""

from dataclasses import dataclass
from itertools import islice

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.dealing.ideas.aims import LEVELS, Aim, aim_on
from threekeeps.games.dawn.dealing.ideas.cast import cast_on
from threekeeps.games.dawn.dealing.ideas.draft import Draft
from threekeeps.games.dawn.dealing.ideas.forecast import MOST_YARDS, variants, yards_after
from threekeeps.games.dawn.dealing.ideas.latecomers import with_latecomers
from threekeeps.games.dawn.dealing.ideas.search import search
from threekeeps.games.dawn.night.puzzle import NO_FORECAST, Deal, Forecast
from threekeeps.games.dawn.night.standing import EMPTY_YARD
from threekeeps.games.dawn.night.yard import restocked

_IDEAS_REMEMBERED = 9
_TROUBLEMAKER = "troublemaker"
"""Noted among the recent ideas when a night has one, so that the next nine nights have none."""


@dataclass(frozen=True)
class IdeaDealer:
    def deal(self, source: Source, night: int, forecast: Forecast = NO_FORECAST) -> Deal:
        chance = Chance(source.seed, source.stream, "ideas", night)
        for_cast = Chance(source.seed, source.stream, "cast")
        if source.level:
            level = LEVELS[source.level - 1]
            cast = cast_on(level.cast_night, for_cast)._replace(debut=None)
            return _deal(level.aim, search(level.aim, cast, [{}], (), chance).draft, NO_FORECAST)

        aim = aim_on(night, Chance(source.seed, source.stream, "aims"))
        before = forecast.yards or (EMPTY_YARD,)
        yards = [yard.pieces for yard in before]
        found = search(aim, cast_on(night, for_cast), yards, forecast.ideas, chance)
        used = [*forecast.ideas, found.idea]
        if aim.is_late:
            found, is_troubled = with_latecomers(found, wants_trouble=_TROUBLEMAKER not in used)
            used += [_TROUBLEMAKER] * is_troubled
        plans = found.verdict.plans
        if not plans:
            plans = [plan for _, plan in islice(variants(found.draft, yards, aim.spares), MOST_YARDS)]
        after = Forecast(yards_after(before, found.draft, plans), tuple(used[-_IDEAS_REMEMBERED:]))
        return _deal(aim, found.draft, after)


def _deal(aim: Aim, draft: Draft, forecast: Forecast) -> Deal:
    return Deal(draft.horde.creatures, restocked({}, [*draft.plan.values(), *aim.gift]), draft.plan, forecast)
