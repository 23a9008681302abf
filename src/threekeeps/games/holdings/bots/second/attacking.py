"""Choosing the strikes and claims that can be made this turn."""

from collections.abc import Iterator
from operator import itemgetter

from threekeeps.games.holdings.bots.second.forces import Unit, claim_reach
from threekeeps.games.holdings.bots.second.goals import Goals
from threekeeps.games.holdings.bots.second.survey import Survey
from threekeeps.games.holdings.bots.style import Whim
from threekeeps.games.holdings.rules import soldiers
from threekeeps.games.holdings.rules.actions import CLAIM, STRIKE, HoldingsAction
from threekeeps.games.holdings.rules.editions import CLAIMER
from threekeeps.games.holdings.rules.grid import AROUND, BIT, cells_of, first_cell, mask_of, spread, widen
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.state import State


def can_attack(state: State, unit: Unit) -> bool:
    """A quick test, which may say yes wrongly."""
    foe = state.foe
    if unit.kind == CLAIMER and widen(unit.starts, unit.steps + 1, state.edition.board) & foe.land.cells:
        return True
    return bool(spread(unit.starts) & (mask_of(foe.soldiers) | mask_of(foe.buildings)))


def best_attack(survey: Survey, attackers: list[Unit], whim: Whim) -> list[HoldingsAction]:
    """The strike or claim that gains most, with the actions that lead to it; empty if none gains.

    Strikes come first, because one may lay a neck bare.
    """
    friends = mask_of(survey.state.own.soldiers)
    strikes = [(gain + whim(), unit, at, to) for unit in attackers for gain, at, to in _strikes(survey, unit)]
    if strikes and (best := max(strikes, key=itemgetter(0)))[0] > 0:
        _, unit, stand, to = best
        return [*unit.route(stand, survey.roads, friends), STRIKE[stand][to]]
    claimers = [unit for unit in attackers if unit.kind == CLAIMER]
    claims = [
        (gain + whim(), unit, tile) for unit in claimers for gain, tile in _claims(survey, unit, claimers)
    ]
    for gain, unit, tile in sorted(claims, key=lambda claim: -claim[0]):
        if gain > 0 and (actions := _carry_out(survey, unit, tile)):
            return actions
    return []


def _strikes(survey: Survey, unit: Unit) -> Iterator[tuple[float, int, int]]:
    """The gain of each strike, with the striker's cell and its target's."""
    state, foe, kind = survey.state, survey.state.foe, unit.kind
    if unit.steps < state.edition.strike_steps:
        return
    for to in cells_of(spread(unit.starts) & (mask_of(foe.soldiers) | mask_of(foe.buildings))):
        if not (blow := soldiers.blow(state, kind, to)):
            continue
        worth = (
            survey.menace(to, blow.target) if blow.health is None else survey.wreckage(to, foe.buildings[to])
        )
        for stand in cells_of(AROUND[to] & unit.starts):
            if blow.outcome == "trade":
                post = survey.alarm / 2 if BIT[stand] & state.own.land.castle.mask else 0
                life = survey.worth[kind] * survey.style.self_regard
                cost = life + post + 4 * (kind == CLAIMER) - survey.risk(kind, stand) - 0.1
            else:
                cost = survey.risk(kind, stand) / 2
            yield worth - cost, stand, to


def _claims(survey: Survey, unit: Unit, claimers: list[Unit]) -> Iterator[tuple[float, Tile]]:
    """For each tile that a Claimer can take now, what that gains over keeping the Claimer."""
    state, style = survey.state, survey.style
    own, foe = state.own, state.foe
    others = mask_of(own.soldiers) & ~unit.starts
    reach = spread(unit.stands(survey.roads, others))
    stuck = others & ~mask_of(state.steps)
    barred = ~survey.roads | stuck
    tiles = [tile for tile in foe.land.tiles[1:] if tile.mask & reach and not tile.mask & barred]
    if not tiles:
        return
    keep = _worth_keeping(survey, unit)
    partners = [other for other in claimers if other is not unit]
    for tile in tiles:
        limb = foe.land.limb(tile)
        gain = survey.spoils(foe, tile) + style.border * bool(tile.halo & own.land.cells)
        gain -= sum(
            survey.worth[own.soldiers[at]] / (1 if BIT[at] & stuck else 2) for at in cells_of(others & limb)
        )
        if style.greed:
            if limb != tile.mask and (not unit.mustered or unit.at in own.homes):
                gain += survey.worth[CLAIMER] * style.repaid  # Its building musters the next at once.
            gain += style.greed * _second_cut(survey, unit, partners, limb)
        yield gain - keep, tile


def _worth_keeping(survey: Survey, unit: Unit) -> float:
    style = survey.style
    if not survey.turns:
        return 0
    thrift = style.thrift * min(survey.turns, 3) / 3
    return max(thrift, Goals(survey).best_claim_ahead(unit) / style.seek * style.patience)


def _second_cut(survey: Survey, unit: Unit, partners: list[Unit], gone: int) -> float:
    """The worth of the necks that losing some cells would make, for the other Claimers to cut."""
    state, land = survey.state, survey.state.foe.land
    ways, steps = survey.roads & ~gone, state.edition.steps
    now = 0
    for partner in partners:
        now |= claim_reach(partner.starts & ~gone, ways, partner.steps)
    later = (
        claim_reach(survey.friends[CLAIMER] & ~unit.starts & ~gone, ways, 2 * steps) if survey.turns else 0
    )
    seconds = [tile for tile in land.tiles[1:] if tile.mask & (now | later) and not tile.mask & ~ways]
    cuts = land.new_limbs(gone, seconds)
    return max(
        (cells * (1.7 if tile.mask & now else survey.style.foresight) for tile, cells in cuts), default=0
    )


def _carry_out(survey: Survey, unit: Unit, tile: Tile) -> list[HoldingsAction]:
    """Walk friends off the limb, then walk the Claimer up and claim. Empty if a friend cannot get clear."""
    state, ways = survey.state, survey.roads
    limb, friends = state.foe.land.limb(tile), mask_of(state.own.soldiers)
    stands = unit.stands(ways, friends) & tile.halo
    stand = first_cell(stands & unit.starts or stands)
    actions = []
    for at in cells_of(friends & limb & ~unit.starts):
        friend = Unit(state.own.soldiers[at], at, BIT[at], state.steps.get(at, 0), True)
        refuges = friend.stands(ways, friends) & ~(limb | BIT[stand] | unit.starts)
        if refuges:
            to = min(cells_of(refuges), key=lambda cell: survey.risk(friend.kind, cell))
            actions += friend.route(to, ways, friends)
            friends ^= BIT[at] | BIT[to]
        elif BIT[at] & tile.mask:
            return []
    to = stand if BIT[stand] & tile.mask else first_cell(AROUND[stand] & tile.mask)
    return [*actions, *unit.route(stand, ways, friends), CLAIM[stand][to]]
