"""The games on offer, and their editions."""

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.game_type import GameType
from threekeeps.core.rules import Rules
from threekeeps.games import GAMES, game_type, rules_of
from threekeeps.tables import wire
from threekeeps.tables.errors import NotFound


def list_games(edition: int = 1) -> wire.GameList:
    """A game that has not reached that edition gives its newest."""
    kinds = [game_type(game) for game in GAMES]
    if not 1 <= edition <= max(kind.newest.edition for kind in kinds):
        raise NotFound(f"No game has an edition {brief(edition)}.", "no_such_edition")
    return {"games": [_game(kind, min(edition, kind.newest.edition)) for kind in kinds]}


def find_rules(game: str, edition: int | None) -> Rules:
    try:
        return rules_of(game, edition)
    except BadInput as error:
        raise NotFound(str(error), error.code) from None


def _game(kind: GameType, edition: int) -> wire.GameInfo:
    rules = kind.rules(edition)
    asked = _edition(rules)
    return {
        "id": rules.id,
        "title": rules.title,
        "players": (rules.players[0], rules.players[-1]),
        "edition": kind.newest.edition,
        "levels": asked["levels"],
        "lessons": asked["lessons"],
        "editions": [_edition(each) for each in kind.editions],
    }


def _edition(rules: Rules) -> wire.EditionInfo:
    lessons = [wire.LessonTitle(name=lesson.name, title=lesson.title) for lesson in rules.lessons]
    return {"edition": rules.edition, "levels": list(rules.bots), "lessons": lessons}
