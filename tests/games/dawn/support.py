import json
from itertools import combinations, product
from pathlib import Path

import threekeeps
from threekeeps.games.dawn.night.creatures import CHARGER, KINDS, NORMAL, PACES, QUIRKS, Creature
from threekeeps.games.dawn.night.puzzle import Puzzle, read_puzzle, write_pieces
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.yard import EDGE, HEART, NAMES, PIECE_KINDS, TILES

CASES_FILE = Path(__file__).with_name("cases.jsonl")
CASES = [json.loads(line) for line in CASES_FILE.read_text().splitlines()]

HINT, HOLD = {"type": "hint"}, {"type": "hold"}
_SIGNS = {"#": "wall", "*": "lantern", "o": "pit", "?": "decoy"}


def _creature(words):
    """From "fast breaker charger south"."""
    keys = dict.fromkeys(KINDS, "kind") | dict.fromkeys(PACES, "pace") | dict.fromkeys(QUIRKS, "quirk")
    return {keys.get(word, "at" if word in NAMES else "heading"): word for word in words.split()}


def drawn(diagram, *creatures):
    """A puzzle from the top rows of a yard: A, B, … creatures, # wall, * lantern, o pit, ? decoy."""
    signs = dict(zip(NAMES, diagram.split(), strict=False))
    starts = {sign: name for name, sign in signs.items()}
    return read_puzzle(
        {
            "creatures": [
                {**_creature(words), "at": starts[letter]}
                for letter, words in zip("ABCD", creatures, strict=False)
            ],
            "pieces": [{"kind": _SIGNS[sign], "at": name} for name, sign in signs.items() if sign in _SIGNS],
        }
    )


def written(*creatures, pieces=(), **bank):
    """A puzzle's JSON, from "seeker e1" and "wall e3"."""
    return {"creatures": list(map(_creature, creatures)), "pieces": list(map(piece, pieces)), "bank": bank}


def piece(words):
    kind, at = words.split()
    return {"kind": kind, "at": at}


def place(words):
    return {"type": "place", **piece(words)}


def take_back(at):
    return {"type": "take_back", "at": at}


def random_puzzle(random, most_creatures, most_pieces):
    creatures = []
    for _ in range(random.randint(1, most_creatures)):
        kind = random.choice(KINDS)
        at = random.choice(EDGE if random.random() < 0.7 else [tile for tile in TILES if tile != HEART])
        pace, quirk = random.choice([NORMAL, *PACES]), random.choice([None, None, *QUIRKS])
        creatures.append(Creature(kind, at, pace, quirk, random.randrange(4) if kind == CHARGER else None))
    tiles = random.sample(Puzzle(tuple(creatures)).free_tiles(), random.randint(0, most_pieces))
    pieces = {tile: random.choice(PIECE_KINDS) for tile in tiles}
    return Puzzle(tuple(creatures), pieces, {kind: random.choice([0, 0, 1, 2]) for kind in PIECE_KINDS})


def fewest_by_brute_force(puzzle, most):
    """The size of the smallest plan, trying every piece on every tile, or None if it is over ``most``."""
    horde = Horde(puzzle.creatures)
    for size in range(most + 1):
        for kinds in product(PIECE_KINDS, repeat=size):
            if all(kinds.count(kind) <= puzzle.bank[kind] for kind in kinds):
                for tiles in combinations(puzzle.free_tiles(), size):
                    if horde.is_held_by({**puzzle.pieces, **dict(zip(tiles, kinds, strict=True))}):
                        return size
    return None


def latest(game):
    """The events of the latest move, by type."""
    return {event["type"]: event for event in game.tell(game.notes, 0)}


def hint_until_it_holds(game):
    for count in range(1, 30):
        game.apply(HINT)
        if latest(game)["hint"]["outcome"] == "holds":
            return count
    raise AssertionError("The hints went round in circles.")


def hold_by_plan(game):
    for planned in write_pieces(game.position.tonight.plan):
        game.apply({"type": "place", **planned})
    game.apply(HOLD)


def scripted(*nights):
    """A run whose nights are given, as their searches would store them: (creatures, new pieces, plan)."""
    finds = iter(
        {"creatures": creatures, "new_pieces": new, "in_the_way": [], "plan": plan}
        for creatures, new, plan in nights
    )
    rules = threekeeps.games.rules_of("dawn")
    game = threekeeps.Game.begin(rules, rules.setup("scripted", 1, {"par": False}), next(finds))
    return game, lambda: game.play(game.check(HOLD), next(finds))
