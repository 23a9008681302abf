"""The searches that go with moves, and the short form in which what they find is stored.

A piece is stored as "wall e3", and a creature as "charger e1 fast breaker south". Whatever is read back may
come from a damaged record, so each reader raises BadInput unless the simulation bears it out.
"""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.position import Json, Search
from threekeeps.core.searches import CompoundSearch
from threekeeps.games.dawn.dealing.dealer import Dealer, Source
from threekeeps.games.dawn.dealing.ideas.forecast import MOST_YARDS
from threekeeps.games.dawn.night.creatures import NORMAL, PACES, QUIRKS, Creature
from threekeeps.games.dawn.night.puzzle import (
    NO_FORECAST,
    Deal,
    Forecast,
    Puzzle,
    read_bank,
    read_creatures,
    read_nights_left,
    read_pieces,
    read_tile,
    write_nights_left,
)
from threekeeps.games.dawn.night.standing import Standing
from threekeeps.games.dawn.night.yard import DIRECTIONS, NAMES, Bank, Pieces, Tile
from threekeeps.games.dawn.solving.hints import Hint, find_answer, find_hint
from threekeeps.games.dawn.solving.par import Par, find_par
from threekeeps.games.dawn.solving.promise import Promise, make_promise


def deal_search(dealer: Dealer, source: Source, night: int, forecast: Forecast) -> Search:
    """The part of a night that is the same for every player, so it can be run ahead and shared."""
    # The forecast travels as text, so that equal searches pickle alike.
    return partial(_search_deal, dealer, source, night, json.dumps(_shorten_forecast(forecast)))


@lru_cache(maxsize=64)
def _deal(dealer: Dealer, source: Source, night: int, forecast: str) -> Deal:
    """Copies of a game, and the bots of an arena, all ask for the same nights."""
    return dealer.deal(source, night, read_forecast(json.loads(forecast)))


def _search_deal(dealer: Dealer, source: Source, night: int, forecast: str) -> Json:
    dealt = _deal(dealer, source, night, forecast)
    return {
        "creatures": [_shorten_creature(creature) for creature in dealt.creatures],
        "new_pieces": {kind: count for kind, count in dealt.new_pieces.items() if count},
        "plan": _shorten_pieces(dealt.plan),
        **_shorten_forecast(dealt.forecast),
    }


def night_search(deal: Search, standing: Pieces, bank: Bank, adds_first: bool = False) -> Search:
    """A deal, and its promise to a player with these pieces."""
    return CompoundSearch((deal,), partial(_search_promise, standing, bank, adds_first))


def _search_promise(standing: Pieces, bank: Bank, adds_first: bool, dealt: Json) -> Json:
    deal = Deal(_creatures(dealt), read_bank(dealt["new_pieces"]), _pieces(dealt, "plan"))
    promise = make_promise(deal, standing, bank, adds_first)
    return {**dealt, "in_the_way": _shorten_tiles(promise.in_the_way), "plan": _shorten_pieces(promise.plan)}


def read_night(search_result: Json) -> Promise:
    """``keep_promise`` checks the plan."""
    creatures, new_pieces = _creatures(search_result), read_bank(search_result.get("new_pieces"))
    return Promise(creatures, new_pieces, _tiles(search_result, "in_the_way"), _pieces(search_result, "plan"))


def read_forecast(search_result: Json) -> Forecast:
    """It steers only nights that are yet to be dealt, so it need only be well formed."""
    if "forecast" not in search_result:
        return NO_FORECAST
    yards = search_result["forecast"]
    if (
        not isinstance(yards, list)
        or len(yards) > MOST_YARDS
        or not all(type(yard) is dict for yard in yards)
    ):
        raise BadInput(f"The dealer's forecast must be {MOST_YARDS} yards at most, not {brief(yards)}.")
    standing = tuple(
        Standing(pieces := _pieces(yard, "pieces"), read_nights_left(yard.get("nights_left"), pieces))
        for yard in yards
    )
    ideas = _phrases({"ideas": [], **search_result}, "ideas")
    return Forecast(standing, tuple(map(" ".join, ideas)))


def together(searches: Sequence[Search]) -> Search:
    """One search that stores all that these find."""
    return CompoundSearch(tuple(searches), _merged)


def _merged(*results: Json) -> Json:
    return {name: value for result in results for name, value in result.items()}


def search_par(faced: Puzzle, plans: list[Pieces]) -> Json:
    par = find_par(faced, plans)
    return {"par": _shorten_pieces(par.plan), "proved": par.proved}


def read_par(search_result: Json, faced: Puzzle, used: int) -> Par:
    plan, proved = _pieces(search_result, "par"), search_result.get("proved")
    if type(proved) is not bool or len(plan) > used or not faced.is_answered_by(plan):
        raise BadInput("The night's par is not borne out by its plan.")
    return Par(plan, proved)


def search_hint(faced: Puzzle, placed: Pieces, known: Pieces | None) -> Json:
    hint = find_hint(faced, placed, known)
    if hint is None:
        return {"plan": None}
    return {"returned": _shorten_tiles(hint.returned), "plan": _shorten_pieces(hint.plan)}


def read_hint(search_result: Json, faced: Puzzle, placed: Pieces, known: Pieces | None) -> Hint | None:
    if known is None and search_result == {"plan": None}:
        return None
    hint = Hint(_tiles(search_result, "returned"), _pieces(search_result, "plan"))
    if any(tile not in placed for tile in hint.returned):
        raise BadInput("A hint can return only pieces that were placed tonight.")
    if not faced.placing(placed).lifting(hint.returned).is_answered_by(hint.plan):
        raise BadInput("The hint's plan does not hold the night.")
    return hint


def search_answer(faced: Puzzle) -> Json:
    plan = find_answer(faced)
    return {"plan": None if plan is None else _shorten_pieces(plan)}


def read_answer(search_result: Json, faced: Puzzle) -> Pieces | None:
    if search_result == {"plan": None}:
        return None
    plan = _pieces(search_result, "plan")
    if not faced.is_answered_by(plan):
        raise BadInput("The plan that would have held the night does not.")
    return plan


def _shorten_forecast(forecast: Forecast) -> Json:
    yards = [
        {"pieces": _shorten_pieces(pieces), "nights_left": write_nights_left(nights_left)}
        for pieces, nights_left in forecast.yards
    ]
    return {"forecast": yards, "ideas": list(forecast.ideas)} if yards else {}


def _creatures(search_result: Json) -> tuple[Creature, ...]:
    creatures = read_creatures([_lengthen_creature(words) for words in _phrases(search_result, "creatures")])
    if not creatures or list(map(_shorten_creature, creatures)) != search_result["creatures"]:
        raise BadInput("The night's creatures are missing or garbled.")
    return creatures


def _shorten_creature(creature: Creature) -> str:
    kind, at, pace, quirk, heading = creature
    words = (kind, NAMES[at], pace, quirk, None if heading is None else DIRECTIONS[heading])
    return " ".join(word for word in words if word and word != NORMAL)


def _lengthen_creature(words: list[str]) -> Json:
    keys = ["pace" if word in PACES else "quirk" if word in QUIRKS else "heading" for word in words[2:]]
    return dict(zip(["kind", "at", *keys], words, strict=False))


def _shorten_pieces(pieces: Pieces) -> list[str]:
    return [f"{pieces[tile]} {NAMES[tile]}" for tile in sorted(pieces)]


def _pieces(search_result: Json, name: str) -> Pieces:
    return read_pieces(
        [{"kind": words[0], "at": " ".join(words[1:])} for words in _phrases(search_result, name)]
    )


def _shorten_tiles(tiles: Iterable[Tile]) -> list[str]:
    return [NAMES[tile] for tile in sorted(tiles)]


def _tiles(search_result: Json, name: str) -> list[Tile]:
    return sorted({read_tile(" ".join(words), "A piece") for words in _phrases(search_result, name)})


def _phrases(search_result: Json, name: str) -> list[list[str]]:
    phrases = search_result.get(name)
    if not isinstance(phrases, list) or not all(isinstance(phrase, str) for phrase in phrases):
        raise BadInput(f'What its search found must have "{name}" as a list of text, not {brief(phrases)}.')
    return [phrase.split(" ") for phrase in phrases]
