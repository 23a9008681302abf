"""Paths drawn ahead of the night. Only practice has them: in a scored run, working them out is the game."""

from threekeeps.games.dawn import wire
from threekeeps.games.dawn.night.trace import trace
from threekeeps.games.dawn.rules.run import Run


def previews(position: Run) -> wire.Previews:
    """Every creature's ``steps`` in the yard as it stands, and the letters of those that get ``through``."""
    if not position.practice:
        return {}
    steps = trace(position.puzzle, past_fall=True)["steps"]
    return {"steps": steps, "through": sorted({step["by"] for step in steps if step["did"] == "reach"})}
