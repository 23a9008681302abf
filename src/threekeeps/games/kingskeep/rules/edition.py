"""What an edition is made of. The rules read every card and figure from the one that a position holds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, Optional

from threekeeps.core.actions import ActionTable
from threekeeps.games.kingskeep.rules.actions import KeepAction, action_table
from threekeeps.games.kingskeep.rules.cards import CHEST, Card, Guard, GuardCard, King, Treasure

_UNKILLABLE = 1 << 20


@dataclass(frozen=True, slots=True)
class Figures:
    first_deck: tuple[str, ...]
    first_wealth: int
    hand: int
    group: int
    retreat_cost: int
    most_weakness: int
    ruler_moves: int
    extra_card_cost: int
    extra_cards: int
    challenge_weakness: int
    last_round: int
    sidesteps: int | None = None
    """The sideways steps allowed in an attack, each straight after a win. None: any number, at any time."""
    per_player: int = 0
    """The strength that the old King gains for each player."""
    per_challenger: int = 0
    """The strength that a ruler's King gains for each player who is still in, beyond two."""
    most_retinue: int = 0
    """The most that he gains so."""
    garrison: int = 0
    """The strength that a ruler's King gains for each round after round ``garrison_after``."""
    garrison_after: int = 0
    alarm: bool = False
    """Every post is refilled when an army loses to a King."""
    lookout: bool = False
    """The first challenger's entry is rolled before a new ruler moves the guards."""

    def retinue_with(self, players: int) -> int:
        """Of a ruler, while so many players are still in."""
        return min(self.most_retinue, self.per_challenger * max(0, players - 2))

    def garrison_in(self, round: int) -> int:
        """Of a ruler who is crowned in this round."""
        return self.garrison * max(0, round - self.garrison_after)


class Edition:
    """Cards and figures, with the names of the bots and lessons that suit them.

    An edition that ``follows`` another keeps its action numbers.
    """

    def __init__(
        self,
        number: int,
        *,
        follows: Optional["Edition"] = None,
        figures: Figures,
        senior: Guard,
        apprentice: Guard,
        cards: Iterable[Card],
        kings: Iterable[King],
        treasures: Iterable[Treasure],
        guard_cards: Iterable[GuardCard],
        bots: Literal["first", "second"],
        lessons: tuple[str, ...],
    ) -> None:
        self.number, self.figures, self.bots, self.lessons = number, figures, bots, lessons
        self.senior, self.apprentice = senior, apprentice
        self.cards = {card.id: card for card in cards}
        self.kings = {king.id: king for king in kings}
        self.treasures = {treasure.id: treasure for treasure in treasures}
        self.guard_cards = {card.id: card for card in guard_cards}
        self.strengths = {card.id: card.strength for card in self.cards.values()}
        self.miners = frozenset(card.id for card in self.cards.values() if card.yields)

        self.actions: ActionTable[KeepAction] = action_table(
            self.cards, figures.group, follows.actions if follows else None
        )
        self.kill, self.bribe, self.take = (
            [self.actions.read({"type": type, "slot": slot}) for slot in range(figures.group)]
            for type in ("kill", "bribe", "take")
        )
        self.offers = [
            {
                card.id: (_UNKILLABLE if card.id == CHEST else card.strength, kill, card.cost, bribe)
                for card in self.cards.values()
            }
            for kill, bribe in zip(self.kill, self.bribe, strict=True)
        ]
        """For each slot and card: the strength that a kill must beat, the kill, the cost, and the bribe."""
        self.commit, self.sacrifice = (
            {card: self.actions.read({"type": type, "card": card}) for card in self.cards}
            for type in ("commit", "sacrifice")
        )
        _BY_TABLE[self.actions] = self

    def __reduce__(self) -> tuple[object, ...]:
        # Caches are keyed by an edition's identity, which must survive the trip to a worker process.
        return _edition_with, (self.actions,)


_BY_TABLE: dict[ActionTable[KeepAction], Edition] = {}


def _edition_with(actions: ActionTable[KeepAction]) -> Edition:
    return _BY_TABLE[actions]


def every_copy(kinds: Mapping[str, Card | Treasure | GuardCard]) -> list[str]:
    return [kind.id for kind in kinds.values() for _ in range(kind.copies)]
