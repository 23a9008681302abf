"""An army's strength and a King's, as sums of named parts that a player can follow."""

from collections import Counter
from collections.abc import Iterable, Sequence

from threekeeps.games.kingskeep.rules.battle import (
    Army,
    Arrival,
    Throne,
    bonus_from_army,
    bonus_from_owner,
    healed,
    king_power,
    weakness_counted,
)
from threekeeps.games.kingskeep.rules.cards import King
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.wire import Part


def part(label: str, amounts: Iterable[int]) -> Part:
    possible = set(amounts)
    return {"label": label, "least": min(possible), "most": max(possible)}


def plural(name: str) -> str:
    for ending, many in (("s", "s"), ("y", "ies"), ("man", "men")):
        if name.endswith(ending):
            return name.removesuffix(ending) + many
    return f"{name}s"


def muster_parts(edition: Edition, army: Army, bonus: int, wealth: int, singles: int) -> list[Part]:
    """Each kind of fighter, abilities included, and any treasure."""
    parts = []
    for name, copies in Counter(army.cards).items():
        card = edition.cards[name]
        each = card.strength + bonus_from_army(card, army.cards) + bonus_from_owner(card, wealth, singles)
        parts.append(part(card.name if copies == 1 else f"{copies} {plural(card.name)}", [copies * each]))
    return parts + _that_count([part("Treasure", [bonus])])


def king_parts(
    kings: Sequence[King], throne: Throne, arrivals: Sequence[Arrival], rolls: Sequence[int]
) -> list[Part]:
    """The King's side, where he may be any of ``kings``."""

    def powers(king: King) -> list[int]:
        return [king_power(king, arrival, roll) for arrival in arrivals for roll in rolls]

    if len(kings) == 1:
        own = [part(kings[0].name, [kings[0].strength]), part("Power", powers(kings[0]))]
    else:
        own = [part("Face-down King", (king.strength + power for king in kings for power in powers(king)))]
    weakness = part("Weakness", (-weakness_counted(king, throne.weakness) for king in kings))
    return _that_count(
        [*own, part("Retinue", [throne.retinue]), part("Garrison", [throne.garrison]), weakness]
    )


def army_parts(edition: Edition, kings: Sequence[King], arrivals: Sequence[Arrival]) -> list[Part]:
    """The army's side. The ``arrivals`` are the ways in which one army may reach the throne."""
    army = arrivals[0].army
    parts = [part("Guards", (arrival.strength - army.strength for arrival in arrivals))]
    healing = [healed(arrival) for arrival in arrivals]
    for name, copies in Counter(army.cards).items():
        card = edition.cards[name]
        if card.heals:
            parts.append(part(card.name, healing))
            healing = [0]
        bonuses = (
            0 if king.wary_of else copies * (card.against_king + card.per_guard_felled * arrival.felled)
            for king in kings
            for arrival in arrivals
        )
        parts.append(part(card.name if copies == 1 else plural(card.name), bonuses))
    return [part("Army", [army.strength]), *_that_count(parts)]


def _that_count(parts: list[Part]) -> list[Part]:
    return [each for each in parts if each["least"] or each["most"]]
