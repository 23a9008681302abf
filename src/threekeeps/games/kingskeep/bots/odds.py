"""How likely an army is to take the throne, from what the acting seat may know."""

from functools import lru_cache
from math import exp

from threekeeps.games.kingskeep.battle import Army, king_strength, strength_against
from threekeeps.games.kingskeep.board import DIE_FACES
from threekeeps.games.kingskeep.bots.routes import routes_for
from threekeeps.games.kingskeep.cards import King
from threekeeps.games.kingskeep.state import State


def possible_kings(state: State) -> tuple[King, ...]:
    kings = state.edition.kings
    if state.face_up or state.ruler == state.seat:
        return (kings[state.king],)
    seen = [player.king for seat, player in enumerate(state.seats) if player.out or seat == state.seat]
    if state.ruler is not None:
        seen.append(state.old_king)
    return tuple(king for king in kings.values() if king.id not in seen)


@lru_cache(maxsize=1024)
def marks_to_beat(kings: tuple[King, ...], army: Army, seniors: int, wins: int, weakness: int) -> list[int]:
    """For each King and roll, what the army's strength must beat on reaching him, before its own bonus."""
    return [
        king_strength(king, army, seniors, wins, weakness, even) - strength_against(king, army, 0)
        for king in kings
        for even in (False, True)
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
    kings, seniors = possible_kings(state), state.seniors.bit_count()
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
