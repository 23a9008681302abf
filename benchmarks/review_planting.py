"""Games between ``hard`` bots with one blunder planted in each, and what that blunder costs.

A blunder is found by land, thrones and cards, and its cost by playing games to their end. That uses neither
the estimate nor a search, but it does use the rules of thumb by which a review plays on.
"""

from collections.abc import Callable, Sequence
from itertools import count
from operator import sub
from statistics import fmean
from typing import NamedTuple

import threekeeps
from threekeeps import Action, Game
from threekeeps.core.chance import Chance
from threekeeps.core.turns import turn_of

Blunder = Callable[[Game, Chance], list[Action] | None]
"""A whole turn for the acting seat, or None if this turn offers no such blunder."""

CASTLE = 1000
LEAST_LAND = 12
LEAST_STRENGTH = 13
STAGES = ((32, 0.03), (64, 0.13), (96, 0))
"""So many pairs of playouts, and the cost below which no more are spent on it."""


def play_turn(game: Game, choose: Callable[[Game], Action]) -> list[Action]:
    turn, actions = turn_of(game.rules, game.position), []
    while not game.result and turn_of(game.rules, game.position) == turn:
        actions.append(choose(game))
        game.apply(actions[-1])
    return actions


def by(level: str, game: Game, chance: Chance) -> Callable[[Game], Action]:
    bot = game.rules.bot(level, chance.below(1 << 32))
    return lambda now: bot.choose(now.view(now.to_act), now.legal_actions())


def lead_after(game: Game, level: str, chance: Chance) -> tuple[int, list[Action]]:
    """The mover's lead in land once its turn is answered, and that turn."""
    after, seat = game.copy(), game.to_act
    actions = play_turn(after, by(level, game, chance))
    play_turn(after, by("normal", game, chance))
    if after.result and after.result.reason == "castle":
        return (CASTLE if seat in after.result.winners else -CASTLE), actions
    lands = [holding["land"] for holding in after.view(seat)["holdings"]]
    return lands[seat] - lands[1 - seat], actions


def land_left_open(game: Game, chance: Chance) -> list[Action] | None:
    """A random turn that, once answered, leaves 12 cells less lead than a sound one, or loses the castle."""
    sound, _ = lead_after(game, "normal", chance)
    lead, actions = min((lead_after(game, "random", chance) for _ in range(4)), key=lambda it: it[0])
    return actions if sound - lead >= LEAST_LAND else None


def throne_passed_up(game: Game, chance: Chance) -> list[Action] | None:
    """Passing, when an attack would win the whole game in at least 7 of 8 worlds."""
    legal = {action.type: action for action in game.legal_actions()}
    idle, seat, lost = legal.get("pass") or legal.get("decline"), game.to_act, 0
    if not idle or "attack" not in legal:
        return None
    for _ in range(8):
        world = threekeeps.sample(game.view(seat), chance.below(1 << 32))
        world.apply(legal["attack"])
        while not world.result and (world.to_act == seat or world.view(None)["throne"]["ruler"] is not None):
            play_turn(world, by("normal", world, chance))
        lost += not (world.result and seat in world.result.winners)
        if lost > 1:
            return None
    return [idle]


def best_card_thrown_away(game: Game, chance: Chance) -> list[Action] | None:
    """Committing the deck's strongest card, if it has a strength of 13 or more."""
    state = game.position
    card = max(state.owned(game.to_act), key=state.edition.strengths.get)
    commits = [it for it in game.legal_actions() if it.type == "commit" and it["card"] == card]
    return commits[:1] if commits and state.edition.strengths[card] >= LEAST_STRENGTH else None


BLUNDERS: dict[str, list[Blunder]] = {
    "holdings": [land_left_open],
    "kingskeep": [best_card_thrown_away, throne_passed_up],
}


class Planted(NamedTuple):
    record: dict
    start: int
    """The step at which the blunder's turn begins."""
    end: int
    cost: float
    """How much less often the mover wins after the blunder than after a turn by rules of thumb."""


def wins_after(game: Game, first: Sequence[Action], playouts: range) -> list[float]:
    """Each playout has a world of its own that fits the mover's view, so the real luck takes no part."""
    rules, seat, won = game.rules, game.to_act, []
    for number in playouts:
        world = rules.sample(game.view(seat), f"playout {number}")
        turn = turn_of(rules, world)
        for action in first:
            if turn_of(rules, world) == turn and action in world.legal_actions():
                world.play(action)
        turns = count(turn_of(rules, world) != turn)
        while not world.result:
            rules.analysis.play_turn(world, Chance(number, "turn", int(next(turns))))
        won.append(seat in world.result.winners if world.result.winners else 0.5)
    return won


def cost_of(game: Game, blunder: Sequence[Action]) -> float:
    gaps: list[float] = []
    for pairs, least in STAGES:
        playouts = range(len(gaps), pairs)
        gaps += map(sub, wins_after(game, (), playouts), wins_after(game, blunder, playouts))
        if fmean(gaps) < least:
            break
    return fmean(gaps)


def until_blunder(name: str, edition: int, seed: str, blunder: Blunder) -> tuple[Game, list[Action]] | None:
    """A game up to the first turn that offers the blunder, from a random point on. There may be none."""
    game, chance = threekeeps.new(name, seed, edition=edition), Chance(seed, "blunder")
    turns, patience = 0, 4 + chance.below(8)
    while not game.result:
        turns += 1
        if turns > patience and (actions := blunder(game, chance)):
            return game, actions
        play_turn(game, by("hard", game, chance))
    return None


def planted(name: str, edition: int, seed: str, blunder: Blunder) -> Planted | None:
    if not (found := until_blunder(name, edition, seed, blunder)):
        return None
    (before, actions), chance = found, Chance(seed, "afterwards")
    game = before.copy()
    for action in actions:
        game.apply(action)
    end = len(game.shared_record()["actions"])
    while not game.result:
        play_turn(game, by("hard", game, chance))
    return Planted(game.record(), end - len(actions), end, cost_of(before, actions))
