"""The features from which a model learns who is winning, and the model of each edition."""

from functools import cache
from math import fsum
from pathlib import Path
from typing import NamedTuple

from threekeeps.core.estimate import Estimate
from threekeeps.core.portable_math import exp, log, logistic
from threekeeps.games.kingskeep.bots.first.routes import routes_for
from threekeeps.games.kingskeep.bots.second.decks import coming_hand, deck_of
from threekeeps.games.kingskeep.bots.second.judgement import (
    Judge,
    Weights,
    challenge,
    chance_as_ruler,
    usual_hand,
    usual_strength,
)
from threekeeps.games.kingskeep.bots.second.odds import strike_by, strike_of
from threekeeps.games.kingskeep.rules.battle import Army, muster
from threekeeps.games.kingskeep.rules.board import RING_SIZE
from threekeeps.games.kingskeep.rules.cards import SINGLE_MERCENARY
from threekeeps.games.kingskeep.rules.routes import routes_by_action, routes_by_roll
from threekeeps.games.kingskeep.rules.siege import entry_options
from threekeeps.games.kingskeep.rules.state import State

WEIGHTS = {"first": Weights(pace=0.5, wall=5, rulers_wall=9, best_card=22, price=16), "second": Weights()}
_LEFT_OF_THE_WAY = (0.85, 0.65, 0.35)  # The share of the guards' toll that is still to pay, by ring.
_HAS_ACTED = ("retreat", "return", "lift", "place")


class _Seat(NamedTuple):
    """``strike`` is the chance that its coming hand takes the throne, and ``hold`` that it then keeps it."""

    worth: float
    strike: float
    hold: float
    wait: float
    mean: float
    deviation: float
    challenge: float
    wealth: float
    reserve: float
    income: float
    singles: float
    size: float
    king: float


@cache
def estimate_for(bots: str) -> Estimate:
    """For the editions that name this set of bots."""
    return Estimate(features, Path(__file__).with_name(f"chances-{bots}.json"))


def features(state: State) -> list[list[float]]:
    """For each seat: a chance by rules of thumb, the table, and its own figures beside its best rival's."""
    judge, order = Judge(state, WEIGHTS[state.edition.bots]), _coming_turns(state)
    seats = [_seat(judge, seat, order) for seat in range(state.players)]
    building, rows = state.ruler is None, []
    for seat, chance in enumerate(_by_rule_of_thumb(judge, seats, order)):
        odds, own = log((chance + 0.001) / (1.001 - chance)), seats[seat]
        rival = max(seats[:seat] + seats[seat + 1 :])
        row = [odds * building, odds * (not building), building, seat == state.ruler, state.seats[seat].out]
        row += [1 / state.players, min(state.round, 30), judge.turns * building]
        row += [(own.worth - rival.worth) * building, *own[1:], *rival[1:-1]]
        rows.append(row)
    return rows


def _coming_turns(state: State) -> list[int]:
    """The seats that are yet to use the hand that they hold, in order."""
    seats = [] if state.phase in _HAS_ACTED else [state.seat]
    if state.ruler is not None:
        return [*seats, *state.challengers]
    seat, token = state.seat, state.token
    for _ in range(state.players * 2):
        seat = (seat + 1) % state.players
        if seat == token:
            seat = token = (token + 1) % state.players
        if seat != state.seat and seat not in seats:
            seats.append(seat)
    return seats


def _seat(judge: Judge, seat: int, order: list[int]) -> _Seat:
    state, edition, holding = judge.state, judge.edition, judge.holdings[seat]
    chance = _strike(judge, seat) if seat in order else 0
    hold = chance_as_ruler(state, seat, judge.weights) if chance > 0.02 else 0
    if state.ruler is not None:
        return _Seat(0, chance, hold, *[0] * 10)
    deck = deck_of(edition, holding.first + holding.rest, edition.figures.hand)
    # With two players, the seat that ends a round has the next turn too.
    wait = order.index(seat) / state.players if seat in order else 1
    if state.players == 2 and state.seat != state.token:
        wait -= 0.5 if seat == state.seat else -0.5
    return _Seat(
        *(judge.worth(holding), chance, hold * chance, wait, *usual_hand(edition, holding)),
        *(challenge(edition, holding).mean, min(holding.wealth, 40), min(holding.wealth, 15)),
        *(deck.income / deck.size, deck.singles, deck.size),
        usual_strength(edition, edition.kings[state.seats[seat].king], challenged=True),
    )


def _strike(judge: Judge, seat: int) -> float:
    state, edition = judge.state, judge.edition
    roams, attack = edition.figures.sidesteps is None, state.attack if seat == state.seat else None
    if attack and not roams:
        routes = routes_by_action(state, [] if attack.path else entry_options(state))
        return strike_by(state, state.arrival(attack), [min(routes.values())])
    if attack:
        toll = _tolls(state, attack.army)[attack.roll]
        toll *= _LEFT_OF_THE_WAY[attack.path[-1] // RING_SIZE] if attack.path else 1
        return _rough_strike(state, attack.strength + attack.army.against_king, [toll], 1.5)
    if state.ruler is not None:
        return _challengers_strike(judge, seat)
    army = state.army_in_hand(seat)
    if roams:
        return _rough_strike(state, army.strength + army.against_king, _tolls(state, army), 1.5)
    return strike_of(state, seat, army)


def _challengers_strike(judge: Judge, seat: int) -> float:
    state, edition, player = judge.state, judge.edition, judge.state.seats[seat]
    figures, cards, acting = edition.figures, edition.cards, seat == state.seat
    wealth = player.wealth + sum([cards[name].yields for name in player.hand])
    extra = min(figures.extra_cards - acting * state.extra_cards, wealth // figures.extra_card_cost)
    held = [name for name in player.hand if not cards[name].draws]
    known = held + player.deck[::-1][: extra + len(player.hand) - len(held)]
    unknown = player.deck[: len(player.deck) - len(known) + len(held)] + player.discard
    count = len(player.hand) + extra
    might = coming_hand(edition, known, unknown, max(2, count), wealth - extra * figures.extra_card_cost)
    earlier = (state.challengers.index(seat) + (state.seat != state.ruler)) if not acting else 0
    tolls = _tolls(state, muster(edition, [SINGLE_MERCENARY]))
    if not earlier and state.lookout is not None:
        tolls = [tolls[state.lookout]]
    strength = might.mean + acting * state.bonus + earlier * figures.challenge_weakness
    return _rough_strike(state, strength - 2 * state.moves_left, tolls, 2.5 + might.deviation / 2)


def _tolls(state: State, army: Army) -> list[float]:
    """What the guards cost, for each entry roll."""
    if state.edition.figures.sidesteps is None:
        return routes_for(state, army).by_roll
    return [route.cost for route in routes_by_roll(state.seniors, state.apprentices, army, 1)]


def _rough_strike(state: State, strength: float, tolls: list[float], spread: float) -> float:
    king = usual_strength(state.edition, state.edition.kings[state.king], challenged=state.ruler is not None)
    retinue, garrison, weakness = state.throne
    margins = [strength - toll - king - retinue - garrison + weakness for toll in tolls]
    return fsum([logistic(margin / spread) for margin in margins]) / len(margins)


def _by_rule_of_thumb(judge: Judge, seats: list[_Seat], order: list[int]) -> list[float]:
    """Each coming hand may take the throne in turn. If none does, the ruler wins, or the best decks may."""
    state, chances, undecided = judge.state, [0.0] * len(seats), 1.0
    for seat in order:
        strike, hold = seats[seat].strike, seats[seat].hold
        if state.ruler is None and strike > 0:
            hold /= strike
            if not state.attack and hold * state.players < 0.7:
                continue
        others = [
            each for each, it in enumerate(state.seats) if not it.out and each not in (seat, state.ruler)
        ]
        chances[seat] += undecided * strike * (hold if others else 1)
        for other in others:
            chances[other] += undecided * strike * (1 - hold) / len(others)
        undecided *= 1 - strike
    if state.ruler is None:
        odds = [exp(judge.weights.edge * each.worth) for each in seats]
    else:
        odds = [float(seat == state.ruler) for seat in range(state.players)]
    return [chance + undecided * each / fsum(odds) for chance, each in zip(chances, odds, strict=True)]
