"""King's Keep: a deck-building siege for two to six players."""

from functools import partial

from threekeeps.core.game_type import GameType
from threekeeps.core.rules import Rules
from threekeeps.games.kingskeep.analysis import analysis_for
from threekeeps.games.kingskeep.bots import bots_for
from threekeeps.games.kingskeep.lessons import lessons_for
from threekeeps.games.kingskeep.prepare import start
from threekeeps.games.kingskeep.rules.edition import Edition
from threekeeps.games.kingskeep.rules.editions import FIRST, SECOND
from threekeeps.games.kingskeep.view.catalogue import catalogue
from threekeeps.games.kingskeep.view.drawing import draw
from threekeeps.games.kingskeep.view.events import tell
from threekeeps.games.kingskeep.view.previews import previews
from threekeeps.games.kingskeep.view.sample import sample


def rules_for(edition: Edition) -> Rules:
    return Rules(
        id="kingskeep",
        title="King's Keep",
        players=range(2, 7),
        edition=edition.number,
        actions=edition.actions,
        start=partial(start, edition),
        sample=partial(sample, edition),
        tell=partial(tell, edition),
        draw=partial(draw, edition),
        progress=lambda position: f"Round {position.round}" if position.ruler is None else "End game",
        bots=bots_for(edition),
        previews=previews,
        lessons=lessons_for(edition),
        catalogue=partial(catalogue, edition),
        analysis=analysis_for(edition),
        bot_plays_on=True,
    )


GAME = GameType((rules_for(FIRST), rules_for(SECOND)))
