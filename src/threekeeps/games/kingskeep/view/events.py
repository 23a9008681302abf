"""Notes as events. A note is a type, a seat, and the arguments of the teller's method of that name."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from threekeeps.core.position import Viewer
from threekeeps.core.words import listed
from threekeeps.games.kingskeep import wire
from threekeeps.games.kingskeep.rules.battle import Arrival, Throne, king_strength, strength_against
from threekeeps.games.kingskeep.rules.board import ENTRIES, NAMES, RING_NAMES, in_words, names_in
from threekeeps.games.kingskeep.rules.cards import Guard, GuardCard, King, Treasure
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.view.sums import army_parts, king_parts, plural

Cards = tuple[str, ...]

_PLAIN = {
    "turn": "begins a turn",
    "challenge": "may challenge for the throne",
    "pass": "takes no action",
    "leave": "takes no card from the group",
    "decline": "declines to attack",
    "done": "leaves the guards where they stand",
}


def tell(edition: Edition, note: tuple[Any, ...], viewer: Viewer) -> wire.Event:
    kind, seat, *facts = note
    teller = _Teller(edition, seat, viewer)
    event: wire.Event = teller.plain(kind) if kind in _PLAIN else getattr(teller, kind)(*facts)
    return event


def _some(name: str, count: int = 1) -> str:
    if count != 1:
        return f"{count} {plural(name)}"
    return name if name.endswith("s") else f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"


def _rolled(roll: int | None) -> str:
    return "" if roll is None else f"The die shows {roll}. "


class _Teller:
    """Words one seat's notes for one viewer."""

    __slots__ = ("edition", "seat", "viewer", "who")

    def __init__(self, edition: Edition, seat: int, viewer: Viewer) -> None:
        self.edition, self.seat, self.viewer, self.who = edition, seat, viewer, f"{{{seat}}}"

    def _one(self, card: str) -> str:
        return _some(self.edition.cards[card].name)

    def _listed(self, cards: Sequence[str]) -> str:
        kinds = self.edition.cards
        return listed(
            [_some(kinds[card].name, count) for card, count in Counter(cards).items()] or ["nothing"]
        )

    def _cards(
        self, kind: Literal["clear_group", "discard", "call", "dismiss"], words: str, cards: Cards
    ) -> wire.CardsEvent:
        return wire.CardsEvent(type=kind, seat=self.seat, text=f"{self.who} {words}.", cards=list(cards))

    def plain(self, kind: Any) -> wire.PlainEvent:
        return wire.PlainEvent(type=kind, seat=self.seat, text=f"{self.who} {_PLAIN[kind]}.")

    def round(self, number: int) -> wire.RoundEvent:
        text = f"Round {number}: {self.who} holds the Player 1 token."
        return wire.RoundEvent(type="round", seat=self.seat, text=text, round=number)

    def draw(self, cards: Cards) -> wire.DrawEvent:
        shown = list(cards) if self.viewer in (self.seat, "all") else None
        text = f"{self.who} draws {self._listed(shown) if shown else _some('card', len(cards))}."
        return wire.DrawEvent(type="draw", seat=self.seat, text=text, count=len(cards), cards=shown)

    def shuffle(self, count: int) -> wire.ShuffleEvent:
        text = f"{self.who} shuffles {_some('card', count)} into a new deck."
        return wire.ShuffleEvent(type="shuffle", seat=self.seat, text=text, count=count)

    def discard(self, cards: Cards) -> wire.CardsEvent:
        words = f"discards {self._listed(cards)}" if cards else "has no card left in hand"
        return self._cards("discard", words, cards)

    def clear_group(self, cards: Cards) -> wire.CardsEvent:
        return self._cards("clear_group", "has a Spy clear out the mercenary group", cards)

    def call(self, cards: Cards) -> wire.CardsEvent:
        return self._cards("call", f"calls {self._listed(cards)} from the discard pile", cards)

    def dismiss(self, cards: Cards) -> wire.CardsEvent:
        return self._cards("dismiss", f"sends {self._listed(cards)} to the death pile", cards)

    def mine(self, cards: Cards, wealth: int) -> wire.MineEvent:
        text = f"{self.who} gains {wealth} wealth from {self._listed(cards)}."
        return wire.MineEvent(type="mine", seat=self.seat, text=text, cards=list(cards), wealth=wealth)

    def open_chest(self, found: Treasure) -> wire.OpenChestEvent:
        text = f"{self.who} opens a Chest and finds the {found.name}: “{found.text}”"
        return wire.OpenChestEvent(
            type="open_chest", seat=self.seat, text=text, treasure=found.id, wealth=found.wealth
        )

    def refill(self, slot: int, card: str) -> wire.SlotEvent:
        text = f"The group is joined by {self._one(card)}."
        return wire.SlotEvent(type="refill", seat=self.seat, text=text, slot=slot, card=card)

    def take(self, slot: int, card: str) -> wire.SlotEvent:
        text = f"{self.who} takes {self._one(card)}, free."
        return wire.SlotEvent(type="take", seat=self.seat, text=text, slot=slot, card=card)

    def kill(self, slot: int, card: str, fighters: Cards, wealth: int) -> wire.KillEvent:
        text = f"{self.who} kills {self._one(card)} in the group and gains {wealth} wealth."
        return wire.KillEvent(
            type="kill",
            seat=self.seat,
            text=text,
            slot=slot,
            card=card,
            fighters=list(fighters),
            wealth=wealth,
        )

    def bribe(self, slot: int, card: str, cost: int) -> wire.BribeEvent:
        text = f"{self.who} pays {cost} wealth for {self._one(card)}."
        return wire.BribeEvent(type="bribe", seat=self.seat, text=text, slot=slot, card=card, cost=cost)

    def commit(self, card: str, wealth: int) -> wire.CommitEvent:
        text = f"{self.who} commits {self._one(card)} to the death pile for {wealth} wealth."
        return wire.CommitEvent(type="commit", seat=self.seat, text=text, card=card, wealth=wealth)

    def draw_card(self, cost: int) -> wire.CostEvent:
        text = f"{self.who} pays {cost} wealth for an extra card."
        return wire.CostEvent(type="draw_card", seat=self.seat, text=text, cost=cost)

    def attack(self, army: Cards, strength: int) -> wire.AttackEvent:
        text = f"{self.who} attacks the kingdom with {self._listed(army)}: strength {strength}."
        return wire.AttackEvent(type="attack", seat=self.seat, text=text, army=list(army), strength=strength)

    def entry_roll(self, roll: int, again: bool, sighted: bool = False) -> wire.EntryRollEvent:
        text = (
            f"{self.who} has a Scout roll again: {roll}." if again else f"{self.who} rolls {roll} for entry."
        )
        if sighted:
            text = f"{self.who} keeps the lookout's roll of {roll} for entry."
        spaces = [NAMES[space] for space in ENTRIES[roll]]
        return wire.EntryRollEvent(
            type="entry_roll", seat=self.seat, text=text, roll=roll, spaces=spaces, again=again
        )

    def enter(self, space: int) -> wire.EnterEvent:
        text = f"{self.who} enters at {in_words(space)}."
        return wire.EnterEvent(type="enter", seat=self.seat, text=text, at=NAMES[space])

    def move(self, source: int, space: int) -> wire.MoveEvent:
        text = f"{self.who} marches to {in_words(space)}."
        return {"type": "move", "seat": self.seat, "text": text, "from": NAMES[source], "at": NAMES[space]}

    def shoot(self, space: int, guard: Guard, wealth: int) -> wire.ShootEvent:
        shooter = "a Catapult" if guard.id == "senior" else "an Archer"
        text = f"{self.who} has {shooter} shoot the {guard.name} on {in_words(space)}, for {wealth} wealth."
        return wire.ShootEvent(
            type="shoot", seat=self.seat, text=text, at=NAMES[space], target=guard.id, wealth=wealth
        )

    def battle(
        self, space: int, guards: int, roll: int | None, total: int, strength: int, left: int | None
    ) -> wire.BattleEvent:
        outcome = "loses" if left is None else f"wins, with {left} left"
        foes = _some("guard", guards.bit_count())
        return wire.BattleEvent(
            type="battle",
            seat=self.seat,
            text=f"{_rolled(roll)}{self.who} battles {foes}, {strength} against {total}, and {outcome}.",
            at=NAMES[space],
            guards=names_in(guards),
            roll=roll,
            total=total,
            strength=strength,
            won=left is not None,
            left=left or strength,
        )

    def defeat(self, space: int, guard: Guard, wealth: int) -> wire.DefeatEvent:
        text = f"{self.who} sends the {guard.name} on {in_words(space)} to the bank, for {wealth} wealth."
        return wire.DefeatEvent(
            type="defeat", seat=self.seat, text=text, at=NAMES[space], guard=guard.id, wealth=wealth
        )

    def retreat(self, cost: int, card: str | None) -> wire.RetreatEvent:
        paid = f"pays {cost} wealth" if cost else "the Surgeon saves the cost"
        text = f"{self.who} retreats, and {f'loses {self._one(card)}' if card else paid}."
        return wire.RetreatEvent(type="retreat", seat=self.seat, text=text, cost=cost, card=card)

    def reveal(self, king: King) -> wire.RevealEvent:
        text = f"{self.who} reaches the throne. The King is {king.name}, strength {king.strength}."
        return wire.RevealEvent(type="reveal", seat=self.seat, text=text, king=king.id)

    def king_fight(
        self, king: King, throne: Throne, arrival: Arrival, roll: int | None
    ) -> wire.KingFightEvent:
        strength, total = strength_against(king, arrival), king_strength(king, throne, arrival, roll or 0)
        outcome = "wins" if strength > total else "fails"
        return wire.KingFightEvent(
            type="king_fight",
            seat=self.seat,
            text=f"{_rolled(roll)}{self.who} fights {king.name}, {strength} against {total}, and {outcome}.",
            king=king.id,
            roll=roll,
            total=total,
            strength=strength,
            won=strength > total,
            parts=king_parts([king], throne, [arrival], [roll or 0]),
            army_parts=army_parts(self.edition, [king], [arrival]),
        )

    def fine(self, cost: int) -> wire.CostEvent:
        text = f"{self.who} loses {cost} wealth to the King."
        return wire.CostEvent(type="fine", seat=self.seat, text=text, cost=cost)

    def weakness(self, added: int, weakness: int) -> wire.WeaknessEvent:
        text = (
            f"The King gains {added} weakness, and has {weakness}."
            if added
            else "The King can get no weaker."
        )
        return wire.WeaknessEvent(type="weakness", seat=self.seat, text=text, added=added, weakness=weakness)

    def guard_card(self, card: GuardCard, idle: bool) -> wire.GuardCardEvent:
        text = f"{self.who} draws a guard movement card: {card.name}." + " It can do nothing." * idle
        return wire.GuardCardEvent(type="guard_card", seat=self.seat, text=text, card=card.id, idle=idle)

    def rotate(self, ring: int, step: int) -> wire.RotateEvent:
        text = f"The {RING_NAMES[ring]} ring's guards move one space {'anti' * (step < 0)}clockwise."
        return wire.RotateEvent(type="rotate", seat=self.seat, text=text, ring=RING_NAMES[ring], step=step)

    def reinforce(self, seniors: int, apprentices: int) -> wire.ReinforceEvent:
        kinds = (self.edition.senior, seniors), (self.edition.apprentice, apprentices)
        guards = listed(_some(guard.name, spaces.bit_count()) for guard, spaces in kinds if spaces)
        return wire.ReinforceEvent(
            type="reinforce",
            seat=self.seat,
            text=f"The bank sends back {guards}.",
            seniors=names_in(seniors),
            apprentices=names_in(apprentices),
        )

    def lift(self, space: int, guard: Guard) -> wire.LiftEvent:
        text = f"{self.who} picks the {guard.name} on {in_words(space)}."
        return wire.LiftEvent(type="lift", seat=self.seat, text=text, at=NAMES[space], guard=guard.id)

    def place(self, source: int | None, space: int, guard: Guard) -> wire.PlaceEvent:
        origin = "the bank" if source is None else in_words(source)
        return {
            "type": "place",
            "seat": self.seat,
            "text": f"{self.who} moves {_some(guard.name)} from {origin} to {in_words(space)}.",
            "from": None if source is None else NAMES[source],
            "at": NAMES[space],
            "guard": guard.id,
        }

    def crown(self, overthrown: int | None, throne: Throne) -> wire.CrownEvent:
        kept = f" with a garrison of {throne.garrison}" if throne.garrison else ""
        out = "" if overthrown is None else f", and {{{overthrown}}} is out"
        return wire.CrownEvent(
            type="crown",
            seat=self.seat,
            text=f"{self.who} takes the throne{kept}{out}.",
            overthrown=overthrown,
            retinue=throne.retinue,
            garrison=throne.garrison,
        )

    def lookout(self, challenger: int, roll: int) -> wire.LookoutEvent:
        gates = ENTRIES[roll]
        text = (
            f"The lookout rolls {roll}: {{{challenger}}} will come in at {' or '.join(map(in_words, gates))}."
        )
        spaces = [NAMES[space] for space in gates]
        return wire.LookoutEvent(
            type="lookout", seat=self.seat, text=text, challenger=challenger, roll=roll, spaces=spaces
        )

    def end(self, reason: str, kings: tuple[str, ...], old_king: str) -> wire.EndEvent:
        text = {
            "outlasted": f"{self.who} has outlasted every challenger, and wins.",
            "last_standing": f"{self.who} is the last player left, and wins.",
            "old_king": "The last round is over and the old King keeps his throne: the game is drawn.",
        }[reason]
        return wire.EndEvent(
            type="end", seat=self.seat, text=text, reason=reason, kings=list(kings), old_king=old_king
        )
