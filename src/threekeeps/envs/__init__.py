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

__all__ = ["env"]


def env(game: str, players: int | None = None, render_mode: str | None = None) -> Any:
    """A PettingZoo AEC environment. Raises BadInput for an unknown game, player count or render mode."""
    return OrderEnforcingWrapper(Environment(game, players, render_mode))
