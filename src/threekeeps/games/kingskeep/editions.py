"""The figures of the game. A released edition never changes: new figures make a new edition."""

from collections.abc import Iterable, Mapping
from typing import Any

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json
from threekeeps.games.kingskeep.board import RING_NAMES
from threekeeps.games.kingskeep.cards import (
    APPRENTICE,
    CHEST,
    SENIOR,
    SINGLE_MERCENARY,
    SPY,
    Card,
    GuardCard,
    King,
    Treasure,
)

FIRST_WEALTH = 1
FIRST_DECK = (SINGLE_MERCENARY,) * 7 + (SPY, "miner", "miner")
HAND_SIZE = 5
GROUP_SIZE = 5
RETREAT_COST = 5
MOST_WEAKNESS = 10
RULER_MOVES = 3
EXTRA_CARD_COST = 5
EXTRA_CARDS = 3
CHALLENGE_WEAKNESS = 2
LAST_ROUND = 60


class Edition:
    """All that is tunable."""

    def __init__(
        self,
        number: int,
        cards: Iterable[Card],
        kings: Iterable[King],
        treasures: Iterable[Treasure],
        guard_cards: Iterable[GuardCard],
    ) -> None:
        self.number = number
        self.cards = {card.id: card for card in cards}
        self.kings = {king.id: king for king in kings}
        self.treasures = {treasure.id: treasure for treasure in treasures}
        self.guard_cards = {card.id: card for card in guard_cards}
        self.strengths = {card.id: card.strength for card in self.cards.values()}
        self.miners = frozenset(card.id for card in self.cards.values() if card.yields)

    def __reduce__(self) -> tuple[Any, ...]:
        return edition_numbered, (self.number,)


def every_copy(kinds: Mapping[str, Card | Treasure | GuardCard]) -> list[str]:
    return [kind.id for kind in kinds.values() for _ in range(kind.copies)]


FIRST = Edition(
    1,
    cards=(
        # After the id and the name: copies in the draw pile, cost, strength, wealth.
        Card(SINGLE_MERCENARY, "Single Mercenary", 0, 0, 2, 1),
        Card("miner", "Miner", 2, 1, 0, 2, yields=1),
        Card("master_miner", "Master Miner", 3, 4, 0, 2, yields=2),
        Card(SPY, "Spy", 2, 1, 0, 2),
        Card(CHEST, "Treasure Chest", 4, 2, 0, 2),
        Card("twin_blades", "Twin Blades", 5, 3, 6, 1),
        Card("pikeman", "Pikeman", 4, 4, 6, 2, apprentices_have=1),
        Card("scout", "Scout", 4, 5, 6, 2, rerolls=1),
        Card("archer", "Archer", 4, 4, 6, 2, shots=1),
        Card("surgeon", "Surgeon", 3, 5, 7, 2, free_retreat=True),
        Card("captain", "Captain", 3, 8, 6, 2, per_other_fighter=1),
        Card("shield_bearer", "Shield-bearer", 3, 8, 7, 2, shield=2),
        Card("war_band", "War Band", 2, 15, 15, 3),
        Card("assassin", "Assassin", 2, 15, 10, 3, against_king=6),
        Card("knight", "Knight", 2, 17, 16, 3, seniors_have=4),
        Card("giant", "Giant", 2, 22, 22, 4),
    ),
    kings=(
        King("osric", "Osric the Defiant", 38, per_fighter=1),
        King("aldous", "Aldous the Warden", 39, seniors_per_point=5),
        King("berin", "Berin the Rested", 39, rested=4),
        King("fulk", "Fulk the Fickle", 40, on_even_roll=3),
        King("edmund", "Edmund the Wary", 41, wary=True),
        King("godric", "Godric the Proud", 41, per_single_mercenary=1),
        King("harald", "Harald the Hale", 41, weakness_cap=8),
        King("leofric", "Leofric the Greedy", 42, fine=2),
    ),
    treasures=(
        Treasure("purse", "Purse of Silver", 3, wealth=10),
        Treasure("hoard", "Hoard of Gold", 3, wealth=13),
        Treasure("writ", "Sealed Writ", 3, free_card_up_to=15),
        Treasure("horn", "Muster Horn", 1, draws=3),
        Treasure("banner", "War Banner", 1, strength=12),
        Treasure("poison", "Poisoned Cup", 1, weakness=2),
    ),
    guard_cards=(
        *(
            GuardCard(f"{name}_{way}", f"{name.capitalize()} Ring Marches", 1, "rotate", ring, step)
            for ring, name in enumerate(RING_NAMES)
            for way, step in (("clockwise", 1), ("anticlockwise", -1))
        ),
        GuardCard("apprentice_returns", "An Apprentice Returns", 2, "return", guard=APPRENTICE),
        GuardCard("senior_returns", "A Senior Returns", 7, "return", guard=SENIOR),
        GuardCard("patrol", "Patrol", 1, "patrol"),
    ),
)

EDITIONS = {1: FIRST}
NEWEST = max(EDITIONS)


def edition_numbered(number: int) -> Edition:
    if number not in EDITIONS:
        raise BadInput(f"King's Keep has no edition {brief(number)}. The newest is {NEWEST}.")
    return EDITIONS[number]


def catalogue(number: int) -> Json:
    """The names, figures and texts behind the ids in an edition's views and events."""
    edition = edition_numbered(number)
    return {
        "edition": edition.number,
        "cards": {
            card.id: _entry(card, "copies", "wealth", "text")
            | {"cost": card.cost or None, "strength": card.strength or None}
            for card in edition.cards.values()
        },
        "kings": {king.id: _entry(king, "strength", "text") for king in edition.kings.values()},
        "treasures": {each.id: _entry(each, "copies", "text") for each in edition.treasures.values()},
        "guard_cards": {card.id: _entry(card, "copies", "text") for card in edition.guard_cards.values()},
        "guards": {each.id: _entry(each, "copies", "odd", "even", "wealth") for each in (SENIOR, APPRENTICE)},
        "figures": {
            "hand": HAND_SIZE,
            "group": GROUP_SIZE,
            "retreat_cost": RETREAT_COST,
            "extra_card_cost": EXTRA_CARD_COST,
            "extra_cards": EXTRA_CARDS,
            "ruler_moves": RULER_MOVES,
            "most_weakness": MOST_WEAKNESS,
            "last_round": LAST_ROUND,
        },
    }


def _entry(thing: object, *fields: str) -> Json:
    return {field: getattr(thing, field) for field in ("name", *fields)}
