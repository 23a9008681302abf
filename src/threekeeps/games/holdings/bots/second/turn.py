"""One whole turn of the second edition, by rules of thumb."""

from threekeeps.games.holdings.bots.laying import Bonus, Necks, best_lay
from threekeeps.games.holdings.bots.second.attacking import best_attack, can_attack
from threekeeps.games.holdings.bots.second.building import best_building
from threekeeps.games.holdings.bots.second.forces import claim_reach, forces, open_land, units
from threekeeps.games.holdings.bots.second.goals import Goals
from threekeeps.games.holdings.bots.second.style import Style
from threekeeps.games.holdings.bots.second.survey import Survey
from threekeeps.games.holdings.bots.turn import BaseTurn
from threekeeps.games.holdings.rules.actions import HoldingsAction
from threekeeps.games.holdings.rules.editions import CLAIMER, RANK
from threekeeps.games.holdings.rules.grid import distance, mask_of, ripples
from threekeeps.games.holdings.rules.land import Loose
from threekeeps.games.holdings.rules.muster import musters, room


class Turn(BaseTurn[Style]):
    def build_and_march(self) -> None:
        if building := best_building(self.state, self.style, self.whim, self.chance):
            self.do(building)
        self.march()
        while waiting := musters(self.state):  # A march may have made room on a full tile.
            self.do(waiting[0])

    def attack(self) -> bool:
        state, before = self.state, len(self.actions)
        while attackers := [unit for unit in units(state) if can_attack(state, unit)]:
            if not (attack := best_attack(Survey(state, self.style), attackers, self.whim)):
                break
            self.do(*attack)
        return len(self.actions) > before

    def march(self) -> None:
        state = self.state
        if not (marchers := [unit for unit in units(state) if unit.steps]):
            return
        survey = Survey(state, self.style)
        goals = Goals(survey)
        for unit in sorted(marchers, key=lambda unit: -RANK[unit.kind]):
            if not unit.mustered:
                unit = unit._replace(starts=mask_of(room(state, unit.at)))
            if unit.starts:
                to = goals.destination(unit, self.whim)
                self.do(*unit.route(to, survey.roads, mask_of(state.own.soldiers)))

    def best_lay(self, tile: Loose) -> HoldingsAction | None:
        return best_lay(self.state, tile, self.style, self._necks(), self.whim, self._bonus())

    def _bonus(self) -> Bonus | None:
        state, style = self.state, self.style
        if not (style.links or style.scouting or style.exposure or style.homely):
            return None
        land, fog, edition = state.own.land, state.foe.fog, state.edition
        in_reach = claim_reach(
            forces(state.foe, edition, 1)[CLAIMER], open_land(state, state.own), edition.steps
        )
        from_home = ripples(land.castle.mask, edition.board)
        return lambda mask, halo: (
            style.links * (halo & land.cells).bit_count()
            + style.scouting * bool(halo & fog)
            - style.exposure * bool(mask & in_reach)
            - style.homely * distance(from_home, mask)
        )

    def _necks(self) -> Necks:
        state, style = self.state, self.style
        land, walls = state.own.land, mask_of(state.own.buildings)
        claimers = forces(state.foe, state.edition, 1)[CLAIMER]
        near = claim_reach(claimers, open_land(state, state.own), 2 * state.edition.steps)
        return [
            (
                (style.walled if tile.mask & walls else 1) * (style.alert if tile.mask & near else 1),
                land.limb(tile) ^ tile.mask,
                land.cells ^ land.limb(tile),
            )
            for tile in land.tiles[1:]
            if land.limb(tile) != tile.mask
        ]
