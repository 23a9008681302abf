"""Where each kind of soldier might want to be, and the march there."""

from dataclasses import dataclass

from threekeeps.games.holdings.bots.second.forces import Unit, forces
from threekeeps.games.holdings.bots.second.survey import Survey
from threekeeps.games.holdings.bots.style import Whim
from threekeeps.games.holdings.rules.editions import BLADE, CASTLE, CLAIMER, RAM, RANK
from threekeeps.games.holdings.rules.grid import (
    AROUND,
    BIT,
    FAR,
    cells_of,
    distance,
    mask_of,
    on,
    ripples,
    spread,
    widen,
)


@dataclass(slots=True)
class Goal:
    value: float
    cells: int
    """Where to stand."""
    urgent: bool = False
    """It must be met this turn or the next to be of any use."""


class Goals:
    """The goals of one turn. One that a soldier has taken is worth less to the next."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._posts: list[Goal] | None = None
        self._by_kind: dict[str, list[Goal]] = {}

    def destination(self, unit: Unit, whim: Whim) -> int:
        """Where a soldier should end its turn: nearer its best goal, and out of harm's way."""
        survey, state = self.survey, self.survey.state
        stands = unit.stands(survey.roads, mask_of(state.own.soldiers))
        goals = self._goals(unit.kind)
        _, best = self._best(unit, goals)
        if best:
            ways = survey.roads | mask_of(state.foe.soldiers)
            value, decay, rings = best.value, self._decay(best), ripples(best.cells & ways, ways)
        else:
            # With no way to the enemy yet, the nearest ground to them is the place to wait.
            value, decay, rings = 1, 0.9, ripples(state.foe.land.cells, state.edition.board)
        rest = survey.style.rest if best else 0.05
        others = [goal for goal in goals if goal.cells & stands and goal is not best]

        def appeal(cell: int) -> float:
            bit = BIT[cell]
            served = max([goal.value for goal in others if goal.cells & bit], default=0)
            pull = value * decay ** distance(rings, bit) + served * (0.1 if unit.kind == CLAIMER else 0.6)
            return pull - survey.risk(unit.kind, cell) + whim() / 4 + rest * bool(bit & unit.starts)

        to = max(cells_of(stands), key=appeal)
        for goal in goals:
            goal.value *= 0.25 if goal.cells & BIT[to] else 0.6 if goal is best else 1
        return to

    def best_claim_ahead(self, unit: Unit) -> float:
        """The worth, from where a Claimer is, of the best claim that it could walk to."""
        return self._best(unit, self._claims())[0]

    def _best(self, unit: Unit, goals: list[Goal]) -> tuple[float, Goal | None]:
        survey = self.survey
        ways = survey.roads | mask_of(survey.state.foe.soldiers)
        rings = ripples(unit.starts, ways)[: unit.steps + survey.state.edition.steps * survey.turns + 1]
        most, best = 0.0, None
        for goal in goals:
            if goal.value > most and (steps := distance(rings, goal.cells)) < FAR:
                value = goal.value * self._decay(goal) ** max(steps - unit.steps, steps / 4)
                if value > most:
                    most, best = value, goal
        return most, best

    def _decay(self, goal: Goal) -> float:
        """What is left of a goal's value one step away from it."""
        return max(1 - self.survey.style.step_cost * (2.5 if goal.urgent else 1), 0.2)

    def _goals(self, kind: str) -> list[Goal]:
        if self._posts is None:
            self._posts = self._guard_posts()
        if kind not in self._by_kind:
            self._by_kind[kind] = [*self._posts, *(self._claims() if kind == CLAIMER else self._fights(kind))]
        return self._by_kind[kind]

    def _guard_posts(self) -> list[Goal]:
        survey, own = self.survey, self.survey.state.own
        staying = mask_of(at for at in own.soldiers if at not in survey.state.steps)
        posts = [Goal(loss * survey.style.guard, tile.mask, True) for loss, tile in survey.perils]
        castle = own.land.castle
        posts.append(Goal(survey.alarm, BIT[castle.at] if castle.at in own.buildings else castle.mask))
        return [post for post in posts if not post.cells & staying]

    def _claims(self) -> list[Goal]:
        survey, state = self.survey, self.survey.state
        foe, castle = state.foe, state.foe.land.castle
        rams = forces(state.own, state.edition, 0)[RAM]
        walls, guards = mask_of(foe.buildings), mask_of(foe.soldiers)
        standing = walls & ~widen(rams, 1 + state.edition.steps, survey.roads | walls)
        seek, held = survey.style.seek, survey.style.held
        goals = [
            Goal(seek * survey.spoils(foe, tile) * (held if tile.mask & (guards | walls) else 1), tile.halo)
            for tile in foe.land.tiles[1:]
            if not tile.mask & standing
        ]
        wait = distance(survey.from_keep, rams) if castle.mask & walls else 0
        return [*goals, Goal(survey.style.follow * survey.zeal * 0.8**wait, castle.halo)]

    def _fights(self, kind: str) -> list[Goal]:
        survey, style = self.survey, self.survey.style
        own, foe = survey.state.own, survey.state.foe
        # What lies under the fog is guessed anew each turn, and a soldier that chased it would dither.
        seen = ~foe.fog
        goals = [
            Goal(
                style.hunt * (survey.menace(at, enemy) - (enemy == kind) * survey.worth[kind]),
                AROUND[at],
                True,
            )
            for at, enemy in on(foe.soldiers, seen)
            if RANK[enemy] <= RANK[kind]
        ]
        rams = spread(widen(survey.enemies[RAM], survey.state.edition.steps, survey.foe_roads))
        for at, building in own.buildings.items():
            if BIT[at] & rams and survey.replies:
                tile = own.land.tile_at[at]
                stake = style.siege if building.kind == CASTLE else survey.spoils(own, tile) / 3
                goals.append(Goal(style.shield * (survey.output(building) + stake), BIT[at], True))
        if kind == RAM and survey.turns:
            goals += [
                Goal(survey.wreckage(at, building) / (1 + (at in foe.soldiers)), AROUND[at])
                for at, building in on(foe.buildings, seen | foe.land.castle.mask)
                if foe.soldiers.get(at) != BLADE
            ]
        return [*goals, Goal(survey.hope / (1 if kind == BLADE else 3), foe.land.castle.halo)]
