"""Choosing what to build, and where."""

from math import exp

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.bots.second.forces import forces
from threekeeps.games.holdings.bots.second.style import Style
from threekeeps.games.holdings.bots.style import Whim
from threekeeps.games.holdings.rules.actions import BUILD, HoldingsAction
from threekeeps.games.holdings.rules.buildings import affordable, free_slots
from threekeeps.games.holdings.rules.editions import BARRACKS, BUILDABLE, CASTLE, RAM, RANK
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
    kind = max(
        in_time or paid_for, key=lambda kind: _need(state, style, kind) * exp(whim() / 3 + chance.fraction())
    )
    if kind not in paid_for:
        return None
    own, board = state.own, state.edition.board
    from_foe, walls = ripples(state.foe.land.cells, board), mask_of(own.buildings)
    rams = spread(forces(state.foe, state.edition, state.edition.buildings[kind].every)[RAM])
    near_rams = widen(rams, state.edition.steps, board)

    def appeal(site: int) -> float:
        tile = own.land.tile_at[site]
        hanging = (own.land.limb(tile) ^ tile.mask).bit_count()
        shelter = 0 if tile.mask & walls else 2 + style.site_on_neck * hanging
        danger = 2 * bool(BIT[site] & rams) + bool(BIT[site] & near_rams)
        forward = -style.site_forward * distance(from_foe, BIT[site])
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
    return share * (1 + style.answer * prey) / (1 + style.variety * own.count(soldier))
