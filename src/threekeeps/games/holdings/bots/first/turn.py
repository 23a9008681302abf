"""One whole turn of the first edition, by rules of thumb."""

from dataclasses import replace

from threekeeps.games.holdings.bots.first.attacking import best_attack, in_contact
from threekeeps.games.holdings.bots.first.building import best_building
from threekeeps.games.holdings.bots.first.goals import Goals
from threekeeps.games.holdings.bots.first.marching import march
from threekeeps.games.holdings.bots.first.style import Style
from threekeeps.games.holdings.bots.first.survey import Survey, troops
from threekeeps.games.holdings.bots.laying import Necks, best_lay
from threekeeps.games.holdings.bots.turn import BaseTurn
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.buildings import building_sites
from threekeeps.games.holdings.rules.editions import CLAIMER, RANK
from threekeeps.games.holdings.rules.grid import spread
from threekeeps.games.holdings.rules.land import Loose
from threekeeps.games.holdings.rules.state import State


class Turn(BaseTurn[Style]):
    def build_and_march(self) -> None:
        self.build()
        self.march()

    def best_lay(self, tile: Loose) -> HoldingsAction | None:
        style = self.style if self.state.joined else replace(self.style, necks=self.style.fog_necks)
        return best_lay(self.state, tile, style, _necks(self.state), self.whim)

    def attack(self) -> bool:
        before = len(self.actions)
        while attackers := in_contact(self.state):
            if not (attack := best_attack(Survey(self.state, self.style), attackers, self.whim)):
                break
            self.do(*attack)
        return len(self.actions) > before

    def build(self) -> None:
        sites = building_sites(self.state)
        if sites and (action := best_building(self.state, sites, self.style, self.whim, self.chance)):
            self.do(action)

    def march(self) -> None:
        state = self.state
        if not state.steps:
            return
        goals = Goals(Survey(state, self.style))
        for at in sorted(state.steps, key=lambda at: (-RANK[state.own.soldiers[at]], at)):
            self.do(*march(goals, at, self.whim))


def _necks(state: State) -> Necks:
    own, land = state.own, state.own.land
    claimers = spread(spread(spread(troops(state.foe, due=1)[CLAIMER]))) if state.joined else 0
    necks = []
    for tile in land.tiles[1:]:
        limb = land.limb(tile)
        if limb != tile.mask:
            weight = 1 if own.buildings.keys().isdisjoint(tile.cells) else 0.4
            weight *= 3 if tile.mask & claimers else 1
            necks.append((weight, limb ^ tile.mask, land.cells ^ limb))
    return necks
