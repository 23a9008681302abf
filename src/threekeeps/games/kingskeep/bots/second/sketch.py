"""A rough copy of the game, for playing many turns on. The wall is a toll, and a treasure is wealth.

Kings' powers are rough too: Berin's is left out, and Edmund's also denies a Surgeon.
"""

from typing import Literal, NamedTuple, Self

from threekeeps.core.chance import Chance
from threekeeps.core.portable_math import logistic
from threekeeps.games.kingskeep.bots.second.packing import (
    IS_CHEST,
    IS_SINGLE,
    Packer,
    Totals,
    order,
    totals,
    usual_toll,
    whole_toll,
)
from threekeeps.games.kingskeep.rules.battle import muster
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY, King
from threekeeps.games.kingskeep.rules.state import State

Move = tuple[Literal["bribe", "kill", "commit", "attack", "clear_group", "pass"], int]
"""With the slot of a bribe or a kill, or the bit that marks the card to commit."""

_TREASURE = 22  # What one is worth, on average.
_USUAL_LOOT = 7
_HOARD = 23  # With less, a card costs three Paymasters more strength than it brings.
_LUCK = (1 << 31) - 1  # The modulus of Lehmer's generator, which gives a seat the luck of its next shuffle.
_POSTED_TOLL = (24, 25.2)  # What a challenger loses to guards that a rival has posted, and that we have.

# By whole and half points of margin, from -30 to 30.
_TAKES = [logistic((half / 2 - 0.5) / 1.6) if half > -14 else 0 for half in range(-60, 61)]
_OVERTHROWS = [logistic((half / 2 - 0.5) / 2) for half in range(-60, 61)]


def _by_margin(chances: list[float], margin: float) -> float:
    return chances[0 if margin < -30 else -1 if margin > 30 else int(2 * margin + 60.5)]


class Crown(NamedTuple):
    """A King, with the powers that hardly depend on the army counted into his ``strength``."""

    king: King
    strength: float

    @classmethod
    def of(cls, king: King) -> Self:
        seniors = 16 / king.seniors_per_point if king.seniors_per_point else 0
        return cls(king, king.strength + seniors + 6 * king.half_of_strongest + 4.5 * king.adds_roll)


class Seat:
    """``owned`` is the totals of all its cards, and ``power`` the might of its mean hand."""

    __slots__ = ("crown", "deck", "discard", "hand", "luck", "owned", "power", "size", "wealth")

    def __init__(
        self, deck: list[int], hand: list[int], discard: list[int], wealth: int, crown: Crown
    ) -> None:
        self.deck, self.hand, self.discard, self.wealth, self.crown = deck, hand, discard, wealth, crown
        self.luck = 1
        self.take_stock()

    def copy(self) -> "Seat":
        twin = object.__new__(Seat)
        twin.deck, twin.hand, twin.discard = self.deck[:], self.hand[:], self.discard[:]
        twin.wealth, twin.crown, twin.luck = self.wealth, self.crown, self.luck
        twin.owned, twin.size, twin.power = self.owned, self.size, self.power
        return twin

    def take_stock(self) -> None:
        cards = self.deck + self.hand + self.discard
        owned = self.owned = totals(sum(cards))
        self.size = max(5, len(cards) - owned.draws)
        share, singles = 5 / self.size, owned.singles
        together = 0.8 * share * (owned.per_single * singles + owned.per_other_fighter * owned.fighters)
        alone = owned.might + owned.against_king + 7 * owned.paymasters + owned.without_singles / 2
        self.power = share * (alone + together + (owned.per_single_owned + 0.4 * owned.calls) * singles)

    def draw(self, count: int) -> list[int]:
        deck = self.deck
        if len(deck) < count:
            self.luck = self.luck * 48271 % _LUCK
            deck = self.deck = sorted(self.discard, key=order(self.luck)) + deck
            self.discard = []
        drawn = deck[-count:]
        del deck[-count:]
        return drawn

    def take_up(self, cards: list[int]) -> Totals:
        """Add cards to the hand, mine with them and open a Chest. Returns the hand's totals."""
        more = bool(self.hand)
        self.hand += cards
        held = totals(sum(cards))
        self.wealth += held.yields
        if held.draws:
            return self.take_up(self.draw(held.draws))
        if more:
            held = totals(sum(self.hand))
        if held.spies and held.chests:
            self.lose(IS_CHEST, 1)
            self.take_stock()
            self.wealth += _TREASURE
            return held._replace(spies=held.spies - 1)
        return held

    def begin(self) -> Totals:
        cards, self.hand = self.hand, []
        return self.take_up(cards)

    def lose(self, mark: int, count: int) -> None:
        for card in [card for card in self.hand if card & mark][:count]:
            self.hand.remove(card)

    def army(self, held: Totals, crown: Crown, single: int) -> tuple[int, float]:
        """The hand's might, and what that comes to less the King's own strength."""
        called = held.calls and min(held.calls, sum([card & IS_SINGLE for card in self.discard]))
        singles, fighters, king = held.singles + called, held.fighters + called, crown.king
        might = held.might + single * called + held.per_other_fighter * (fighters - 1)
        might += held.per_single_owned * self.owned.singles
        might += held.per_single * singles if singles else held.without_singles
        if held.paymasters:
            might += held.paymasters * min(10, self.wealth // 2)
        power = king.per_fighter * fighters + (0 if singles else king.without_singles)
        if self.wealth + _USUAL_LOOT < king.price:
            power += king.greed
        return might, might + (0 if king.wary_of else held.against_king) - power - crown.strength


class Sketch:
    """A turn against the old King, with its Miners paid. ``held`` is the totals of the acting seat's hand,
    ``might`` its army's, and ``takes`` the chance that an attack would take the throne."""

    def __init__(self, state: State, chance: Chance) -> None:
        edition, packer = state.edition, Packer(state.edition, chance)
        self._state, self.figures, self.cards = state, edition.figures, packer.cards
        self._crowns = {name: Crown.of(king) for name, king in edition.kings.items()}
        self._single = edition.strengths[SINGLE_MERCENARY]
        self.seats: list[Seat] = []
        self._known: list[int] = []  # How many cards at the start of each hand are known to be there.
        for seat, player in enumerate(state.seats):
            known = player.hand if seat == state.seat else player.known
            hand, played = player.hand[:], state.played if seat == state.seat else []
            for name in known:
                hand.remove(name)
            deck, hand_cards, discard = map(packer.pack, (player.deck, known + hand, player.discard + played))
            self.seats.append(Seat(deck, hand_cards, discard, player.wealth, self._crowns[player.king]))
            self._known.append(len(known))
        self.group, self.pile = packer.pack(state.group), packer.pack(state.pile)
        self._under = packer.pack(state.under[::-1])
        self.own = self.seat = state.seat
        self.token, self.round, self.weakness = state.token, state.round, state.weakness
        self.old_king, self._retinue = self._crowns[state.old_king], state.throne.retinue
        self.toll = whole_toll(edition, muster(edition, ()))
        self._breach = self.toll - usual_toll(edition, state.seniors, state.apprentices, muster(edition, ()))
        self._look_at(totals(sum(self.seats[self.seat].hand)))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.seats, twin.group, twin.pile = [seat.copy() for seat in self.seats], self.group[:], self.pile[:]
        return twin

    def imagined(self, chance: Chance) -> Self:
        """With all that the acting seat cannot see drawn afresh."""
        world, state = self.copy(), self._state
        seen = [state.seats[self.own].king, state.old_king if state.face_up else ""]
        crowns = chance.shuffled(crown for name, crown in self._crowns.items() if name not in seen)
        if not state.face_up:
            world.old_king = crowns.pop()
        world.pile = self._under + sorted(self.pile, key=order(chance.below(_LUCK)))
        for number, (seat, known) in enumerate(zip(world.seats, self._known, strict=True)):
            unseen = sorted(seat.deck + seat.hand[known:], key=order(chance.below(_LUCK)))
            seat.deck, seat.hand[known:] = unseen[: len(seat.deck)], unseen[len(seat.deck) :]
            seat.luck = 1 + chance.below(_LUCK - 1)
            if number != self.own:
                seat.crown = crowns.pop()
        return world

    def _look_at(self, held: Totals) -> None:
        self.held = held
        self.might, net = self.seats[self.seat].army(held, self.old_king, self._single)
        self.takes = _by_margin(_TAKES, net - self._retinue + self.weakness - self.toll + self._breach)

    @property
    def loot(self) -> int:
        return int(min(4.3, self.might / 5.2) * (1.65 + self.held.plunder) + 0.5)

    @property
    def defence(self) -> float:
        """What a challenger would face besides the King himself, were the acting seat crowned now."""
        retinue = self.figures.retinue_with(len(self.seats))
        return retinue + self.figures.garrison_in(self.round) + _POSTED_TOLL[self.seat == self.own]

    def holds(self) -> float:
        """The chance that the acting seat, crowned now, outlasts the cards that its rivals would draw."""
        figures, crown, defence, holds = self.figures, self.seats[self.seat].crown, self.defence, 1.0
        for rival in self.seats[self.seat + 1 :] + self.seats[: self.seat]:
            rival = rival.copy()
            held = rival.begin()
            for _ in range(figures.extra_cards):
                if rival.wealth < figures.extra_card_cost or (held.paymasters > 2 and rival.wealth < _HOARD):
                    break
                rival.wealth -= figures.extra_card_cost
                held = rival.take_up(rival.draw(1))
            holds *= 1 - _by_margin(_OVERTHROWS, rival.army(held, crown, self._single)[1] - defence)
            defence -= figures.challenge_weakness
        return holds

    def clear_group(self) -> None:
        self.pile[:0] = self.group[::-1]
        self.group = [self.pile.pop() for _ in self.group]
        self.held = self.held._replace(spies=0)

    def play(self, move: Move) -> None:
        """The turn's action, and the start of the next turn. An attack fails."""
        (kind, which), seat = move, self.seats[self.seat]
        if kind == "bribe":
            card = self.cards[packed := self._take(which)]
            seat.wealth -= card.cost
            seat.discard.append(packed)
            if card.dismisses:
                seat.lose(IS_SINGLE, card.dismisses)
            seat.take_stock()
        elif kind == "kill":
            seat.wealth += self.cards[self._take(which)].wealth
        elif kind == "commit":
            seat.wealth += 1
            seat.lose(which, 1)
            seat.take_stock()
        elif kind == "attack":
            self._fail(seat)
        seat.discard += seat.hand
        seat.hand = seat.draw(self.figures.hand)
        if self.seat == self.token:
            self._breach *= 0.3
        self.seat = (self.seat + 1) % len(self.seats)
        if self.seat == self.token:
            self.seat = self.token = (self.token + 1) % len(self.seats)
            self.round += 1
        self._look_at(self.seats[self.seat].begin())

    def _take(self, slot: int) -> int:
        packed = self.group.pop(slot)
        if self.pile:
            self.group.insert(slot, self.pile.pop())
        return packed

    def _fail(self, seat: Seat) -> None:
        seat.wealth += self.loot
        if self.might > self.toll:
            self.weakness, self._breach = min(self.figures.most_weakness, self.weakness + 1), 0
            return
        self._breach += 1
        if self.held.singles:
            seat.lose(IS_SINGLE, 1)
            seat.take_stock()
        else:
            seat.wealth = max(0, seat.wealth - self.figures.retreat_cost)

    def write_on(self, state: State) -> None:
        """Make a real position of the same game into this one, with a whole wall."""
        cards, edition = self.cards, state.edition
        for player, seat in zip(state.seats, self.seats, strict=True):
            player.deck, player.hand, player.discard = (
                [cards[packed].id for packed in pile] for pile in (seat.deck, seat.hand, seat.discard)
            )
            player.wealth, player.king = seat.wealth, seat.crown.king.id
        acting = state.seats[self.seat]
        state.played = [name for name in acting.hand if name in edition.miners]
        acting.hand = [name for name in acting.hand if name not in edition.miners]
        state.seat = state.to_act = self.seat
        state.token, state.round, state.weakness = self.token, self.round, self.weakness
        state.old_king, state.bonus = self.old_king.king.id, 0
        state.seniors, state.apprentices = edition.senior.posts, edition.apprentice.posts
