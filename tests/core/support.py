"""Seeded games of every kind, played once and shared among the tests."""

import json
from functools import cache, reduce
from operator import getitem
from typing import NamedTuple

import pytest

import threekeeps
from threekeeps.core.chance import Chance
from threekeeps.games import GAMES, game_type, rules_of

OPTIONS = {"dawn": {"max_nights": 4}}
MAX_ACTIONS = 20_000


class Case(NamedTuple):
    """``wild`` play finds odd corners, and ``sensible`` play reaches the endings that it never does."""

    game: str
    players: int
    style: str
    seed: int = 1
    edition: int = 1

    @property
    def rules(self):
        return rules_of(self.game, self.edition)

    def __str__(self):
        return "-".join(map(str, self))


def _cases(rules):
    counts = rules.players
    seeds = range(1, 3 if len(counts) == 1 else 2)
    return [
        Case(rules.id, count, style, seed, rules.edition)
        for count in counts
        for style in ("wild", "sensible")
        for seed in seeds
    ]


EDITIONS = [rules for game in GAMES for rules in game_type(game).editions]
CASES = [case for rules in EDITIONS for case in _cases(rules)]
each_edition = pytest.mark.parametrize("rules", EDITIONS, ids=lambda rules: f"{rules.id}-{rules.edition}")


def start(case):
    return threekeeps.new(
        case.game, case.seed, case.players, edition=case.edition, **OPTIONS.get(case.game, {})
    )


def _wild(chance, game):
    """A type first, then one of its actions: else the few "hold" or "end" drown among the placements."""
    legal = game.legal_actions()
    kind = chance.choice(list(dict.fromkeys(action.type for action in legal)))
    return chance.choice([action for action in legal if action.type == kind])


def play(case):
    """Yield one game again and again: at its start, and after each action."""
    game, chance = start(case), Chance(case.seed, "test")
    bot = threekeeps.bot(case.game, "hard" if case.players == 1 else "normal", case.seed)
    yield game
    for _ in range(MAX_ACTIONS):
        if game.result:
            return
        wild = case.style == "wild"
        game.apply(_wild(chance, game) if wild else bot.choose(game.view(game.to_act), game.legal_actions()))
        yield game
    raise AssertionError(f"{case} does not end.")


@cache
def history(case):
    """A copy of the game at every moment. Copy one again before changing it."""
    return [game.copy() for game in play(case)]


def moments(case, count):
    """The start, the end, about ``count`` between, and the first of each mix of legal action types."""
    games = history(case)
    firsts = {}
    for step, game in enumerate(games):
        firsts.setdefault(frozenset(action.type for action in game.legal_actions()), step)
    steps = {*range(0, len(games), max(1, len(games) // count)), *firsts.values(), len(games) - 1}
    return [games[step].copy() for step in sorted(steps)]


def finished(game):
    """A short whole game."""
    return history(Case(game, rules_of(game).players[0], "sensible"))[-1].copy()


def viewers(game):
    return [*range(game.players), None]


def everything(game):
    """All that can be seen of a position, by anyone."""
    views = [game.position.view(viewer) for viewer in (*viewers(game), "all")]
    return views, game.to_act, game.result, tuple(game.legal_actions())


def over_the_wire(value):
    return json.loads(json.dumps(value))


def places(value, path=()):
    """The path to every value inside some JSON, and the value there."""
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key), child
        yield from places(child, (*path, key))


def kinds_of_place(value):
    """One path for each kind of place: the entries of a list are all of a kind."""
    return {
        (len(path), *(key for key in path if isinstance(key, str))): path for path, _ in places(value)
    }.values()


REMOVED = object()


def damaged(document, path, value):
    document = over_the_wire(document)
    holder = reduce(getitem, path[:-1], document)
    if value is REMOVED:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return document
