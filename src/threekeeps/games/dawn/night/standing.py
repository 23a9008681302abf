"""What one night hands on to the next."""

from collections.abc import Mapping
from typing import NamedTuple

from threekeeps.games.dawn.night.yard import LIFETIMES, Pieces, Tile, without


class Standing(NamedTuple):
    """The pieces in the yard between two nights."""

    pieces: Pieces
    nights_left: Mapping[Tile, int]
    """For the walls and lanterns, the coming night included."""


EMPTY_YARD = Standing({}, {})


def aged(survivors: Pieces, nights_left: Mapping[Tile, int]) -> Standing:
    """The pieces that survived a night, one night older. Those not in ``nights_left`` were new."""
    lives = {
        tile: nights_left.get(tile, LIFETIMES[kind]) - 1
        for tile, kind in survivors.items()
        if kind in LIFETIMES
    }
    expired = [tile for tile in lives if not lives[tile]]
    return Standing(without(survivors, expired), {tile: nights for tile, nights in lives.items() if nights})
