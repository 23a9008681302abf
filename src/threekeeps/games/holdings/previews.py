"""What the screen shows before a click."""

from threekeeps.core.position import Json
from threekeeps.games.holdings.position import Field


def previews(field: Field) -> Json:
    return {}
