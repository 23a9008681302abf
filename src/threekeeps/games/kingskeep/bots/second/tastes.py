"""What a seat does in a sketch: the move with the highest score.

The figures were fitted by policy gradient, in 2.5 million sketched games between two players, and a score is
that policy's log-odds. ``late`` runs from 0 in round 1 to 1 in round 13.
"""

from functools import cache
from itertools import pairwise

from threekeeps.games.kingskeep.bots.second.packing import IS_CHEST, IS_SINGLE, IS_SPY
from threekeeps.games.kingskeep.bots.second.sketch import Move, Seat, Sketch

_LATE_ROUND = 13

# A bribe's score: at first, what it gains when late, and what it gains with all seven Single Mercenaries.
_CARDS = {
    "miner": (-6.8, -4.0, -3.0),
    "spy": (-6.7, -8.5, -2.3),
    "treasure_chest": (-5.7, -3.8, -2.0),
    "twin_blades": (1.4, 0.2, -4.6),
    "scout": (-0.4, -1.0, -5.7),
    "veteran": (-0.7, -2.4, -1.4),
    "champion": (5.5, 1.2, -6.9),
    "knight": (5.8, -1.9, -3.2),
    "giant": (9.2, 1.2, -5.6),
    "drummer": (-3.9, -4.6, -3.0),
    "sergeant": (-1.0, -1.6, 0.3),
    "war_band": (0.1, -1.6, 2.3),
    "captain": (6.6, 4.1, -3.7),
    "archer": (3.3, 0.9, -4.2),
    "pikeman": (5.0, 2.6, -4.2),
    "surgeon": (3.9, 0.7, -4.1),
    "shield_bearer": (7.6, 2.9, -4.3),
    "catapult": (7.6, 2.1, -4.5),
    "battering_ram": (9.1, 1.2, -3.6),
    "master_miner": (-3.5, -4.0, -2.2),
    "brigand": (0.9, -0.7, -5.6),
    "paymaster": (4.7, 1.4, -5.2),
    "assassin": (7.9, 1.1, -3.9),
}

# The score of ending a turn with so much wealth: at first, and when late.
_WEALTH = [
    (0, -5.8, -8.9),
    (5, -3.0, -4.9),
    (10, -1.5, -0.1),
    (15, 0.2, 2.0),
    (20, 1.6, 3.0),
    (30, 1.2, 3.9),
    (60, -13.0, -0.3),
]
_MOST_WEALTH = 59


@cache
def _cards(round: int, singles: int) -> dict[str, float]:
    late = (round - 1) / (_LATE_ROUND - 1)
    return {
        name: first + later * late + horde * singles / 7 for name, (first, later, horde) in _CARDS.items()
    }


@cache
def _purses(round: int, paymasters: int) -> list[float]:
    """By wealth, with room for what a turn can add to the most that counts."""
    late = (round - 1) / (_LATE_ROUND - 1)
    marks = [(wealth, first + (last - first) * late) for wealth, first, last in _WEALTH]
    scores = [
        low + (high - low) * (wealth - start) / (end - start) + 2.7 * paymasters * min(wealth, 30) / 20
        for (start, low), (end, high) in pairwise(marks)
        for wealth in range(start, end)
    ]
    return scores + scores[-1:] * _MOST_WEALTH


def scored_moves(sketch: Sketch) -> list[tuple[float, Move]]:
    seats, held, cards = sketch.seats, sketch.held, sketch.cards
    seat, rival = seats[sketch.seat], seats[sketch.seat + 1 - len(seats)]
    owned, round, wealth = seat.owned, min(sketch.round, _LATE_ROUND), min(seat.wealth, _MOST_WEALTH)
    late, power = (round - 1) / (_LATE_ROUND - 1), seat.power / 30 - 1
    purses, bribes = _purses(round, owned.paymasters), _cards(round, owned.singles)
    horde = (owned.per_single + 2 * owned.per_single_owned + owned.calls) / 6
    shedding = 3.2 + 1.0 * late - 4.3 * horde + 0.9 * power
    again = len(seats) == 2 and sketch.seat != sketch.token
    printed, singles, rivals_means = held.printed, held.singles, rival.wealth + 4

    moves: list[tuple[float, Move]] = [(purses[wealth] - 9.2, ("pass", 0))]
    for slot, packed in enumerate(sketch.group):
        card = cards[packed]
        cost = card.cost
        denial = cost * (0.06 if again else 0.05 if cost <= rivals_means else 0)
        if cost <= wealth:
            score = denial + bribes.get(card.id, 0) - 3.6 * power + purses[wealth - cost]
            if card.dismisses:
                score += shedding * min(card.dismisses, singles)
            moves.append((score, ("bribe", slot)))
        if printed > card.strength and not packed & IS_CHEST:
            moves.append((denial - 4.5 + purses[wealth + card.wealth], ("kill", slot)))
    if singles:
        moves.append((shedding - 4.5 + purses[wealth + 1], ("commit", IS_SINGLE)))
    if held.spies:
        moves.append((3.3 + 1.7 * late + purses[wealth + 1], ("commit", IS_SPY)))
        if sketch.group:
            clearing = 0.9 + 3.5 * min(wealth, 20) / 20 - 0.8 * late
            moves.append((clearing + purses[wealth], ("clear_group", 0)))
    if held.fighters:
        looted = min(wealth + sketch.loot, _MOST_WEALTH)
        if sketch.might > sketch.toll:
            score = purses[looted] - 3.7
        elif singles:
            score = purses[looted] + shedding - 1.4
        else:
            score = purses[max(0, looted - sketch.figures.retreat_cost)] - 3.1
        if sketch.takes:
            score += sketch.takes * _throne(sketch, seat, again)
        moves.append((score, ("attack", 0)))
    return moves


def _throne(sketch: Sketch, seat: Seat, again: bool) -> float:
    """Worth more the safer it is, and less to a seat that can afford to wait."""
    challenge, best = 0.0, 0.0
    for rival in sketch.seats:
        if rival is not seat:
            extra = min(3, rival.wealth / 5 + rival.owned.yields / rival.size)
            challenge = max(challenge, rival.power * min(rival.size, 5 + extra) / 5)
            best = max(best, rival.power)
    king, strength = seat.crown
    strength += 6.5 * king.per_fighter + 4 * bool(king.wary_of)
    safety = max(-30, min(30, sketch.defence + strength - challenge))
    return 6.3 + 3.18 * safety - 1.85 * (seat.power - best) - 12.7 * again
