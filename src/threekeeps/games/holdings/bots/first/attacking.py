"""Choosing the strikes and claims that are in reach now."""

from collections.abc import Iterator

from threekeeps.games.holdings.bots.first.goals import Goals
from threekeeps.games.holdings.bots.first.survey import Survey, troops
from threekeeps.games.holdings.bots.style import Whim
from threekeeps.games.holdings.rules import soldiers
from threekeeps.games.holdings.rules.actions import CLAIM, MOVE, STRIKE, HoldingsAction
from threekeeps.games.holdings.rules.editions import CLAIMER
from threekeeps.games.holdings.rules.grid import AROUND, BIT, cells_of, first_cell, mask_of, spread
from threekeeps.games.holdings.rules.land import Tile
from threekeeps.games.holdings.rules.state import State


def in_contact(state: State) -> list[int]:
    """The soldiers that may have something to attack."""
    foe, kinds = state.foe, state.own.soldiers
    targets = spread(spread(mask_of(foe.soldiers) | mask_of(foe.buildings)))
    ground = spread(spread(foe.land.cells))
    near = [
        at for at in sorted(state.steps) if BIT[at] & (targets | ground if kinds[at] == CLAIMER else targets)
    ]
    return near if state.joined else []


def best_attack(survey: Survey, attackers: list[int], whim: Whim) -> list[HoldingsAction]:
    """The strike or claim that gains most, with the step that leads to it; empty if none gains."""
    state = survey.state
    free = survey.roads & ~survey.blocked & ~mask_of(state.own.soldiers)
    most, best = 0.0, []
    for at in attackers:
        kind = state.own.soldiers[at]
        stands = [at, *cells_of(AROUND[at] & free)] if state.steps[at] == state.edition.steps else [at]
        options = list(_strikes(survey, at, stands))
        if kind == CLAIMER:
            options += _claims(survey, at, stands)
        for gain, attack in options:
            gain += whim()
            if gain > most:
                most, best = gain, [attack] if attack.at == at else [MOVE[at][attack.at], attack]
    return best


def _strikes(survey: Survey, at: int, stands: list[int]) -> Iterator[tuple[float, HoldingsAction]]:
    state, foe = survey.state, survey.state.foe
    kind = state.own.soldiers[at]
    targets = survey.blocked | foe.land.cells & ~survey.roads
    for stand in stands:
        for to in cells_of(AROUND[stand] & targets):
            if not (blow := soldiers.blow(state, kind, to)):
                continue
            if blow.health is None:
                gain = survey.menace(to, blow.target)
            else:
                gain = survey.wreckage(to, foe.buildings[to])
            if blow.outcome == "trade":
                gain -= survey.worth[kind] + (kind == CLAIMER) * 3 - survey.risk(kind, at) - 0.1
            else:
                gain -= (survey.risk(kind, stand) + 0.1) / (2 if stand == at else 1)
            yield gain - _desertion(survey, at, stand if blow.outcome != "trade" else None), STRIKE[stand][to]


def _desertion(survey: Survey, at: int, to: int | None) -> float:
    """The cost of taking the last guard off the castle tile."""
    own = survey.state.own
    castle = own.land.castle
    alone = at in castle.cells and sum(cell in own.soldiers for cell in castle.cells) == 1
    return survey.alarm / 2 if alone and to not in castle.cells else 0


def _claims(survey: Survey, at: int, stands: list[int]) -> Iterator[tuple[float, HoldingsAction]]:
    state, land = survey.state, survey.state.foe.land
    others = mask_of(state.own.soldiers) ^ BIT[at]
    taken = others | survey.blocked | ~survey.roads
    reachable = spread(mask_of(stands))
    elsewhere = None
    for tile in land.tiles[1:]:
        if not tile.mask & reachable or tile.mask & taken:
            continue
        stand = next((cell for cell in stands if BIT[cell] & tile.halo & ~tile.mask), None)
        if stand is None:
            continue
        if elsewhere is None:
            elsewhere = Goals(survey).best(at, CLAIMER)[0] * survey.style.patience if survey.turns else 0
            elsewhere /= 2 if survey.risk(CLAIMER, at) else 1
        gain = survey.spoils(state.foe, tile) + 2 * bool(tile.halo & state.own.land.cells)
        gain -= sum(survey.worth[state.own.soldiers[cell]] for cell in cells_of(others & land.limb(tile)))
        gain += survey.style.greed * _second_cut(survey, at, tile, taken)
        if gain > elsewhere:
            yield gain / 4, CLAIM[stand][first_cell(AROUND[stand] & tile.mask)]


def _second_cut(survey: Survey, at: int, first: Tile, taken: int) -> float:
    """How many more cells another Claimer could sever, now or next turn, once ``first`` has gone."""
    state, land = survey.state, survey.state.foe.land
    gone = land.limb(first)
    roads = survey.roads & ~survey.blocked & ~gone
    ready = mask_of(cell for cell in state.steps if state.own.soldiers[cell] == CLAIMER) & ~BIT[at] & ~gone
    now = spread(spread(ready) & roads)
    later = (
        spread(spread(troops(state.own, due=1)[CLAIMER] & ~BIT[at] | now & roads) & roads)
        if survey.turns
        else 0
    )
    seconds = [
        tile for tile in land.tiles[1:] if tile.mask & (now | later) and not tile.mask & (taken | gone)
    ]
    cuts = land.new_limbs(gone, seconds)
    return max(
        (cells * (1.5 if tile.mask & now else survey.style.foresight) for tile, cells in cuts), default=0
    )
