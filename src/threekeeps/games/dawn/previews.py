"""Paths drawn ahead of the night. Only practice has them: in a scored run, working them out is the game."""

from threekeeps.core.position import Json
from threekeeps.games.dawn.run import Run
from threekeeps.games.dawn.trace import trace


def previews(position: Run) -> Json:
    """Every creature's ``steps`` in the yard as it stands, and the letters of those that get ``through``."""
    if not position.practice:
        return {}
    steps = trace(position.puzzle, past_fall=True)["steps"]
    return {"steps": steps, "through": sorted({step["by"] for step in steps if step["did"] == "reach"})}
