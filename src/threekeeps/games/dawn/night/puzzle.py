"""A puzzle: one night's creatures, the pieces in the yard and the bank. Also its JSON, both ways."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json
from threekeeps.core.words import listed
from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.creatures import CHARGER, KINDS, LETTERS, NORMAL, PACES, QUIRKS, Creature
from threekeeps.games.dawn.night.simulation import Horde
from threekeeps.games.dawn.night.standing import Standing
from threekeeps.games.dawn.night.yard import (
    COURTYARD,
    DIRECTIONS,
    GROUND,
    HEART,
    LIFETIMES,
    NAMES,
    PIECE_KINDS,
    TILE_NAMED,
    Bank,
    Pieces,
    Tile,
    restocked,
    without,
)

MAX_IN_BANK = 1_000_000


@dataclass(frozen=True)
class Puzzle:
    """Treat its mappings as frozen too: puzzles share them."""

    creatures: tuple[Creature, ...]
    pieces: Pieces = field(default_factory=dict)
    bank: Bank = field(default_factory=lambda: restocked({}))

    def free_tiles(self) -> list[Tile]:
        starts = {creature.at for creature in self.creatures}
        return [tile for tile in GROUND if tile not in self.pieces and tile not in starts]

    def refusal(self, tile: Tile) -> str | None:
        """Why a tile takes no piece, or None if it does."""
        if tile in COURTYARD:
            return f"{NAMES[tile]} is in the courtyard, which never takes a piece."
        if tile in self.pieces:
            return f"{NAMES[tile]} already has a {self.pieces[tile]}, and a tile takes one piece."
        for letter, creature in zip(LETTERS, self.creatures, strict=False):
            if creature.at == tile:
                return f"Creature {letter} starts on {NAMES[tile]}, so no piece can stand there."
        return None

    def placing(self, plan: Pieces) -> "Puzzle":
        """The puzzle once a plan's pieces have left the bank for the yard."""
        return Puzzle(self.creatures, {**self.pieces, **plan}, restocked(self.bank, taken=plan.values()))

    def lifting(self, tiles: Collection[Tile]) -> "Puzzle":
        """The puzzle once the pieces on some tiles have gone back to the bank."""
        lifted = [self.pieces[tile] for tile in tiles]
        return Puzzle(self.creatures, without(self.pieces, tiles), restocked(self.bank, added=lifted))

    def is_answered_by(self, plan: Pieces) -> bool:
        """Whether the plan can be placed from the bank, and the night then holds."""
        if any(map(self.refusal, plan)):
            return False
        placed = self.placing(plan)
        return min(placed.bank.values()) >= 0 and Horde(self.creatures).is_held_by(placed.pieces)


class Forecast(NamedTuple):
    """What a dealer hands on from one night to the next. It is the same for every player."""

    yards: tuple[Standing, ...] = ()
    """Those that the night may leave, the likeliest first."""
    ideas: tuple[str, ...] = ()
    """The main ideas of the latest nights, oldest first."""


NO_FORECAST = Forecast()


class Deal(NamedTuple):
    """A night as it is for everyone. ``plan`` holds it in an empty yard, from the new pieces alone."""

    creatures: tuple[Creature, ...]
    new_pieces: Bank
    plan: Pieces
    forecast: Forecast = NO_FORECAST


def write_puzzle(puzzle: Puzzle) -> wire.Puzzle:
    return {
        "creatures": [_write_creature(creature) for creature in puzzle.creatures],
        "pieces": write_pieces(puzzle.pieces),
        "bank": dict(puzzle.bank),
    }


def write_pieces(pieces: Pieces) -> list[wire.Piece]:
    return [{"kind": pieces[tile], "at": NAMES[tile]} for tile in sorted(pieces)]


def _write_creature(creature: Creature) -> wire.Creature:
    kind, at, pace, quirk, heading = creature
    written: wire.Creature = {"kind": kind, "at": NAMES[at], "pace": pace}
    if quirk:
        written["quirk"] = quirk
    if heading is not None:
        written["heading"] = DIRECTIONS[heading]
    return written


def read_puzzle(given: object) -> Puzzle:
    """The puzzle that some JSON describes. Raises BadInput, naming the first fault."""
    fields = _fields(given, "A puzzle", ("creatures",), ("pieces", "bank"))
    creatures = read_creatures(fields["creatures"])
    pieces = read_pieces(fields.get("pieces", []))
    empty = Puzzle(creatures)
    for tile, kind in pieces.items():
        if refusal := empty.refusal(tile):
            raise BadInput(f"The {kind} at {NAMES[tile]} cannot be placed. {refusal}")
    return Puzzle(creatures, pieces, read_bank(fields.get("bank", {})))


def read_creatures(given: object) -> tuple[Creature, ...]:
    items = _items(given, "creatures", len(LETTERS))
    return tuple(_read_creature(item, f"Creature {LETTERS[index]}") for index, item in enumerate(items))


def _read_creature(given: object, who: str) -> Creature:
    fields = _fields(given, who, ("kind", "at"), ("pace", "quirk", "heading"))
    kind = _one_of(KINDS, fields["kind"], who, "kind")
    at = read_tile(fields["at"], who)
    if at == HEART:
        raise BadInput(f"{who} cannot start on the Heart, e5.")
    if kind == CHARGER and "heading" not in fields:
        raise BadInput(f'{who} is a charger, so it needs a "heading": {_either(DIRECTIONS)}.')
    if kind != CHARGER and "heading" in fields:
        raise BadInput(f'{who} is a {kind}, and only a charger has a "heading".')
    return Creature(
        kind,
        at,
        _one_of(PACES, fields.get("pace", NORMAL), who, "pace"),
        _one_of(QUIRKS, fields["quirk"], who, "quirk") if "quirk" in fields else None,
        DIRECTIONS.index(_one_of(DIRECTIONS, fields["heading"], who, "heading")) if kind == CHARGER else None,
    )


def read_pieces(given: object) -> dict[Tile, str]:
    pieces: dict[Tile, str] = {}
    for number, item in enumerate(_items(given, "pieces", len(GROUND)), 1):
        which = f"Piece {number}"
        fields = _fields(item, which, ("kind", "at"))
        kind, tile = _one_of(PIECE_KINDS, fields["kind"], which, "kind"), read_tile(fields["at"], which)
        if tile in pieces:
            raise BadInput(f"Two pieces stand on {NAMES[tile]}, and a tile takes one.")
        pieces[tile] = kind
    return pieces


def write_nights_left(nights_left: Mapping[Tile, int]) -> dict[str, int]:
    return {NAMES[tile]: nights_left[tile] for tile in sorted(nights_left)}


def read_nights_left(given: object, pieces: Pieces) -> dict[Tile, int]:
    """How long some of these walls and lanterns have, from such as ``{"e3": 2}``."""
    if not isinstance(given, dict):
        raise BadInput(f"nights_left must be a JSON object, not {brief(given)}.")
    nights_left = {read_tile(name, "A piece"): nights for name, nights in given.items()}
    for tile, nights in nights_left.items():
        if pieces.get(tile) not in LIFETIMES:
            raise BadInput(f"nights_left names {NAMES[tile]}, where no wall or lantern stands.")
        most = LIFETIMES[pieces[tile]]
        if type(nights) is not int or not 1 <= nights <= most:
            raise BadInput(
                f"The {pieces[tile]} at {NAMES[tile]} has 1 to {most} nights left, not {brief(nights)}."
            )
    return nights_left


def read_bank(given: object) -> dict[str, int]:
    counts = _fields(given, "The bank", (), PIECE_KINDS)
    if isinstance(given, dict) and None in given.values():
        raise BadInput("A count in the bank must be a whole number, not null.")
    for kind, count in counts.items():
        # JSON has one kind of number, and some writers spell two as 2.0.
        if type(count) not in (int, float) or not 0 <= count <= MAX_IN_BANK or count != int(count):
            raise BadInput(
                f'The bank\'s "{kind}" must be a whole number from 0 to {MAX_IN_BANK:,}, not {brief(count)}.'
            )
    return {kind: int(counts.get(kind, 0)) for kind in PIECE_KINDS}


def read_tile(given: object, who: str) -> Tile:
    tile = TILE_NAMED.get(_tidy(given))
    if tile is None:
        raise BadInput(f"{who} is at {brief(given)}, which is off the yard. Tiles run from a1 to i9.")
    return tile


def _fields(given: object, who: str, needed: tuple[str, ...], optional: tuple[str, ...] = ()) -> Json:
    """An object's fields under their tidied names. A null counts as left out."""
    if not isinstance(given, dict):
        raise BadInput(f"{who} must be a JSON object, not {brief(given)}.")
    fields: Json = {}
    for key, value in given.items():
        name = _tidy(key)
        if name not in needed + optional:
            raise BadInput(f"{who} has an unknown key, {brief(key)}. It takes {_either(needed + optional)}.")
        if name in fields:
            raise BadInput(f'{who} gives "{name}" twice.')
        fields[name] = value
    for name in needed:
        if fields.get(name) is None:
            raise BadInput(f'{who} has no "{name}".')
    return {name: value for name, value in fields.items() if value is not None}


def _items(given: object, what: str, most: int) -> list[object]:
    if not isinstance(given, list):
        raise BadInput(f'"{what}" must be a list, not {brief(given)}.')
    if len(given) > most:
        raise BadInput(f"There are {len(given):,} {what}, and a night has at most {most}.")
    return given


def _one_of(names: tuple[str, ...], given: object, who: str, what: str) -> str:
    name = _tidy(given)
    if name not in names:
        raise BadInput(f"{who} has an unknown {what}, {brief(given)}. It must be {_either(names)}.")
    return name


def _tidy(given: object) -> str:
    return given.strip().lower() if isinstance(given, str) else ""


def _either(names: Iterable[str]) -> str:
    return listed(names, "or")
