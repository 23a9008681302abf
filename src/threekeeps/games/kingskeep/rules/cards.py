"""What a card, a King, a treasure and a guard movement card are. Each one's text is made from its figures."""

from dataclasses import dataclass
from typing import Literal

from threekeeps.games.kingskeep.rules.board import BOARD, RING_NAMES, RING_SIZE, spaces_in
from threekeeps.games.kingskeep.wire import Family

SINGLE_MERCENARY, SPY, CHEST = "single_mercenary", "spy", "treasure_chest"


@dataclass(frozen=True, slots=True)
class Guard:
    """``odd`` and ``even`` are its strength by the roll. ``posts`` are its spaces at set-up, as a mask."""

    id: str
    name: str
    odd: int
    even: int
    wealth: int
    posts: int

    @property
    def copies(self) -> int:
        return self.posts.bit_count()


@dataclass(frozen=True, slots=True)
class Card:
    """A strength of 0 means that none is printed. An ability of 0 is one that the card does not have."""

    id: str
    name: str
    copies: int
    cost: int
    strength: int
    wealth: int
    family: Family | None = None
    yields: int = 0
    draws: int = 0
    dismisses: int = 0
    calls: int = 0
    per_other_fighter: int = 0
    per_single: int = 0
    per_single_owned: int = 0
    without_singles: int = 0
    wealth_per_point: int = 0
    most_from_wealth: int = 0
    apprentices_have: int = 0
    seniors_have: int = 0
    rerolls: int = 0
    shots: int = 0
    volleys: int = 0
    shield: int = 0
    plunder: int = 0
    free_retreat: bool = False
    heals: bool = False
    against_king: int = 0
    per_guard_felled: int = 0

    @property
    def text(self) -> str:
        return " ".join(sentence for present, _, sentence in self._abilities() if present)

    @property
    def brief(self) -> str:
        """The ability in a few words, for a small card."""
        return ", ".join(words for present, words, _ in self._abilities() if present)

    def _abilities(self) -> list[tuple[int, str, str]]:
        """Each ability's figure, which is 0 if the card lacks it, its few words, and its sentence."""

        def figure(amount: int, words: str, sentence: str) -> tuple[int, str, str]:
            return amount, words.format(amount), sentence.format(amount)

        def shoots(times: int, guard: str) -> tuple[int, str, str]:
            return (
                times,
                f"Shoots {guard}",
                f"{_times(times).capitalize()} an attack, shoot {guard} that sees the army.",
            )

        rate, most = _every(self.wealth_per_point), self.most_from_wealth
        paid = f"+1 strength for {rate} wealth you hold, up to +{most}."
        return [
            (
                self.id == SPY,
                "Opens or clears",
                "Open a Treasure Chest in your hand, or clear out the mercenary group.",
            ),
            (self.id == CHEST, "Needs a Spy", "A Spy opens it for a treasure."),
            figure(self.yields, "Yields {}", "Yields {} wealth."),
            figure(self.draws, "draws {}", "Draw a card." if self.draws == 1 else "Draw {} cards."),
            figure(
                self.dismisses,
                "Dismisses {}",
                f"When bribed, dismiss {_singles(self.dismisses)} from your hand.",
            ),
            figure(self.calls, "Calls {} more", f"Calls {_singles(self.calls)} from your discard pile."),
            figure(
                self.apprentices_have, "Apprentice has {}", "Apprentices have {} strength against this army."
            ),
            figure(
                self.seniors_have, "Seniors have {}", "Seniors always have {} strength against this army."
            ),
            (
                self.rerolls,
                "Rolls again",
                f"May roll again for entry, {_times(self.rerolls)}. The last roll stands.",
            ),
            shoots(self.shots, "an Apprentice"),
            shoots(self.volleys, "a Senior"),
            (self.free_retreat, "Free retreat", "A retreat costs nothing."),
            (self.heals, "Heals half", "At the throne, the army regains half the strength it has lost."),
            figure(self.per_other_fighter, "+{} per fighter", "+{} strength for each other fighter."),
            figure(self.per_single, "+{} per Single", "+{} strength for each Single Mercenary in the army."),
            figure(
                self.per_single_owned,
                "+{} per Single owned",
                "+{} strength for each Single Mercenary you own.",
            ),
            figure(
                self.without_singles, "+{} if no Single", "+{} strength if the army has no Single Mercenary."
            ),
            (self.wealth_per_point, "Grows with wealth", paid),
            figure(self.shield, "Wins cost {} less", "Each win costs the army {} less strength."),
            figure(
                self.plunder,
                "Guards pay +{}",
                "Each guard that the army sends to the bank pays {} more wealth.",
            ),
            figure(self.against_king, "+{} against King", "+{} strength against the King."),
            figure(
                self.per_guard_felled,
                "+{} a guard at the King",
                "+{} against the King for each guard the army sent to the bank.",
            ),
        ]


@dataclass(frozen=True, slots=True, eq=False)
class King:
    id: str
    name: str
    strength: int
    per_fighter: int = 0
    seniors_per_point: int = 0
    rested: int = 0
    rested_up_to: int = 1
    on_even_roll: int = 0
    adds_roll: bool = False
    wary_of: str = ""
    """If set, he denies the army its bonuses against the King. His text names their cards with this."""
    per_single: int = 0
    without_singles: int = 0
    half_of_strongest: bool = False
    greed: int = 0
    price: int = 0
    weakness_cap: int = 0
    fine: int = 0

    @property
    def rolls(self) -> bool:
        return self.adds_roll or bool(self.on_even_roll)

    @property
    def text(self) -> str:
        battles = "one battle" if self.rested_up_to == 1 else f"{self.rested_up_to} battles"
        return _sentences(
            (self.per_fighter, f"+{self.per_fighter} for each fighter in the army."),
            (self.seniors_per_point, f"+1 for every full {self.seniors_per_point} Seniors on the board."),
            (self.rested, f"+{self.rested} if the army won at most {battles} on its way."),
            (self.on_even_roll, f"Roll the die: +{self.on_even_roll} if it is even."),
            (self.adds_roll, "Roll the die and add it."),
            (bool(self.wary_of), f"{self.wary_of} get no bonus."),
            (self.per_single, f"+{self.per_single} for each Single Mercenary in the army."),
            (self.without_singles, f"+{self.without_singles} if the army has no Single Mercenary."),
            (self.half_of_strongest, "Add half the highest printed strength in the army."),
            (self.greed, f"+{self.greed} unless the attacker holds at least {self.price} wealth."),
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
    """``rotate`` turns a ``ring`` by a ``step``. ``return`` brings back one ``guard``, and ``reinforce``
    every guard whose post is among ``spaces``. ``patrol`` moves a guard one step, or ``to_a_post``."""

    id: str
    name: str
    copies: int
    effect: Literal["rotate", "return", "reinforce", "patrol"]
    ring: int = 0
    step: int = 0
    guard: Literal["senior", "apprentice"] = "senior"
    spaces: int = BOARD
    to_a_post: bool = False

    @property
    def text(self) -> str:
        if self.effect == "rotate":
            way = "clockwise" if self.step > 0 else "anticlockwise"
            return f"The guards of the {RING_NAMES[self.ring]} ring all move one space {way}."
        if self.effect == "patrol":
            return (
                "If a post is empty, move any guard to one."
                if self.to_a_post
                else "Move one guard to an empty joined space."
            )
        if self.effect == "reinforce":
            numbers = [space % RING_SIZE for space in spaces_in(self.spaces)]
            where = "" if self.spaces == BOARD else f" on spaces {min(numbers)} to {max(numbers)}"
            return f"Guards return from the bank to every empty post{where}."
        if self.guard == "senior":
            return "A Senior returns from the bank to an empty inner space."
        return "An Apprentice returns from the bank to an empty outer or middle space."


def _sentences(*abilities: tuple[int, str]) -> str:
    return " ".join(sentence for present, sentence in abilities if present)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _singles(count: int) -> str:
    return "a Single Mercenary" if count == 1 else f"{count} Single Mercenaries"


def _every(count: int) -> str:
    return "each" if count == 1 else f"every {count}"
