"""King's Keep: a deck-building siege for two to six players."""

from threekeeps.core.game_type import GameType
from threekeeps.core.rules import Rules
from threekeeps.games.kingskeep.actions import ACTIONS
from threekeeps.games.kingskeep.bots import BOTS
from threekeeps.games.kingskeep.drawing import draw
from threekeeps.games.kingskeep.editions import catalogue
from threekeeps.games.kingskeep.events import tell
from threekeeps.games.kingskeep.lessons import LESSONS
from threekeeps.games.kingskeep.prepare import start
from threekeeps.games.kingskeep.previews import previews
from threekeeps.games.kingskeep.sample import sample

RULES = Rules(
    id="kingskeep",
    title="King's Keep",
    players=range(2, 7),
    edition=1,
    actions=ACTIONS,
    start=start,
    sample=sample,
    tell=tell,
    draw=draw,
    progress=lambda position: f"Round {position.round}" if position.ruler is None else "End game",
    bots=BOTS,
    previews=previews,
    lessons=LESSONS,
    catalogue=lambda: catalogue(1),
    bot_plays_on=True,
)

GAME = GameType((RULES,))
