"""Path previews."""

from threekeeps.core.position import Json
from threekeeps.games.dawn.run import Run


def previews(position: Run) -> Json:
    return {}
