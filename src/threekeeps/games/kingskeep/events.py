"""Notes of what happened, put into words. A note is its type, a seat, and the arguments of its teller."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from threekeeps.core.position import Json, Viewer
from threekeeps.core.words import listed
from threekeeps.games.kingskeep.board import ENTRIES, NAMES, RING_NAMES, in_words, names_in
from threekeeps.games.kingskeep.cards import Guard, GuardCard, King, Treasure
from threekeeps.games.kingskeep.editions import EDITIONS, NEWEST

Told = tuple[str, Json]
"""A sentence, in which @ stands for the seat, and the event's own fields."""


def tell(note: tuple[Any, ...], viewer: Viewer) -> Json:
    kind, seat, *facts = note
    if kind == "draw":
        facts.append(viewer in (seat, "all"))
    text, fields = _TELLERS[kind](*facts)
    return {"type": kind, "seat": seat, "text": text.replace("@", f"{{{seat}}}"), **fields}


def _name(card: str) -> str:
    return EDITIONS[NEWEST].cards[card].name


def _some(name: str, count: int = 1) -> str:
    if name.endswith("s"):
        return name if count == 1 else f"{count} {name}"
    if count == 1:
        return f"{'an' if name[0] in 'AEIOU' else 'a'} {name}"
    for ending, plural in (("y", "ies"), ("man", "men")):
        if name.endswith(ending):
            return f"{count} {name.removesuffix(ending)}{plural}"
    return f"{count} {name}s"


def _one(card: str) -> str:
    return _some(_name(card))


def _listed(cards: Sequence[str]) -> str:
    return listed([_some(_name(card), count) for card, count in Counter(cards).items()] or ["nothing"])


def _draw(cards: tuple[str, ...], own: bool) -> Told:
    words = _listed(cards) if own else _some("card", len(cards))
    return f"@ draws {words}.", {"count": len(cards), "cards": list(cards) if own else None}


def _discard(cards: tuple[str, ...]) -> Told:
    return f"@ discards {_listed(cards)}." if cards else "@ has no card left in hand.", {"cards": list(cards)}


def _mine(cards: tuple[str, ...], wealth: int) -> Told:
    return f"@ gains {wealth} wealth from {_listed(cards)}.", {"cards": list(cards), "wealth": wealth}


def _open_chest(treasure: Treasure) -> Told:
    text = f"@ opens a Chest and finds the {treasure.name}: “{treasure.text}”"
    return text, {"treasure": treasure.id, "wealth": treasure.wealth}


def _kill(slot: int, card: str, fighters: tuple[str, ...], wealth: int) -> Told:
    text = f"@ kills {_one(card)} in the group and gains {wealth} wealth."
    return text, {"slot": slot, "card": card, "fighters": list(fighters), "wealth": wealth}


def _bribe(slot: int, card: str, cost: int) -> Told:
    return f"@ pays {cost} wealth for {_one(card)}.", {"slot": slot, "card": card, "cost": cost}


def _commit(card: str, wealth: int) -> Told:
    return f"@ commits {_one(card)} to the death pile for {wealth} wealth.", {"card": card, "wealth": wealth}


def _attack(army: tuple[str, ...], strength: int) -> Told:
    text = f"@ attacks the kingdom with {_listed(army)}: strength {strength}."
    return text, {"army": list(army), "strength": strength}


def _entry_roll(roll: int, again: bool) -> Told:
    text = f"@ has a Scout roll again: {roll}." if again else f"@ rolls {roll} for entry."
    return text, {"roll": roll, "spaces": [NAMES[space] for space in ENTRIES[roll]], "again": again}


def _move(source: int, space: int) -> Told:
    return f"@ marches to {in_words(space)}.", {"from": NAMES[source], "at": NAMES[space]}


def _shoot(space: int, guard: Guard) -> Told:
    text = f"@ has an Archer shoot the {guard.name} on {in_words(space)}, for {guard.wealth} wealth."
    return text, {"at": NAMES[space], "wealth": guard.wealth}


def _battle(space: int, guards: int, roll: int | None, total: int, strength: int, left: int | None) -> Told:
    outcome = "loses" if left is None else f"wins, with {left} left"
    foes = _some("guard", guards.bit_count())
    text = f"{_rolled(roll)}@ battles {foes}, {strength} against {total}, and {outcome}."
    sums = {"total": total, "strength": strength, "won": left is not None, "left": left or strength}
    return text, {"at": NAMES[space], "guards": names_in(guards), "roll": roll, **sums}


def _rolled(roll: int | None) -> str:
    return "" if roll is None else f"The die shows {roll}. "


def _defeat(space: int, guard: Guard) -> Told:
    text = f"@ sends the {guard.name} on {in_words(space)} to the bank, for {guard.wealth} wealth."
    return text, {"at": NAMES[space], "guard": guard.id, "wealth": guard.wealth}


def _retreat(cost: int, card: str | None) -> Told:
    price = f"loses {_one(card)}" if card else f"pays {cost} wealth" if cost else "the Surgeon saves the cost"
    return f"@ retreats, and {price}.", {"cost": cost, "card": card}


def _reveal(king: King) -> Told:
    return f"@ reaches the throne. The King is {king.name}, strength {king.strength}.", {"king": king.id}


def _king_fight(king: King, roll: int | None, total: int, strength: int, won: bool) -> Told:
    text = (
        f"{_rolled(roll)}@ fights {king.name}, {strength} against {total}, and {'wins' if won else 'fails'}."
    )
    return text, {"king": king.id, "roll": roll, "total": total, "strength": strength, "won": won}


def _weakness(added: int, weakness: int) -> Told:
    text = f"The King gains {added} weakness, and has {weakness}." if added else "The King can get no weaker."
    return text, {"added": added, "weakness": weakness}


def _guard_card(card: GuardCard, idle: bool) -> Told:
    text = f"@ draws a guard movement card: {card.name}." + " It can do nothing." * idle
    return text, {"card": card.id, "idle": idle}


def _rotate(ring: int, step: int) -> Told:
    text = f"The {RING_NAMES[ring]} ring's guards move one space {'anti' * (step < 0)}clockwise."
    return text, {"ring": RING_NAMES[ring], "step": step}


def _lift(space: int, guard: Guard) -> Told:
    return f"@ picks the {guard.name} on {in_words(space)}.", {"at": NAMES[space], "guard": guard.id}


def _place(source: int | None, space: int, guard: Guard) -> Told:
    origin = "the bank" if source is None else in_words(source)
    text = f"@ moves {_some(guard.name)} from {origin} to {in_words(space)}."
    return text, {"from": None if source is None else NAMES[source], "at": NAMES[space], "guard": guard.id}


def _crown(overthrown: int | None) -> Told:
    text = (
        "@ takes the throne." if overthrown is None else f"@ takes the throne, and {{{overthrown}}} is out."
    )
    return text, {"overthrown": overthrown}


def _end(reason: str, kings: tuple[str, ...], old_king: str) -> Told:
    text = {
        "outlasted": "@ has outlasted every challenger, and wins.",
        "last_standing": "@ is the last player left, and wins.",
        "old_king": "The last round is over and the old King keeps his throne: the game is drawn.",
    }[reason]
    return text, {"reason": reason, "kings": list(kings), "old_king": old_king}


_TELLERS: dict[str, Callable[..., Told]] = {
    "round": lambda number: (f"Round {number}: @ holds the Player 1 token.", {"round": number}),
    "turn": lambda: ("@ begins a turn.", {}),
    "challenge": lambda: ("@ may challenge for the throne.", {}),
    "mine": _mine,
    "open_chest": _open_chest,
    "clear_group": lambda cards: ("@ has a Spy clear out the mercenary group.", {"cards": list(cards)}),
    "refill": lambda slot, card: (f"The group is joined by {_one(card)}.", {"slot": slot, "card": card}),
    "kill": _kill,
    "bribe": _bribe,
    "take": lambda slot, card: (f"@ takes {_one(card)}, free.", {"slot": slot, "card": card}),
    "commit": _commit,
    "pass": lambda: ("@ takes no action.", {}),
    "leave": lambda: ("@ takes no card from the group.", {}),
    "decline": lambda: ("@ declines to attack.", {}),
    "done": lambda: ("@ leaves the guards where they stand.", {}),
    "draw_card": lambda cost: (f"@ pays {cost} wealth for an extra card.", {"cost": cost}),
    "discard": _discard,
    "shuffle": lambda count: (f"@ shuffles {_some('card', count)} into a new deck.", {"count": count}),
    "draw": _draw,
    "attack": _attack,
    "entry_roll": _entry_roll,
    "enter": lambda space: (f"@ enters at {in_words(space)}.", {"at": NAMES[space]}),
    "move": _move,
    "shoot": _shoot,
    "battle": _battle,
    "defeat": _defeat,
    "retreat": _retreat,
    "reveal": _reveal,
    "king_fight": _king_fight,
    "fine": lambda cost: (f"@ loses {cost} wealth to the King.", {"cost": cost}),
    "weakness": _weakness,
    "guard_card": _guard_card,
    "rotate": _rotate,
    "lift": _lift,
    "place": _place,
    "crown": _crown,
    "end": _end,
}
