"""What a bot is: something that picks a legal action from a seat's view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from threekeeps.core.actions import A, ActionTable
from threekeeps.core.chance import Chance
from threekeeps.core.errors import BadInput
from threekeeps.core.position import Json

T = TypeVar("T")


class Bot(ABC, Generic[A]):
    """A built-in opponent. A fresh one can take over any seat at any moment."""

    effort = 1.0
    """The share of its usual search that the bot should do, above 0. Only a server under load lowers it.

    First editions' released bots, and those that search nothing, ignore it.
    """

    def __init__(self, actions: ActionTable[A], seed: str) -> None:
        self.actions = actions
        self.chance = Chance(seed, "bot")

    def choose(self, view: Json, legal_actions: Sequence[T]) -> T:
        """One of ``legal_actions``, which may be actions or their JSON."""
        if not legal_actions:
            raise BadInput("There is no legal action to choose from.")
        legal = [self.actions.read(action) for action in legal_actions]
        picked = self.pick(view, legal)
        if picked not in legal:
            raise BadInput("A bot needs the acting seat's view, and all of that seat's legal actions.")
        return legal_actions[legal.index(picked)]

    def budget(self, usual: int) -> int:
        """How much of some countable work, such as playouts, to do at the present ``effort``."""
        return max(round(usual * self.effort), 1)

    @abstractmethod
    def pick(self, view: Json, legal: Sequence[A]) -> A: ...


class RandomBot(Bot[Any]):
    """Any legal action, each as likely as the next."""

    def pick(self, view: Json, legal: Sequence[Any]) -> Any:
        return self.chance.choice(legal)
