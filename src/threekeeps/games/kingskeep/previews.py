"""What the screen shows before a click."""

from threekeeps.core.position import Json
from threekeeps.games.kingskeep.position import KeepPosition


def previews(position: KeepPosition) -> Json:
    return {}
