"""The tutorial: one small night for each creature, pace, quirk and piece, and then for each idea."""

from functools import partial
from typing import NamedTuple

from threekeeps.core.lessons import Lesson
from threekeeps.core.position import Json
from threekeeps.games.dawn.rules.editions import Edition
from threekeeps.games.dawn.start import prepared


def _creature(kind: str, at: str, **traits: str) -> Json:
    return {"kind": kind, "at": at, **traits}


def _night(*creatures: Json, wall_at: str | None = None, **bank: int) -> Json:
    pieces = [{"kind": "wall", "at": wall_at}] if wall_at else []
    return {"creatures": list(creatures), "pieces": pieces, "bank": bank}


class _Script(NamedTuple):
    name: str
    title: str
    night: Json
    intro: str
    farewell: str


def lessons_for(edition: Edition) -> tuple[Lesson, ...]:
    return tuple(
        Lesson(name, title, partial(prepared, edition, night), intro, farewell)
        for name, title, night, intro, farewell in _SCRIPTS + (_IDEAS if edition.explains else ())
    )


_SCRIPTS = (
    _Script(
        "wall",
        "Seeker and wall",
        _night(_creature("seeker", "e1"), wall=1),
        "Keep every creature off the Heart for twelve turns. The line shows where this seeker will walk. "
        "Pick a tile on it for your wall, then hold the night.",
        "Held. A seeker never steps away from its goal, so one wall stops it when the two are in line.",
    ),
    _Script(
        "pit",
        "The pit",
        _night(_creature("seeker", "a2"), _creature("seeker", "i5"), wall=1, pit=1),
        "A seeker that is not in line with the Heart walks round a wall. A pit swallows the first creature "
        "to step in. Give each seeker the right piece. Pick a placed piece to take it back.",
        "A pit stops any creature, but only one. A wall can stop a crowd.",
    ),
    _Script(
        "flanker",
        "The flanker",
        _night(_creature("flanker", "a2"), _creature("flanker", "i1"), wall=1),
        "Flankers go east or west first, and only then north or south. Stop both with one wall.",
        "Creatures never block each other, so look for the tiles where their ways meet.",
    ),
    _Script(
        "charger",
        "The charger",
        _night(
            _creature("charger", "e1", heading="south"),
            _creature("charger", "a3", heading="east"),
            wall_at="f3",
            wall=1,
        ),
        "A charger runs the way its arrow points, and turns clockwise when it is blocked. "
        "The old wall cannot be moved. Turn both chargers away with one new one.",
        "A charger does not look for the Heart. It only has to be kept off the lines that cross it.",
    ),
    _Script(
        "moth",
        "Moth and lantern",
        _night(_creature("moth", "a5"), _creature("moth", "e9"), _creature("moth", "i5"), lantern=1),
        "A lantern blocks, and lights the tiles round it. Moths fly to it and stay in its light. "
        "Place it so that no moth crosses the Heart on the way.",
        "One lantern can hold any number of moths. With no lantern in the yard, they are seekers.",
    ),
    _Script(
        "decoy",
        "The decoy",
        _night(
            _creature("flanker", "a1"),
            _creature("seeker", "c1"),
            _creature("flanker", "a2"),
            wall_at="c3",
            decoy=1,
        ),
        "A decoy draws those that are nearer to it than to the Heart, until one steps on it. "
        "Then both are gone. Put it where the old wall keeps all three from reaching it.",
        "A decoy that nobody can reach keeps on drawing them all night.",
    ),
    _Script(
        "mimic",
        "The mimic",
        _night(_creature("seeker", "e1"), _creature("mimic", "a4"), wall=1, pit=1),
        "Creatures act in letter order. A mimic copies the move of the one before it, and seeks if that one "
        "made none. Stop A first, and watch B's way change.",
        "Whatever you do to a mimic's leader, you also do to the mimic.",
    ),
    _Script(
        "pace",
        "Fast and slow",
        _night(
            _creature("seeker", "a1", pace="slow"),
            _creature("seeker", "i2", pace="fast"),
            _creature("flanker", "b8", pace="slow"),
            pit=2,
        ),
        "A bolt marks a fast creature: two steps a turn. A ball and chain marks a slow one: six steps in the "
        "whole night. You have two pits for three creatures.",
        "Count before you spend: a creature that cannot arrive by dawn needs no piece.",
    ),
    _Script(
        "dusk",
        "Dusk creatures",
        _night(
            _creature("seeker", "c1", quirk="dusk"),
            _creature("flanker", "g1", quirk="dusk"),
            _creature("seeker", "h2", quirk="dusk"),
            lantern=1,
        ),
        "A crescent marks a dusk creature, which cannot step on a lit tile. Stop all three with one lantern.",
        "To a dusk creature, a lantern is a wall three tiles wide.",
    ),
    _Script(
        "breaker",
        "Breakers",
        _night(
            _creature("seeker", "a5", quirk="breaker"),
            _creature("seeker", "e9", quirk="breaker"),
            wall=2,
            lantern=1,
        ),
        "A maul marks a breaker. Once a night it smashes the first wall that it tries. "
        "It cannot smash a second wall, or any lantern.",
        "A smashed wall is gone for good, so a lantern or a pit is often the cheaper answer.",
    ),
    _Script(
        "night",
        "A whole night",
        _night(
            _creature("flanker", "b1", pace="fast"),
            _creature("moth", "a9"),
            _creature("seeker", "e9", quirk="breaker"),
            _creature("charger", "e1", heading="south"),
            _creature("seeker", "h1", quirk="dusk"),
            wall=1,
            lantern=1,
            pit=1,
        ),
        "Five creatures and three pieces: some must do two jobs. If you are stuck, a hint places a piece.",
        "In a real run no paths are drawn, so use the chalk. Spare pieces stay in the bank, and walls and "
        "lanterns stand for as many nights as their number shows.",
    ),
)

_IDEAS = (
    _Script(
        "corner",
        "Two walls together",
        _night(_creature("seeker", "a1"), _creature("seeker", "b1"), _creature("seeker", "a2"), wall=2),
        "No one wall stops any of these seekers: each just takes its other way. "
        "Find a tile that all three cross, and close both ways out of it.",
        "Two walls that touch at a corner make a trap that never fills up. Neither does anything alone.",
    ),
    _Script(
        "lure",
        "Off their line",
        _night(*(_creature("seeker", at) for at in ("f1", "g1", "h1", "i1")), wall=1, decoy=1),
        "One wall stops a creature only if it is in line with its goal. A decoy on their own edge puts all "
        "four in line. Then keep them from reaching it.",
        "When a crowd shares an edge and you have a decoy, look along the edge, far from the Heart.",
    ),
    _Script(
        "thrift",
        "The tempting wall",
        _night(*(_creature("seeker", at) for at in ("e1", "i7", "i8", "h9", "i9")), wall=2, pit=1),
        "A wall would stop A at once. But then what stops the other four? "
        "Start with the creature that is on its own, and give it the piece that the crowd can spare.",
        "Hold seven nights of the watch to win the week. Each dawn tells you that night's idea.",
    ),
)
