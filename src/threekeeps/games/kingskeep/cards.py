"""What a card, a King, a treasure and a guard movement card are. Each one's text is made from its figures."""

from dataclasses import dataclass
from typing import Literal

from threekeeps.games.kingskeep.board import RING_NAMES

SINGLE_MERCENARY, SPY, CHEST = "single_mercenary", "spy", "treasure_chest"


@dataclass(frozen=True, slots=True)
class Guard:
    id: str
    name: str
    copies: int
    odd: int
    even: int
    wealth: int


SENIOR = Guard("senior", "Senior", copies=20, odd=4, even=5, wealth=2)
APPRENTICE = Guard("apprentice", "Apprentice", copies=20, odd=2, even=2, wealth=1)


@dataclass(frozen=True, slots=True)
class Card:
    """A strength of 0 means that none is printed. So does 0 for every ability."""

    id: str
    name: str
    copies: int
    cost: int
    strength: int
    wealth: int
    yields: int = 0
    apprentices_have: int = 0
    seniors_have: int = 0
    rerolls: int = 0
    shots: int = 0
    free_retreat: bool = False
    per_other_fighter: int = 0
    shield: int = 0
    against_king: int = 0

    @property
    def text(self) -> str:
        return _sentences(
            (self.id == SPY, "Open a Treasure Chest in your hand, or clear out the mercenary group."),
            (self.id == CHEST, "A Spy opens it for a treasure."),
            (self.yields, f"Yields {self.yields} wealth."),
            (self.apprentices_have, f"Apprentices have {self.apprentices_have} strength against this army."),
            (self.seniors_have, f"Seniors always have {self.seniors_have} strength against this army."),
            (self.rerolls, f"May roll again for entry, {_times(self.rerolls)}. The last roll stands."),
            (
                self.shots,
                f"{_times(self.shots).capitalize()} an attack, before a battle: "
                "send an Apprentice that sees the army to the bank, for its wealth.",
            ),
            (self.free_retreat, "A retreat costs nothing."),
            (self.per_other_fighter, f"+{self.per_other_fighter} strength for each other fighter."),
            (self.shield, f"Each win costs the army {self.shield} less strength."),
            (self.against_king, f"+{self.against_king} strength against the King."),
        )


@dataclass(frozen=True, slots=True, eq=False)
class King:
    id: str
    name: str
    strength: int
    per_fighter: int = 0
    seniors_per_point: int = 0
    rested: int = 0
    on_even_roll: int = 0
    wary: bool = False
    per_single_mercenary: int = 0
    weakness_cap: int = 0
    fine: int = 0

    @property
    def text(self) -> str:
        return _sentences(
            (self.per_fighter, f"+{self.per_fighter} for each fighter in the army."),
            (self.seniors_per_point, f"+1 for every full {self.seniors_per_point} Seniors on the board."),
            (self.rested, f"+{self.rested} if the army won at most one battle on its way."),
            (self.on_even_roll, f"Roll the die: +{self.on_even_roll} if it is even."),
            (self.wary, "Assassins get no bonus."),
            (
                self.per_single_mercenary,
                f"+{self.per_single_mercenary} for each Single Mercenary in the army.",
            ),
            (self.weakness_cap, f"At most {self.weakness_cap} weakness counts."),
            (self.fine, f"A failed attacker loses up to {self.fine} wealth."),
        )


@dataclass(frozen=True, slots=True)
class Treasure:
    id: str
    name: str
    copies: int
    wealth: int = 0
    free_card_up_to: int = 0
    draws: int = 0
    strength: int = 0
    weakness: int = 0

    @property
    def text(self) -> str:
        return _sentences(
            (self.wealth, f"Gain {self.wealth} wealth."),
            (
                self.free_card_up_to,
                f"You may take a card costing up to {self.free_card_up_to} from the group, free.",
            ),
            (self.draws, f"Draw {self.draws} cards."),
            (self.strength, f"+{self.strength} strength in this turn's attack on the kingdom."),
            (self.weakness, f"The King gains {self.weakness} weakness."),
        )


@dataclass(frozen=True, slots=True)
class GuardCard:
    id: str
    name: str
    copies: int
    effect: Literal["rotate", "return", "patrol"]
    ring: int = 0
    step: int = 0
    guard: Guard = SENIOR

    @property
    def text(self) -> str:
        if self.effect == "rotate":
            way = "clockwise" if self.step > 0 else "anticlockwise"
            return f"The guards of the {RING_NAMES[self.ring]} ring all move one space {way}."
        if self.effect == "patrol":
            return "Move one guard to an empty joined space."
        if self.guard == SENIOR:
            return "A Senior returns from the bank to an empty inner space."
        return "An Apprentice returns from the bank to an empty outer or middle space."


def _sentences(*abilities: tuple[int, str]) -> str:
    return " ".join(sentence for present, sentence in abilities if present)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
