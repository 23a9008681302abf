"""A plan's idea in one sentence, read from the night that it holds."""

from collections.abc import Iterator
from typing import NamedTuple

from threekeeps.core.words import listed
from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import CHARGER, DUSK, LETTERS, MIMIC, Creature
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.trace import trace
from threekeeps.games.dawn.night.yard import (
    DECOY,
    LANTERN,
    NAMES,
    NEIGHBOURS,
    TILE_NAMED,
    Pieces,
    Tile,
    tiles_with,
)

_MOST_CLAUSES = 3


class Fate(NamedTuple):
    """What kept a creature from the Heart. In ``words``, ``{0}`` is a piece and ``{who}`` the creature."""

    words: str
    tiles: tuple[Tile, ...]


def idea_of(faced: Puzzle, plan: Pieces) -> str:
    """Such as "The wall on d3 turns A and C into the pit on c4." The plan must hold the night."""
    if not plan:
        return "The yard holds as it stands."
    puzzle = faced.placing(plan)
    groups: dict[Fate, list[str]] = {}
    for letter, fate in zip(LETTERS, fates(puzzle), strict=False):
        if fate:
            groups.setdefault(fate, []).append(letter)

    # Pieces that work together come first. A later clause must bring in another piece of the plan.
    clauses: list[tuple[Fate, str]] = []
    untold = set(plan)
    for fate in sorted(groups, key=lambda fate: (-len(fate.tiles), -len(groups[fate]))):
        if untold.intersection(fate.tiles) or fate == _LEFT_ALONE:
            untold.difference_update(fate.tiles)
            named = {tile for told, _ in clauses for tile in told.tiles}
            names = [_name(tile, puzzle.pieces, plan, tile in named) for tile in fate.tiles]
            clauses.append((fate, fate.words.format(*names, who=listed(groups[fate]))))
    *first, last = [clause for _, clause in clauses[:_MOST_CLAUSES]] or ["nothing reaches the Heart by dawn"]
    sentence = ", ".join([*first, f"and {last}"]) if first else last
    return f"{sentence[0].upper()}{sentence[1:]}."


def _name(tile: Tile, pieces: Pieces, plan: Pieces, is_named: bool) -> str:
    kind = pieces[tile]
    if is_named and len(tiles_with(kind, pieces)) == 1:
        return f"the {kind}"
    return f"the {kind if tile in plan else f'old {kind}'} on {NAMES[tile]}"


_LEFT_ALONE = Fate("{who} can be left alone", ())


def fates(puzzle: Puzzle) -> list[Fate | None]:
    """For each creature of a night that holds, what stopped it."""
    steps = trace(puzzle)["steps"]
    found: list[Fate | None] = []
    for who, creature in enumerate(puzzle.creatures):
        own = [step for step in steps if step["by"] == LETTERS[who]]
        fate = _fate(creature, own, puzzle.pieces)
        if creature.kind == MIMIC and who and not fate.tiles:
            leader = found[-1].tiles[-1:] if found[-1] else ()
            cause = f"{{0}} makes {LETTERS[who - 1]} lead {{who}} astray"
            fate = Fate(cause, leader) if leader else fate
        found.append(fate)
    return found


def _fate(creature: Creature, steps: list[wire.Step], pieces: Pieces) -> Fate:
    last = steps[-1]
    stoppers = tuple(dict.fromkeys(_blockers(last, pieces))) if last["did"] == "stay" else ()
    if last["piece"] and last["gone"]:
        stoppers = (TILE_NAMED[last["piece"]["at"]],)
    if last["did"] == "dazzled":
        at = TILE_NAMED[last["to"]]
        stoppers = (next(tile for tile in NEIGHBOURS[at] if pieces.get(tile) == LANTERN),)
    causes = [tile for step in steps for tile in _causes(step, pieces) if tile not in stoppers]
    cause = causes[-1] if causes else None
    verb = "turns" if cause is None or (pieces[cause] != DECOY and not _is_lure(cause, steps)) else "draws"

    if last["did"] == "dazzled":
        return Fate("{0} dazzles {who}", stoppers)
    if not stoppers:
        if cause is None:
            return _LEFT_ALONE
        if creature.kind == CHARGER:
            return Fate("{0} turns {who} away", (cause,))
        return Fate("{0} keeps {who} out until dawn", (cause,))
    if len(stoppers) > 1:
        return Fate("{0} and {1} corner {who}", tuple(sorted(stoppers))[:2])
    if cause is None:
        if last["gone"]:
            return Fate("{0} takes {who}", stoppers)
        by_light = creature.quirk == DUSK and last["blocked"][0]["by"] == "light"
        return Fate("the light of {0} stops {who}" if by_light else "{0} stops {who}", stoppers)
    way = "into" if last["gone"] else "up against"
    return Fate(f"{{0}} {verb} {{who}} {way} {{1}}", (cause, *stoppers))


def _is_lure(tile: Tile, steps: list[wire.Step]) -> bool:
    return any(step["goal"] == NAMES[tile] for step in steps)


def _causes(step: wire.Step, pieces: Pieces) -> Iterator[Tile]:
    """The pieces that had a say in a step: those that blocked it, and the one that drew it."""
    yield from _blockers(step, pieces)
    if step["goal"] and (goal := TILE_NAMED[step["goal"]]) in pieces:
        yield goal


def _blockers(step: wire.Step, pieces: Pieces) -> Iterator[Tile]:
    for block in step["blocked"]:
        if block["at"]:
            tile = TILE_NAMED[block["at"]]
            if block["by"] == "light":
                tile = min(tiles_with(LANTERN, pieces), key=lambda lantern: tile not in NEIGHBOURS[lantern])
            yield tile
