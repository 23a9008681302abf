"""PettingZoo environments. They need the ``rl`` extra."""

from typing import Any

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"The environments need the `rl` extra, and {error.name} is not installed. "
        'In a clone of Three Keeps, run: pip install ".[rl]"',
        name=error.name,
    ) from error

from threekeeps.envs.environment import Environment
from threekeeps.games import rules_of

__all__ = ["env"]


def env(game: str, players: int | None = None, render_mode: str | None = None, *, edition: int = 1) -> Any:
    """A PettingZoo AEC environment. Raises BadInput for an argument that the game does not take."""
    return OrderEnforcingWrapper(Environment(rules_of(game, edition), players, render_mode))
