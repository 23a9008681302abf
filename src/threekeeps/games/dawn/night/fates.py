"""What kept each creature from the Heart, read from the trace of a night that was held."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import CHARGER, LETTERS, MIMIC, SEEKER, Creature
from threekeeps.games.dawn.night.puzzle import Puzzle
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.trace import trace
from threekeeps.games.dawn.night.yard import DECOY, LANTERN, NEIGHBOURS, TILE_NAMED, Pieces, Tile, without


class Fate(NamedTuple):
    """A clause. In ``words``, ``{who}`` is the creatures and ``{0}`` is the piece on ``target``."""

    subjects: tuple[Tile, ...]
    """The pieces that do it. With none, ``words`` is the whole clause."""
    words: str
    target: tuple[Tile, ...] = ()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (*self.subjects, *self.target)


def fates_in(faced: Puzzle, plan: Pieces) -> dict[Fate, list[str]]:
    """The letters of the creatures that meet each fate. A breaker's blow is a fate beside its last one."""
    built = faced.placing(plan)
    steps = trace(built)["steps"]
    fates: dict[Fate, list[str]] = {}
    for who, letter in enumerate(LETTERS[: len(built.creatures)]):
        own = [step for step in steps if step["by"] == letter]
        for wall in _smashed(own):
            fates[Fate((wall,), "takes {who}'s one blow")] = [letter]
        fate = _misled(who, own[-1], built) or _fate(built.creatures[who], own, built.pieces, faced.pieces)
        fates.setdefault(fate, []).append(letter)
    return fates


def _misled(who: int, last: wire.Step, built: Puzzle) -> Fate | None:
    """The fate of a mimic that is held only because it copies."""
    creatures = list(built.creatures)
    if creatures[who].kind != MIMIC:
        return None
    creatures[who] = creatures[who]._replace(kind=SEEKER)
    if Horde(creatures).is_held_by(built.pieces):
        return None
    astray, stoppers = f"{{who}} is led astray by {LETTERS[who - 1]}", _stoppers(last, built.pieces)
    return Fate((), f"{astray} into {{0}}", stoppers) if last["gone"] else Fate((), astray)


def _fate(creature: Creature, steps: Sequence[wire.Step], pieces: Pieces, standing: Pieces) -> Fate:
    last = steps[-1]
    stoppers = _stoppers(last, pieces)
    if not stoppers:
        return _still_going(creature, steps, pieces, standing)
    if last["did"] == "dazzled":
        return Fate(stoppers, "dazzles {who}")
    if len(stoppers) > 1:
        return Fate(stoppers[:2], "corner {who}")

    by_light = not last["gone"] and any(block["by"] == "light" for block in last["blocked"])
    causes = [tile for tile in _met(steps, pieces) if tile not in (*stoppers, *_smashed(steps))]
    for cause in reversed(causes):
        # A piece gets no credit for sending a creature where it would have gone anyway.
        if _stoppers_alone(creature, without(pieces, [cause])) != stoppers:
            verb = "draws" if pieces[cause] == DECOY else "turns"
            where = "into" if last["gone"] else "up against the light of" if by_light else "up against"
            return Fate((cause,), f"{verb} {{who}} {where} {{0}}", stoppers)
    return Fate(
        stoppers, "takes {who}" if last["gone"] else "fences out {who}" if by_light else "stops {who}"
    )


def _still_going(creature: Creature, steps: Sequence[wire.Step], pieces: Pieces, standing: Pieces) -> Fate:
    met = _met(steps, pieces)
    if not met or (creature.kind != MIMIC and Horde([creature]).is_held_by(standing)):
        return Fate((), "{who} can be left alone")
    decoys = [tile for tile in met if pieces[tile] == DECOY]
    waits = [tile for step in steps if step["did"] == "stay" for tile in _blockers(step, pieces)]
    if decoys and waits:
        return Fate((decoys[-1],), "holds {who} at {0} until it is too late", (waits[-1],))
    words = "turns {who} away" if creature.kind == CHARGER else "delays {who} until dawn"
    return Fate(((decoys or met)[-1],), words)


def _stoppers(last: wire.Step, pieces: Pieces) -> tuple[Tile, ...]:
    """The pieces at which a creature's night ended."""
    if last["did"] == "dazzled":
        return (_lantern_by(TILE_NAMED[last["to"]], pieces),)
    if last["gone"]:
        return (TILE_NAMED[last["to"]],)
    return tuple(sorted(set(_blockers(last, pieces)))) if last["did"] == "stay" else ()


def _stoppers_alone(creature: Creature, pieces: Pieces) -> tuple[Tile, ...]:
    return _stoppers(trace(Puzzle((creature,), pieces, {}))["steps"][-1], pieces)


def _met(steps: Sequence[wire.Step], pieces: Pieces) -> list[Tile]:
    """In order, the pieces that stood in a creature's way and the decoys that drew it."""
    met: list[Tile] = []
    for step in steps:
        met += [*_blockers(step, pieces), *_smashed([step])]
        if step["goal"] and pieces.get(goal := TILE_NAMED[step["goal"]]) == DECOY:
            met.append(goal)
    return list(dict.fromkeys(met))


def _smashed(steps: Sequence[wire.Step]) -> list[Tile]:
    return [TILE_NAMED[step["piece"]["at"]] for step in steps if step["did"] == "smash" and step["piece"]]


def _blockers(step: wire.Step, pieces: Pieces) -> Iterator[Tile]:
    for block in step["blocked"]:
        if block["at"]:
            tile = TILE_NAMED[block["at"]]
            yield _lantern_by(tile, pieces) if block["by"] == "light" else tile


def _lantern_by(lit: Tile, pieces: Pieces) -> Tile:
    return next(tile for tile in NEIGHBOURS[lit] if pieces.get(tile) == LANTERN)
