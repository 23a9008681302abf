"""What lies on the table, and the handling of its piles. A face-down pile's top card is its last."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from threekeeps.core.chance import Chance
from threekeeps.core.position import Position, Result
from threekeeps.games.kingskeep.rules.actions import KeepAction
from threekeeps.games.kingskeep.rules.battle import Army, Arrival, Throne, muster
from threekeeps.games.kingskeep.rules.board import DIE_FACES
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY, Guard, King
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.wire import Phase


def without(cards: Iterable[str], taken: Collection[str]) -> list[str]:
    left = Counter(cards)
    return list((left - Counter(taken) if taken else left).elements())


@dataclass(slots=True)
class Player:
    king: str
    wealth: int
    deck: list[str]
    hand: list[str] = field(default_factory=list)
    discard: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    """The part of the hand that the others can work out by counting cards."""
    fought: bool = False
    """The hand's fighters have been played, so everyone knows that it holds none."""
    out: bool = False

    def copy(self) -> "Player":
        piles = self.deck[:], self.hand[:], self.discard[:], self.known[:]
        return Player(self.king, self.wealth, *piles, self.fought, self.out)

    def give_up(self, card: str) -> None:
        self.hand.remove(card)
        if card in self.known:
            self.known.remove(card)


@dataclass(slots=True)
class Attack:
    """``strength``, ``rerolls``, ``shots``, ``volleys`` and ``sidesteps`` are what is left of each."""

    army: Army
    strength: int
    rerolls: int
    shots: int
    volleys: int
    sidesteps: int | None
    roll: int
    wins: int = 0
    path: tuple[int, ...] = ()
    entered: int = 0
    """The spaces of ``path``, as a mask."""
    arrived: bool = False
    """The throne is open. The King is fought before the action ends, so no view shows this."""

    def copy(self) -> "Attack":
        left = self.strength, self.rerolls, self.shots, self.volleys, self.sidesteps
        return Attack(self.army, *left, self.roll, self.wins, self.path, self.entered)

    @property
    def felled(self) -> int:
        """The guards that it has sent to the bank."""
        return self.wins + self.army.shots - self.shots + self.army.volleys - self.volleys


class Stack(NamedTuple):
    """The treasures or the guard movement cards: face down, then used, then shuffled again."""

    waiting: tuple[str, ...]
    used: tuple[str, ...] = ()

    def turned(self, chance: Chance) -> "Stack":
        """The stack after a draw, with the card drawn last in ``used``."""
        waiting, used = self
        if waiting:
            return Stack(waiting[:-1], used + waiting[-1:])
        cards = list(self.used)
        chance.shuffle(cards)
        return Stack(tuple(cards)).turned(chance)


class State(Position[KeepAction]):
    """The facts of a position. The modules that hold the rules change them."""

    def __init__(self, edition: Edition, chance: Chance, seats: list[Player], old_king: str) -> None:
        self.edition = edition
        self.chance = chance
        self.loaded_rolls: tuple[int, ...] = ()
        self.notes, self.result, self.undoable = [], None, False

        self.seats = seats
        self.players = len(seats)
        self.seat = self.to_act = 0
        self.token = 0
        self.round = 1
        self.phase: Phase = "turn"

        self.group: list[str] = []
        self.pile: list[str] = []
        self.under: list[str] = []  # The foot of the draw pile, which everyone saw go there.
        self.death: list[str] = []
        self.treasures = self.guard_cards = Stack(())

        self.seniors = edition.senior.posts
        self.apprentices = edition.apprentice.posts
        self.lifted: int | None = None

        self.played: list[str] = []
        self.bonus = 0
        self.attack: Attack | None = None

        self.old_king = old_king
        self.face_up = False
        self.weakness = 0
        self.garrison = 0
        self.lookout: int | None = None  # The next challenger's entry roll, if it has been made.
        self.ruler: int | None = None
        self.moves_left = 0
        self.challengers: tuple[int, ...] = ()
        self.extra_cards = 0

    @property
    def king(self) -> str:
        return self.old_king if self.ruler is None else self.seats[self.ruler].king

    @property
    def throne(self) -> Throne:
        figures = self.edition.figures
        if self.ruler is None:
            retinue = figures.per_player * self.players
        else:
            retinue = figures.retinue_with(sum([not player.out for player in self.seats]))
        return Throne(retinue, self.garrison, self.weakness)

    def possible_kings(self) -> tuple[King, ...]:
        """Who may be on the throne, as far as the acting seat knows."""
        kings = self.edition.kings
        if self.face_up or self.ruler == self.seat:
            return (kings[self.king],)
        seen = [player.king for seat, player in enumerate(self.seats) if player.out or seat == self.seat]
        if self.ruler is not None:
            seen.append(self.old_king)
        return tuple(king for king in kings.values() if king.id not in seen)

    def owned(self, seat: int) -> list[str]:
        player = self.seats[seat]
        return player.hand + player.deck + player.discard + (self.played if seat == self.seat else [])

    def army_in_hand(self, seat: int) -> Army:
        """The army that would march if this seat attacked now, with those that its Drummers would call."""
        player, bonus = self.seats[seat], self.bonus if seat == self.seat else 0
        army = muster(self.edition, player.hand, bonus)
        if not army.calls and not army.counts_owner:
            return army
        called = [SINGLE_MERCENARY] * min(army.calls, player.discard.count(SINGLE_MERCENARY))
        singles = self.owned(seat).count(SINGLE_MERCENARY)
        return muster(self.edition, player.hand + called, bonus, player.wealth, singles)

    def arrival(self, attack: Attack) -> Arrival:
        """The attack, if it met the King as things stand."""
        seniors, wealth = self.seniors.bit_count(), self.seats[self.seat].wealth
        return Arrival(attack.army, attack.strength, attack.wins, attack.felled, seniors, wealth)

    def guard_at(self, space: int) -> Guard:
        return self.edition.senior if self.seniors >> space & 1 else self.edition.apprentice

    def in_bank(self, guard: Guard) -> int:
        return guard.copies - (self.seniors if guard.id == "senior" else self.apprentices).bit_count()

    def toggle_guard(self, guard: Guard, space: int) -> None:
        """Put a guard on an empty space, or take it off its own."""
        if guard.id == "senior":
            self.seniors ^= 1 << space
        else:
            self.apprentices ^= 1 << space

    def roll(self) -> int:
        self.undoable = False
        if self.loaded_rolls:
            roll, self.loaded_rolls = self.loaded_rolls[0], self.loaded_rolls[1:]
            return roll
        return self.chance.below(DIE_FACES)

    def draw(self, seat: int, count: int) -> None:
        """Draw what there is. Cards played this turn are not yet in ``discard``, so they stay out."""
        self.undoable = False
        player = self.seats[seat]
        deck = player.deck
        if len(deck) < count and player.discard:
            if deck:
                count -= len(deck)
                deck.reverse()
                player.hand += deck
                self.notes.append(("draw", seat, tuple(deck)))
            player.known = sorted(player.hand)
            deck = player.deck = player.discard
            player.discard = []
            self.chance.shuffle(deck)
            self.notes.append(("shuffle", seat, len(deck)))
        if drawn := deck[: -count - 1 : -1]:
            del deck[-count:]
            player.hand += drawn
            self.notes.append(("draw", seat, tuple(drawn)))

    def deal_to_group(self, slot: int) -> None:
        self.undoable = False
        if self.pile or self.under:
            card = self.pile.pop() if self.pile else self.under.pop(0)
            self.group.insert(slot, card)
            self.notes.append(("refill", self.seat, slot, card))

    def play_fighters(self) -> tuple[str, ...]:
        player, strengths = self.seats[self.seat], self.edition.strengths
        fighters = tuple([card for card in player.hand if strengths[card]])
        player.hand = [card for card in player.hand if not strengths[card]]
        if player.known:
            player.known = [card for card in player.known if not strengths[card]]
        player.fought = True
        self.played += fighters
        return fighters

    def weaken_king(self, tokens: int) -> None:
        added = min(tokens, self.edition.figures.most_weakness - self.weakness)
        self.weakness += added
        self.notes.append(("weakness", self.seat, added, self.weakness))

    def end_game(self, winner: int | None, reason: str) -> None:
        self.result = Result(() if winner is None else (winner,), reason)
        self.phase, self.to_act, self.undoable = "over", None, False
        self.notes.append(("end", winner, reason, tuple(player.king for player in self.seats), self.old_king))
