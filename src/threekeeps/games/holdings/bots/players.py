"""Bots that plan a turn on a sample of their view, and then play it out."""

from collections.abc import Sequence
from dataclasses import replace
from operator import itemgetter

from threekeeps.core.bots import Bot
from threekeeps.core.position import Json
from threekeeps.games.holdings.actions import ACTIONS, Deed
from threekeeps.games.holdings.bots.style import NORMAL, Style
from threekeeps.games.holdings.bots.turn import Turn
from threekeeps.games.holdings.conquest import winning_line
from threekeeps.games.holdings.editions import ROUNDS
from threekeeps.games.holdings.position import Field
from threekeeps.games.holdings.sample import sample

LAST_TRIES = 100


class Planner(Bot[Deed]):
    """Plays each turn by the rules of thumb of one style."""

    def __init__(self, style: Style, seed: str) -> None:
        super().__init__(ACTIONS, seed)
        self.style = style
        self._plan: list[Deed] = []
        self._expected: Field | None = None

    def pick(self, view: Json, legal: Sequence[Deed]) -> Deed:
        if len(legal) == 1:
            return legal[0]
        field = self._expected
        if not self._plan or not field or field.view(view["seat"]) != view:
            field = self._expected = self.imagine(view)
            self._plan = winning_line(field) or self._last_stand(field) or self.plan(field, view)
        action = self._plan.pop(0)
        field.play(action)
        return action

    def imagine(self, view: Json) -> Field:
        return sample(view, str(self.chance.below(1 << 60)))

    def plan(self, field: Field, view: Json) -> list[Deed]:
        return Turn(field.copy(), self.style, self.chance).play()

    def _last_stand(self, field: Field) -> list[Deed] | None:
        """In the game's last turn only the count of land matters: try ever wilder ways to win it."""
        if field.round < ROUNDS or not field.seat:
            return None
        tries: list[tuple[int, list[Deed]]] = []
        while len(tries) < LAST_TRIES and (not tries or tries[-1][0] <= 0):
            after = field.copy()
            turn = Turn(after, replace(NORMAL, whim=len(tries) % 20 / 3), self.chance)
            if len(tries) % 2 and after.picked is None:
                turn.scatter()
            plan = turn.play()
            tries.append((after.own.land.size - after.foe.land.size, plan))
        return max(tries, key=itemgetter(0))[1]
