"""Drafts are made until one meets the night's aim, or the work runs out.

The dealer plays each draft with the greedy player and the exhaustive search. A change to what either of
those finds would change the nights, so tests pin some.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from threekeeps.core.chance import Chance
from threekeeps.games.dawn.dealing.dealer import Kit, Source
from threekeeps.games.dawn.dealing.ideas.aims import LEVELS, Aim, aim_on
from threekeeps.games.dawn.dealing.ideas.cast import Cast, cast_on
from threekeeps.games.dawn.dealing.ideas.draft import (
    Draft,
    Flaw,
    Recruit,
    in_reading_order,
    may_come_together,
    recruit,
)
from threekeeps.games.dawn.dealing.ideas.forecast import forecast_after
from threekeeps.games.dawn.dealing.ideas.plans import Proposer
from threekeeps.games.dawn.night.creatures import BREAKER, DUSK, MOTH
from threekeeps.games.dawn.night.puzzle import Deal
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.standing import EMPTY_YARD, Standing
from threekeeps.games.dawn.night.yard import LANTERN, Pieces, restocked

MOST_DRAFTS = 70
_DRAFTS_BEFORE_FALLBACK = 30
_RECRUITS = 150


@dataclass(frozen=True)
class IdeaDealer:
    def deal(self, source: Source, night: int, forecast: tuple[Standing, ...] = ()) -> Deal:
        forecast = forecast or (EMPTY_YARD, EMPTY_YARD)
        standing, other = (yard.pieces for yard in forecast)
        aim, cast = _aim_and_cast(source, night)
        chance = Chance(source.seed, source.stream, "ideas", night)
        best: tuple[tuple[Flaw, int], Horde, Pieces] | None = None
        for flaw, horde, plan in _drafts(aim, cast, standing, other, chance):
            rank = (flaw, -len(horde.creatures))
            if best is None or rank < best[0]:
                best = (rank, horde, plan)
            if flaw is Flaw.NONE:
                break
        assert best
        _, horde, plan = best
        if aim.has_troublemaker:
            horde = _with_troublemaker(horde, plan, standing, cast, chance)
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
        kit = chance.choice(
            _suited(
                aim.kits if number < _DRAFTS_BEFORE_FALLBACK else aim.fallback_kits, cast, standing, number
            )
        )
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


def _suited(kits: tuple[Kit, ...], cast: Cast, standing: Pieces, number: int) -> list[Kit]:
    """A lantern comes only if some creature tells it from a wall, and at first it must if that one is new."""
    if cast.debut in (MOTH, DUSK) and number < MOST_DRAFTS // 2:
        return [kit for kit in kits if LANTERN in kit]
    has_use = not {MOTH, DUSK, BREAKER}.isdisjoint(cast.weights) and (
        LANTERN not in standing.values() or number >= MOST_DRAFTS // 2
    )
    return [kit for kit in kits if has_use or LANTERN not in kit]


def _with_troublemaker(horde: Horde, plan: Pieces, standing: Pieces, cast: Cast, chance: Chance) -> Horde:
    """The horde with one creature changed, if there is one that only the standing pieces would let in."""
    yard, size = {**standing, **plan}, len(horde.creatures)
    for creature in cast.draw(2 * _RECRUITS, LANTERN in yard.values(), yard, chance):
        alone = Horde([creature])
        if alone.is_held_by(yard) or not alone.is_held_by(plan):
            continue
        joined = in_reading_order([*horde.creatures, creature])
        if may_come_together(joined, size + 6):
            troubled = Horde(joined)
            if troubled.is_held_by(plan) and len(troubled.play(yard, size)) == 1:
                return troubled
    return horde
