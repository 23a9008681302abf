"""``hard``: tries many whole turns, and keeps the one that holds up best against the replies."""

from dataclasses import dataclass, replace

from threekeeps.core.chance import Chance
from threekeeps.core.position import Json
from threekeeps.games.holdings.actions import Deed
from threekeeps.games.holdings.bots.judge import chances
from threekeeps.games.holdings.bots.players import Planner
from threekeeps.games.holdings.bots.style import NORMAL, Style
from threekeeps.games.holdings.bots.turn import Turn
from threekeeps.games.holdings.conquest import winning_line
from threekeeps.games.holdings.position import Field

CANDIDATES = 24
HEATS = ((10, 1, 1), (4, 2, 2), (2, 3, 2))
"""For each heat: the plans that go through to it, the samples that it draws, and the turns looked ahead."""

WIN_SEARCH = 100
"""The positions spent on finding a conquest in each turn that is only imagined."""

_SWINGS = (
    *("barracks", "workshop", "lodge", "site_forward", "site_on_neck"),
    *("territory", "necks", "forward", "spear"),
    *("step_cost", "caution", "patience", "trade", "hunt", "raze", "guard"),
    *("siege", "follow", "escort", "alarm"),
)


@dataclass
class _Plan:
    actions: list[Deed]
    total: float
    weight: float

    @property
    def mean(self) -> float:
        return self.total / self.weight


class Searcher(Planner):
    def __init__(self, seed: str) -> None:
        super().__init__(NORMAL, seed)

    def plan(self, field: Field, view: Json) -> list[Deed]:
        if not field.round:
            return super().plan(field, view)
        plans = self._candidates(field)
        for survivors, samples, depth in HEATS:
            plans = sorted(plans, key=lambda plan: -plan.mean)[:survivors]
            if len(plans) == 1:
                break
            for _ in range(samples):
                world = self.imagine(view)
                for plan in plans:
                    plan.total += depth * _outlook(world, plan.actions, depth)
                    plan.weight += depth
        return max(plans, key=lambda plan: plan.mean).actions

    def _candidates(self, field: Field) -> list[_Plan]:
        """Turns that ``normal`` would play in different moods, each with a first opinion of it."""
        plans: dict[frozenset[Deed], _Plan] = {}
        for number in range(CANDIDATES):
            after = field.copy()
            actions = Turn(after, self._mood() if number else NORMAL, self.chance).play()
            plans.setdefault(frozenset(actions), _Plan(actions, chances(after, field.seat), 1))
        return list(plans.values())

    def _mood(self) -> Style:
        swings = {name: getattr(NORMAL, name) * 3 ** (2 * self.chance.fraction() - 1) for name in _SWINGS}
        return replace(NORMAL, **swings, whim=self.chance.choice((0, 0.5, 2)))


def _outlook(world: Field, actions: list[Deed], depth: int) -> float:
    """The acting seat's chances after a plan and some turns of ``normal``. Every plan meets the same luck."""
    field, luck = world.copy(), world.chance.copy()
    for action in actions:
        field.play(action)
        if field.joined and not world.joined:
            # The rest of the plan was made for another guess at what the fog hid.
            _reply(field, luck)
            break
    for _ in range(depth):
        if field.result is None:
            _reply(field, luck)
    return chances(field, world.seat)


def _reply(field: Field, luck: Chance) -> None:
    if winning_line(field, WIN_SEARCH):
        field.finish(field.seat, "castle")
    else:
        Turn(field, NORMAL, luck).play()
