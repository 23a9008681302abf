"""Choosing what to build, and where."""

from math import exp

from threekeeps.core.chance import Chance
from threekeeps.games.holdings.bots.first.style import Style
from threekeeps.games.holdings.bots.first.survey import troops
from threekeeps.games.holdings.bots.style import Whim
from threekeeps.games.holdings.rules.actions import BUILD, HoldingsAction
from threekeeps.games.holdings.rules.editions import BUILDABLE, RAM, RANK
from threekeeps.games.holdings.rules.grid import BIT, distance, ripples, spread
from threekeeps.games.holdings.rules.state import State


def best_building(
    state: State, sites: list[int], style: Style, whim: Whim, chance: Chance
) -> HoldingsAction | None:
    """The kind that the holding is shortest of, near the enemy or on a neck, which it then protects."""
    own, figures = state.own, state.edition.buildings
    kinds = [building.kind for building in own.buildings.values()]

    def need(kind: str) -> float:
        musters = state.turns_left // figures[kind].every
        prey = sum(RANK[enemy] == RANK[figures[kind].musters] - 1 for enemy in state.foe.soldiers.values())
        share: float = (
            getattr(style, kind) * (1 + style.answer * prey * state.joined) / (kinds.count(kind) + 1)
        )
        return share * (bool(musters) + 0.1) * exp(whim() / 3 + chance.fraction())

    wanted = [kind for kind in BUILDABLE if getattr(style, kind)]
    if not wanted:
        return None
    from_foe = ripples(state.foe.land.cells, state.edition.board)
    rams = spread(spread(troops(state.foe, due=1)[RAM])) if state.joined else 0

    def appeal(site: int) -> float:
        tile = own.land.tile_at[site]
        shelter = own.land.limb(tile).bit_count() if own.buildings.keys().isdisjoint(tile.cells) else 0
        forward = -style.site_forward * distance(from_foe, BIT[site])
        return forward + style.site_on_neck * shelter - 3 * style.caution * bool(BIT[site] & rams) + whim()

    return BUILD[max(sites, key=appeal)][max(wanted, key=need)]
