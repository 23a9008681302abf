"""Choosing what to build, and where."""

from math import exp

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.bots.second.forces import claim_reach, forces, open_land
from threekeeps.games.holdings.bots.second.style import Style
from threekeeps.games.holdings.bots.style import Whim
from threekeeps.games.holdings.rules.actions import BUILD, HoldingsAction
from threekeeps.games.holdings.rules.buildings import affordable, free_slots
from threekeeps.games.holdings.rules.editions import BARRACKS, BUILDABLE, CASTLE, CLAIMER, RAM, RANK, WORKSHOP
from threekeeps.games.holdings.rules.grid import BIT, distance, mask_of, ripples, spread, widen
from threekeeps.games.holdings.rules.state import State


def best_building(state: State, style: Style, whim: Whim, chance: Chance) -> HoldingsAction | None:
    """The kind that the holding is shortest of, if it can be paid for yet: on a neck, or near the enemy."""
    wanted = [kind for kind in BUILDABLE if getattr(style, kind)]
    paid_for = [kind for kind in affordable(state) if kind in wanted]
    if not paid_for or not (sites := free_slots(state)):
        return None
    # With no time left to muster, a building is still a wall on its tile.
    in_time = [kind for kind in wanted if state.edition.buildings[kind].every <= state.turns_left]
    needs = {
        kind: _need(state, style, kind) * (style.haste if kind in paid_for else 1)
        for kind in in_time or paid_for
    }
    kind = max(needs, key=lambda kind: needs[kind] * exp(whim() / 3 + chance.fraction()))
    if kind not in paid_for:
        return None
    own, board = state.own, state.edition.board
    from_foe, walls = ripples(state.foe.land.cells, board), mask_of(own.buildings)
    enemies = forces(state.foe, state.edition, state.edition.buildings[kind].every)
    rams, from_keep = spread(enemies[RAM]), ripples(state.foe.land.castle.mask, board)
    claimable = claim_reach(enemies[CLAIMER], open_land(state, own), 2 * state.edition.steps)
    near_rams = widen(rams, state.edition.steps, board)

    def appeal(site: int) -> float:
        tile = own.land.tile_at[site]
        hanging = (own.land.limb(tile) ^ tile.mask).bit_count() * (
            style.site_alert if tile.mask & claimable else 1
        )
        shelter = 0 if tile.mask & walls else 2 + style.site_on_neck * hanging
        danger = 2 * bool(BIT[site] & rams) + bool(BIT[site] & near_rams)
        forward = -style.site_forward * distance(from_foe, BIT[site])
        forward += style.site_size * len(tile.cells) - style.site_spear * distance(from_keep, tile.mask)
        hidden = style.site_hidden * bool(BIT[site] & own.fog) * (kind != BARRACKS)
        return (
            shelter + forward + hidden - style.site_safety * danger / (3 if kind == BARRACKS else 1) + whim()
        )

    return BUILD[max(sites, key=appeal)][kind]


def _need(state: State, style: Style, kind: str) -> float:
    """More for a kind whose prey the enemy has, and less for each building that musters the same."""
    soldier = state.edition.buildings[kind].musters
    own, foe = (
        [state.edition.buildings[it.kind].musters for it in side.buildings.values() if it.kind != CASTLE]
        for side in (state.own, state.foe)
    )
    prey = sum(RANK[enemy] == RANK[soldier] - 1 for enemy in foe)
    share: float = getattr(style, kind)
    if kind == WORKSHOP:
        share *= exp(style.early_rams * (1 - 2 * state.round / state.edition.rounds))
    return share * (1 + style.answer * prey) / (1 + style.variety * own.count(soldier))
