"""Where each kind of soldier might want to be."""

from dataclasses import dataclass

from threekeeps.games.holdings.bots.first.survey import Survey, troops
from threekeeps.games.holdings.rules.editions import BLADE, CASTLE, CLAIMER, RAM, RANK
from threekeeps.games.holdings.rules.grid import AROUND, BIT, FAR, distance, mask_of, ripples


@dataclass(slots=True)
class Goal:
    value: float
    cells: int
    """Where to stand."""
    decay: float
    """What is left of the value one step away."""


class Goals:
    """The goals of one turn. One that a soldier has taken is worth less to the next."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.decay = 1 - survey.style.step_cost
        self.siege_decay = 1 - survey.style.siege_step_cost / survey.zeal
        self._posts = self._guard_posts()
        self._by_kind: dict[str, list[Goal]] = {}

    def best(self, at: int, kind: str) -> tuple[float, Goal | None]:
        """The goal that is worth most to a soldier from where it stands, and that worth."""
        survey = self.survey
        if kind not in self._by_kind:
            self._by_kind[kind] = [*self._posts, *(self._claims() if kind == CLAIMER else self._fights(kind))]
        rings = ripples(BIT[at], survey.roads & ~survey.blocked)[
            : survey.state.edition.steps * (survey.turns + 1) + 1
        ]
        most, best = 0.0, None
        for goal in self._by_kind[kind]:
            if goal.value > most and (steps := distance(rings, goal.cells)) < FAR:
                value = goal.value * goal.decay**steps
                if value > most:
                    most, best = value, goal
        return most, best

    def _guard_posts(self) -> list[Goal]:
        survey = self.survey
        posts = [Goal(loss * survey.style.guard, tile.mask, self.decay**2) for loss, tile in survey.perils]
        return [*posts, Goal(survey.alarm, survey.state.own.land.castle.mask, self.decay)]

    def _claims(self) -> list[Goal]:
        survey, foe = self.survey, self.survey.state.foe
        walls, castle = mask_of(foe.buildings), foe.land.castle
        goals = [
            Goal(
                survey.spoils(foe, tile) / (1 + bool(tile.mask & survey.blocked)),
                tile.halo ^ tile.mask,
                self.decay,
            )
            for tile in foe.land.tiles[1:]
            if not tile.mask & walls
        ]
        rams = troops(survey.state.own, due=0)[RAM]
        wait = distance(survey.from_keep, rams) if castle.mask & walls else 0
        value = survey.style.follow * survey.zeal * self.siege_decay**wait
        return [*goals, Goal(value, castle.halo ^ castle.mask, self.siege_decay)]

    def _fights(self, kind: str) -> list[Goal]:
        survey, foe = self.survey, self.survey.state.foe
        goals = []
        for at, enemy in foe.soldiers.items():
            if RANK[enemy] <= RANK[kind]:
                value = survey.menace(at, enemy) - (enemy == kind) * survey.worth[kind]
                goals.append(Goal(value * survey.style.hunt, AROUND[at], self.decay))
        for at, building in foe.buildings.items():
            if building.kind != CASTLE:
                value = survey.wreckage(at, building) if kind == RAM else survey.output(building) / 5
                goals.append(Goal(value, AROUND[at], self.decay))
            elif kind == RAM:
                goals.append(Goal(survey.wreckage(at, building), AROUND[at], self.siege_decay))
        castle = foe.land.castle
        escort = survey.hope + survey.siege / 10 if kind == BLADE else survey.hope / 3
        return [*goals, Goal(escort, castle.halo ^ castle.mask, self.siege_decay)]
