"""How likely an army is to take the throne, from what the acting seat may know."""

from functools import lru_cache
from math import exp

from threekeeps.games.kingskeep.bots.first.routes import routes_for
from threekeeps.games.kingskeep.rules.battle import Army, Arrival, Throne, king_strength, strength_against
from threekeeps.games.kingskeep.rules.board import DIE_FACES
from threekeeps.games.kingskeep.rules.cards import King
from threekeeps.games.kingskeep.rules.state import State


@lru_cache(maxsize=1024)
def marks_to_beat(kings: tuple[King, ...], army: Army, seniors: int, wins: int, weakness: int) -> list[int]:
    """For each King and roll, what the army's strength must beat on reaching him, before its own bonus."""
    throne, arrival = Throne(0, 0, weakness), Arrival(army, 0, wins, wins, seniors, 0)
    return [
        king_strength(king, throne, arrival, roll) - strength_against(king, arrival)
        for king in kings
        for roll in (1, 0)
    ]


def usual_strength(king: King) -> float:
    """His strength with his ability, against a usual challenger on a usual board."""
    seniors = 14 // king.seniors_per_point if king.seniors_per_point else 0
    return king.strength + 4.5 * king.per_fighter + seniors + king.on_even_roll / 2 + king.rested / 4


def losses_by_roll(state: State, army: Army) -> list[float]:
    losses = routes_for(state, army).by_roll
    if army.shots:
        return [max(0, loss - army.shots * army.apprentice) for loss in losses]
    return losses


def chances_by_roll(state: State, army: Army) -> list[float]:
    """The chance of the throne after each entry roll. A cheap way in is taken to have one battle at most."""
    kings, seniors = state.possible_kings(), state.seniors.bit_count()
    rested, tired = (marks_to_beat(kings, army, seniors, wins, state.weakness) for wins in (0, 2))
    if army.strength <= min(tired):
        return [0.0] * DIE_FACES
    spread = 0.4 + (max(tired) - min(tired)) / 7
    mark_rested, mark_tired = (max(army.shield, sum(marks) / len(marks)) for marks in (rested, tired))
    return [
        chance_of_margin(army.strength - loss - (mark_rested if loss < 5 else mark_tired), spread + loss / 50)
        for loss in losses_by_roll(state, army)
    ]


def chance_of_margin(margin: float, spread: float) -> float:
    return 1 / (1 + exp(min(50.0, (0.5 - margin) / spread)))


def with_rerolls(by_roll: list[float], rerolls: int) -> float:
    """The mean worth of a roll, for an army that rolls again whenever that promises more."""
    worth = sum(by_roll) / len(by_roll)
    for _ in range(rerolls):
        worth = sum(max(each, worth) for each in by_roll) / len(by_roll)
    return worth


def throne_chance(state: State, army: Army) -> float:
    return with_rerolls(chances_by_roll(state, army), army.rerolls)
