"""The arithmetic of an attack, as pure functions that the rules, the previews and the bots share."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from threekeeps.games.kingskeep.board import INNER, INWARD, OUTER, SIDEWAYS, SIGHT, spaces_in
from threekeeps.games.kingskeep.cards import APPRENTICE, SENIOR, SINGLE_MERCENARY, King
from threekeeps.games.kingskeep.editions import Edition


class Army(NamedTuple):
    """Some fighters, with their abilities added up."""

    cards: tuple[str, ...]
    strength: int
    apprentice: int
    senior_odd: int
    senior_even: int
    shield: int
    against_king: int
    shots: int
    rerolls: int
    free_retreat: bool


class Forecast(NamedTuple):
    """A battle before its roll. The strength left is None where the army would lose."""

    guards: int
    odd: int
    even: int
    left_odd: int | None
    left_even: int | None


def muster(edition: Edition, hand: Iterable[str], bonus: int = 0) -> Army:
    """The army that a hand makes, with ``bonus`` strength from treasure."""
    strengths = edition.strengths
    return _army(edition, tuple(sorted([card for card in hand if strengths[card]])), bonus)


@lru_cache(maxsize=4096)
def _army(edition: Edition, fighters: tuple[str, ...], bonus: int) -> Army:
    cards = [edition.cards[fighter] for fighter in fighters]
    senior = min((card.seniors_have for card in cards if card.seniors_have), default=0)
    return Army(
        cards=fighters,
        strength=bonus + sum(card.strength + card.per_other_fighter * (len(cards) - 1) for card in cards),
        apprentice=min((card.apprentices_have or APPRENTICE.odd for card in cards), default=APPRENTICE.odd),
        senior_odd=senior or SENIOR.odd,
        senior_even=senior or SENIOR.even,
        shield=sum(card.shield for card in cards),
        against_king=sum(card.against_king for card in cards),
        shots=sum(card.shots for card in cards),
        rerolls=sum(card.rerolls for card in cards),
        free_retreat=any(card.free_retreat for card in cards),
    )


def guard_totals(army: Army, seniors: int, apprentices: int) -> tuple[int, int]:
    """The summed strength of so many guards against this army, on an odd and on an even roll."""
    blue = apprentices * army.apprentice
    return blue + seniors * army.senior_odd, blue + seniors * army.senior_even


def strength_lost(army: Army, total: int) -> int:
    return max(0, total - army.shield)


def strength_left(army: Army, strength: int, total: int) -> int | None:
    """What is left of ``strength`` after a battle, or None if the army must retreat."""
    return strength - strength_lost(army, total) if strength > total else None


def forecast(army: Army, strength: int, seniors: int, apprentices: int, space: int) -> Forecast:
    """The battle on a space, given the masks of the guards. With no ``guards`` there is none."""
    red, blue = seniors & SIGHT[space], apprentices & SIGHT[space]
    odd, even = guard_totals(army, red.bit_count(), blue.bit_count())
    left = strength_left(army, strength, odd), strength_left(army, strength, even)
    return Forecast(red | blue, odd, even, *left)


def steps(space: int, blocked: int) -> int:
    """Where an army may step, if the spaces in ``blocked`` are guarded or already entered."""
    return (INWARD[space] | SIDEWAYS[space]) & ~blocked


def king_strength(king: King, army: Army, seniors: int, wins: int, weakness: int, even: bool) -> int:
    """What the army must beat, after so many ``wins`` and with so many ``seniors`` on the board."""
    total = king.strength + king.per_fighter * len(army.cards)
    total += king.per_single_mercenary * army.cards.count(SINGLE_MERCENARY)
    if king.seniors_per_point:
        total += seniors // king.seniors_per_point
    if wins <= 1:
        total += king.rested
    if even:
        total += king.on_even_roll
    return total - min(weakness, king.weakness_cap or weakness)


def strength_against(king: King, army: Army, strength: int) -> int:
    return strength if king.wary else strength + army.against_king


def has_a_chance(army: Army, seniors: int, apprentices: int) -> bool:
    """Whether, with the best of luck, the army could win one battle or reach the King without any."""

    def hope(space: int, blue: int, shots: int, entered: int) -> bool:
        battle = forecast(army, army.strength, seniors, blue, space)
        if battle.guards:
            targets = spaces_in(blue & battle.guards) if shots else ()
            return battle.left_odd is not None or any(
                hope(space, blue ^ 1 << target, shots - 1, entered) for target in targets
            )
        entered |= 1 << space
        onward = spaces_in(steps(space, entered))
        return bool(INNER >> space & 1) or any(hope(step, blue, shots, entered) for step in onward)

    return any(hope(entry, apprentices, army.shots, 0) for entry in spaces_in(OUTER))
