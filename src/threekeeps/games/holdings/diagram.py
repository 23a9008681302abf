"""Moved to ``view.diagram``."""

from threekeeps.games.holdings.view.diagram import read

__all__ = ["read"]
