"""What the player reads about each creature and piece."""

from functools import cache

from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import (
    BREAKER,
    CHARGER,
    DUSK,
    FAST,
    FLANKER,
    KINDS,
    LETTERS,
    MIMIC,
    MOTH,
    NORMAL,
    PACES,
    QUIRKS,
    SEEKER,
    SLOW,
    Creature,
)
from threekeeps.games.dawn.night.simulation import TURNS
from threekeeps.games.dawn.night.yard import DECOY, LANTERN, LIFETIMES, PIT, WALL
from threekeeps.games.dawn.rules.editions import Edition

_RULES = {
    SEEKER: "Heads for the Heart by the longer gap (north–south if equal), else the other. Decoys draw it.",
    FLANKER: "Heads for the Heart east–west first, else north–south. Decoys draw it.",
    CHARGER: "Runs the way it faces, and turns clockwise when blocked. Decoys do not draw it.",
    MOTH: "Heads for the nearest lantern, and stays on the first lit tile. With no lantern, it is a seeker.",
    MIMIC: "If {leader} moved this turn, it tries that latest move and no other. If not, it is a seeker.",
    NORMAL: "One step a turn.",
    SLOW: "One step on even turns only.",
    FAST: "Two steps a turn.",
    DUSK: "Every lit tile blocks it.",
    BREAKER: "Spends a step to smash the first wall it tries, once a night.",
}
_FIRST_MIMIC = "With no creature before it to copy, it moves as a seeker."

_PIECES = {
    WALL: "Blocks.",
    LANTERN: "Blocks, cannot be smashed, and lights the eight tiles round it.",
    PIT: "Swallows the first creature to step in, and is gone.",
    DECOY: "Draws creatures if it is nearer than the Heart. The first to step on it is gone with it.",
}


def piece_cards() -> dict[str, wire.PieceCard]:
    return {kind: {"text": text, "nights": LIFETIMES.get(kind)} for kind, text in _PIECES.items()}


def card(index: int, creature: Creature) -> wire.Card:
    """The card of the creature that comes at ``index`` in letter order."""
    return _card(index, creature.kind, creature.pace, creature.quirk).copy()


def title(kind: str, pace: str, quirk: str | None) -> str:
    return " ".join(word for word in (pace, quirk, kind) if word and word != NORMAL)


@cache
def _card(index: int, kind: str, pace: str, quirk: str | None) -> wire.Card:
    rule = _FIRST_MIMIC if kind == MIMIC and not index else _RULES[kind].format(leader=LETTERS[index - 1])
    return {
        "letter": LETTERS[index],
        "title": title(kind, pace, quirk).capitalize(),
        "kind": rule,
        "pace": _RULES[pace],
        "quirk": _RULES[quirk] if quirk else None,
    }


def catalogue(edition: Edition) -> wire.Catalogue:
    """Every card's words, for a screen that has no game to read them from."""
    words: wire.Catalogue = {
        "kinds": {kind: _RULES[kind].format(leader="the one before") for kind in KINDS},
        "paces": {pace: _RULES[pace] for pace in PACES},
        "quirks": {quirk: _RULES[quirk] for quirk in QUIRKS},
        "pieces": piece_cards(),
        "turns": TURNS,
        "max_creatures": len(LETTERS),
    }
    if edition.week:
        words["week"] = edition.week
    if edition.levels:
        words["levels"] = [
            {"level": number, "name": level.name, "text": level.text}
            for number, level in enumerate(edition.levels, 1)
        ]
    return words
