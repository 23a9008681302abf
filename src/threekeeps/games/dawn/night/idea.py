"""A plan's idea in one sentence, read from the trace of the night that it holds."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from threekeeps.core.words import listed
from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import CHARGER, LETTERS, MIMIC, Creature
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import survivors, trace
from threekeeps.games.dawn.night.yard import (
    LANTERN,
    NAMES,
    NEIGHBOURS,
    TILE_NAMED,
    Pieces,
    Tile,
    tiles_with,
    without,
)

_ENOUGH_CLAUSES = 3
_TWO_ALIKE = re.compile(r"the (\w+) on (\w+) and the \1 on")


class _Fate(NamedTuple):
    """What kept a creature from the Heart. In ``words``, ``{0}`` and ``{1}`` are the pieces on ``tiles``."""

    words: str
    tiles: tuple[Tile, ...] = ()


def idea_of(faced: Puzzle, plan: Pieces) -> str:
    """Such as "The wall on d3 turns A and C into the pit on c4." The plan must hold the night."""
    if not plan:
        return "The yard holds as it stands."
    puzzle = faced.placing(plan)
    steps = trace(puzzle)["steps"]
    groups: dict[_Fate, list[str]] = {}
    for who, creature in enumerate(puzzle.creatures):
        own = [step for step in steps if step["by"] == LETTERS[who]]
        groups.setdefault(_fate(who, creature, own, puzzle.pieces), []).append(LETTERS[who])

    clauses: list[str] = []
    named: set[Tile] = set()
    for fate in _worth_telling(groups, plan):
        names = [_name(tile, puzzle.pieces, plan, tile in named) for tile in fate.tiles]
        clause = fate.words.format(*names, who=listed(groups[fate]))
        clauses.append(_TWO_ALIKE.sub(r"the \1s on \2 and", clause))
        named.update(fate.tiles)
    *first, last = clauses or ["nothing reaches the Heart by dawn"]
    sentence = ", ".join([*first, f"and {last}"]) if first else last
    return f"{sentence[0].upper()}{sentence[1:]}."


def _worth_telling(groups: Mapping[_Fate, list[str]], plan: Pieces) -> list[_Fate]:
    """Enough fates to name every piece of the plan, and a few more. Most pieces and creatures come first."""
    ranked = sorted(groups, key=lambda fate: -len(fate.tiles) * len(groups[fate]))
    chosen, unnamed = [], set(plan)
    for fate in ranked:
        if unnamed.intersection(fate.tiles):
            chosen.append(fate)
            unnamed.difference_update(fate.tiles)
    others = [fate for fate in ranked if fate not in chosen and (plan.keys() & fate.tiles or not fate.tiles)]
    chosen += others[: max(0, _ENOUGH_CLAUSES - len(chosen))]
    return [fate for fate in ranked if fate in chosen]


def _name(tile: Tile, pieces: Pieces, plan: Pieces, is_named: bool) -> str:
    kind = pieces[tile]
    if is_named and len(tiles_with(kind, pieces)) == 1:
        return f"the {kind}"
    return f"the {kind if tile in plan else f'old {kind}'} on {NAMES[tile]}"


def _fate(who: int, creature: Creature, steps: list[wire.Step], pieces: Pieces) -> _Fate:
    last = steps[-1]
    if last["did"] == "dazzled":
        return _Fate("{0} dazzles {who}", (_lantern_by(TILE_NAMED[last["to"]], pieces),))
    if last["gone"]:
        stoppers: tuple[Tile, ...] = (TILE_NAMED[last["to"]],)
    else:
        stoppers = tuple(sorted(set(_blockers(last, pieces)))) if last["did"] == "stay" else ()
    if len(stoppers) > 1:
        return _Fate("{0} and {1} corner {who}", stoppers[:2])

    # The last other piece that drew it or stood in its way.
    causes = [cause for step in steps for cause in _causes(step, pieces) if cause[0] not in stoppers]
    if last["did"] == "spring":
        # A piece turns a creature into a pit only if it would otherwise have missed the pit.
        causes = [
            cause for cause in causes if not _falls_in(creature, stoppers[0], without(pieces, cause[:1]))
        ]
    smashed = [TILE_NAMED[step["piece"]["at"]] for step in steps if step["did"] == "smash" and step["piece"]]
    if smashed and stoppers and not causes:
        return _Fate("{who} can smash {0}, but not get past {1}", (*smashed, *stoppers))
    if smashed and not stoppers and not causes:
        return _Fate("{0} keeps {who} out until dawn", (*smashed,))
    if causes and stoppers:
        tile, verb = causes[-1]
        return _Fate(
            f"{{0}} {verb} {{who}} {'into' if last['gone'] else 'up against'} {{1}}", (tile, *stoppers)
        )
    if stoppers:
        if last["gone"]:
            return _Fate("{0} takes {who}", stoppers)
        by_light = any(block["by"] == "light" for block in last["blocked"])
        return _Fate("the light of {0} stops {who}" if by_light else "{0} stops {who}", stoppers)
    if creature.kind == MIMIC and any(step["goal"] is None for step in steps):
        return _Fate(f"{{who}} is led astray by {LETTERS[who - 1]}")
    if causes:
        words = "{0} turns {who} away" if creature.kind == CHARGER else "{0} keeps {who} out until dawn"
        lures = [cause for cause in causes if cause[1] == "draws"]
        return _Fate(words, ((lures or causes)[-1][0],))
    return _Fate("{who} can be left alone")


def _falls_in(creature: Creature, pit: Tile, pieces: Pieces) -> bool:
    return creature.kind != MIMIC and pit not in survivors(Horde([creature]), pieces)


def _causes(step: wire.Step, pieces: Pieces) -> Iterator[tuple[Tile, str]]:
    yield from ((tile, "turns") for tile in _blockers(step, pieces))
    if step["goal"] and (goal := TILE_NAMED[step["goal"]]) in pieces:
        yield goal, "draws"


def _blockers(step: wire.Step, pieces: Pieces) -> Iterator[Tile]:
    for block in step["blocked"]:
        if block["at"]:
            tile = TILE_NAMED[block["at"]]
            yield _lantern_by(tile, pieces) if block["by"] == "light" else tile


def _lantern_by(lit: Tile, pieces: Pieces) -> Tile:
    return next(tile for tile in NEIGHBOURS[lit] if pieces.get(tile) == LANTERN)
