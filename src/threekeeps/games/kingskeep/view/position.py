"""A whole position: the rules, and what each viewer sees of it."""

from threekeeps.core.position import Viewer
from threekeeps.games.kingskeep import wire
from threekeeps.games.kingskeep.rules.play import Play
from threekeeps.games.kingskeep.view.view import view


class KeepPosition(Play):
    def view(self, viewer: Viewer) -> wire.View:
        return view(self, viewer)
