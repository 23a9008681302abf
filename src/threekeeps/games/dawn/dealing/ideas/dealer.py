"""Drafts are made until one meets the night's aim, or the work runs out.

The dealer plays each draft with the greedy player and the exhaustive search. A change to what either of
those finds would change the nights, so tests pin some.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import Kit, Source
from threekeeps.games.dawn.dealing.ideas.aims import LEVELS, Aim, aim_on, unlit
from threekeeps.games.dawn.dealing.ideas.cast import Cast, cast_on
from threekeeps.games.dawn.dealing.ideas.draft import Draft, Recruit, recruit
from threekeeps.games.dawn.dealing.ideas.flaws import Flaw
from threekeeps.games.dawn.dealing.ideas.forecast import forecast_after
from threekeeps.games.dawn.dealing.ideas.latecomers import filled_out
from threekeeps.games.dawn.dealing.ideas.plans import Proposer
from threekeeps.games.dawn.night.creatures import BREAKER, DUSK, MOTH
from threekeeps.games.dawn.night.puzzle import Deal
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.standing import EMPTY_YARD, Standing
from threekeeps.games.dawn.night.yard import LANTERN, Pieces, restocked

MOST_DRAFTS = 100
_DRAFTS_BEFORE_FALLBACK = 30
_MOST_DRAFTED = 8
_FULLEST_YARD = 20
_RECRUITS = 150


@dataclass(frozen=True)
class IdeaDealer:
    def deal(self, source: Source, night: int, forecast: tuple[Standing, ...] = ()) -> Deal:
        if not forecast or any(len(yard.pieces) > _FULLEST_YARD for yard in forecast):
            forecast = (EMPTY_YARD, EMPTY_YARD)
        standing, other = (yard.pieces for yard in forecast)
        aim, cast = _aim_and_cast(source, night)
        chance = Chance(source.seed, source.stream, "ideas", night)
        # A late night's idea is no larger than the week's, and leaves places for troublemakers.
        drafted = replace(aim, creatures=min(_MOST_DRAFTED, aim.creatures - 2)) if aim.is_late else aim
        best: tuple[tuple[Flaw, int], Horde, Pieces] | None = None
        for flaw, horde, plan in _drafts(drafted, cast, standing, other, chance):
            rank = (flaw, -len(horde.creatures))
            if best is None or rank < best[0]:
                best = (rank, horde, plan)
            if flaw is Flaw.NONE:
                break
        assert best
        _, horde, plan = best
        if len(horde.creatures) < drafted.fewest_creatures and (standing or other):
            # The forecast yards are too full to deal against.
            return self.deal(source, night)
        if aim.is_late:
            horde = filled_out(horde, aim.creatures, plan, (standing, other), cast, chance)
        return Deal(
            horde.creatures,
            restocked({}, [*plan.values(), *aim.gift]),
            plan,
            forecast_after(forecast, horde, plan),
        )


def _aim_and_cast(source: Source, night: int) -> tuple[Aim, Cast]:
    for_cast = Chance(source.seed, source.stream, "cast")
    if source.level:
        level = LEVELS[source.level - 1]
        return level.aim, cast_on(level.cast_night, for_cast)._replace(debut=None)
    return aim_on(night, Chance(source.seed, source.stream, "aims")), cast_on(night, for_cast)


def _drafts(
    aim: Aim, cast: Cast, standing: Pieces, other: Pieces, chance: Chance
) -> Iterator[tuple[Flaw, Horde, Pieces]]:
    recruits: dict[bool, list[Recruit]] = {}
    proposers: dict[bool, Proposer] = {}
    for number in range(MOST_DRAFTS):
        kit = chance.choice(_suited(aim, cast, standing, number))
        lit = LANTERN in kit
        if lit not in recruits:
            recruits[lit] = [recruit(each, standing) for each in cast.draw(_RECRUITS, lit, standing, chance)]
            threats = [
                each.alone for each in recruits[lit] if each.is_threat and not each.alone.is_held_by(other)
            ]
            proposers[lit] = Proposer(aim, standing, other, threats, chance)
        draft = Draft(aim, proposers[lit].propose(kit), standing, other, recruits[lit], cast.debut, chance)
        for flaw in draft.versions():
            yield flaw, draft.horde, draft.plan


def _suited(aim: Aim, cast: Cast, standing: Pieces, number: int) -> Sequence[Kit]:
    """The kits for a draft. A lantern needs a creature that tells it from a wall, and one is enough."""
    kits = aim.kits if number < _DRAFTS_BEFORE_FALLBACK else aim.fallback_kits
    if {MOTH, DUSK, BREAKER}.isdisjoint(cast.weights):
        return unlit(kits)
    if number >= _DRAFTS_BEFORE_FALLBACK:
        return kits
    wants_lantern = (cast.debut in (MOTH, DUSK) or number % 2) and LANTERN not in standing.values()
    return [kit for kit in kits if wants_lantern and LANTERN in kit] or unlit(kits)
