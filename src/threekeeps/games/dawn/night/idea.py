"""A plan's idea in one sentence, made from the fates of the creatures that it holds."""

import re
from collections.abc import Iterable, Mapping, Sequence

from threekeeps.core.words import listed
from threekeeps.games.dawn.night.fates import Fate, fates_in
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.yard import NAMES, Pieces, Tile, tiles_with

_ROOM = 145
"""The characters that a small phone shows. Only naming every piece of the plan may take more."""
_TWO_ALIKE = re.compile(r"the (\w+) on (\w+) and the \1 on")


def idea_of(faced: Puzzle, plan: Pieces) -> str:
    """Such as "The wall on d3 turns A and C into the pit on c4." The plan must hold the night."""
    if not plan:
        return "The yard holds as it stands."
    fates, pieces = fates_in(faced, plan), {**faced.pieces, **plan}
    ranked = sorted(fates, key=lambda fate: -len(fate.tiles) * len(fates[fate]))

    def sentence(told: Sequence[Fate]) -> str:
        return _sentence({fate: fates[fate] for fate in ranked if fate in told}, pieces, plan)

    told = _naming(plan, ranked)
    # What needs no piece comes first: a mimic misled is more of the idea than one more creature stopped.
    for fate in sorted(ranked, key=lambda fate: (bool(fate.subjects), plan.keys().isdisjoint(fate.tiles))):
        if len(sentence([*told, fate])) <= _ROOM:
            told.append(fate)
    return sentence(told)


def _naming(plan: Pieces, ranked: Iterable[Fate]) -> list[Fate]:
    """The first fate to name each piece of the plan."""
    chosen, unnamed = [], set(plan)
    for fate in ranked:
        if unnamed.intersection(fate.tiles):
            chosen.append(fate)
            unnamed.difference_update(fate.tiles)
    return chosen


def _sentence(fates: Mapping[Fate, Sequence[str]], pieces: Pieces, plan: Pieces) -> str:
    """All that one piece does goes into one clause."""
    named: set[Tile] = set()

    def name(tile: Tile) -> str:
        kind = pieces[tile]
        if tile in named and len(tiles_with(kind, pieces)) == 1:
            return f"the {kind}"
        named.add(tile)
        return f"the {kind if tile in plan else f'old {kind}'} on {NAMES[tile]}"

    groups: dict[object, list[Fate]] = {}
    for fate in fates:
        groups.setdefault(fate.subjects or fate, []).append(fate)
    clauses = []
    for group in groups.values():
        subject = _TWO_ALIKE.sub(r"the \1s on \2 and", " and ".join(map(name, group[0].subjects)))
        deeds = [fate.words.format(*map(name, fate.target), who=listed(fates[fate])) for fate in group]
        is_simple = len(deeds) == 2 and " and " not in deeds[0]
        clauses.append(f"{subject} {' and '.join(deeds) if is_simple else _joined(deeds, ', ')}".strip())
    sentence = _joined(clauses, "; " if any("," in clause for clause in clauses) else ", ")
    return f"{sentence[0].upper()}{sentence[1:]}."


def _joined(parts: Sequence[str], separator: str) -> str:
    *first, last = parts or ["nothing reaches the Heart by dawn"]
    return separator.join([*first, f"and {last}"]) if first else last
