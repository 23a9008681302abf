"""What every thinking bot does first: turn its view into a position."""

from abc import abstractmethod
from collections.abc import Sequence

from threekeeps.core.bots import Bot
from threekeeps.core.position import Json
from threekeeps.games.kingskeep.rules.actions import KeepAction
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.view.position import KeepPosition
from threekeeps.games.kingskeep.view.sample import sample

Legal = Sequence[KeepAction]


class KeepBot(Bot[KeepAction]):
    def __init__(self, edition: Edition, seed: str) -> None:
        super().__init__(edition.actions, seed)
        self.edition = edition

    def pick(self, view: Json, legal: Legal) -> KeepAction:
        if len(legal) == 1:
            return legal[0]
        return self.decide(sample(self.edition, view, self.fresh_seed()), legal)

    def fresh_seed(self) -> str:
        return str(self.chance.below(1 << 60))

    @abstractmethod
    def decide(self, state: KeepPosition, legal: Legal) -> KeepAction:
        """The choice in a position that agrees with the view. Its hidden facts are guesses, and go unread."""
