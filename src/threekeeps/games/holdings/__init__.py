"""Two Holdings: a tile-laying war for two."""

from threekeeps.core.game_type import GameType
from threekeeps.core.rules import Rules
from threekeeps.games.holdings.actions import ACTIONS
from threekeeps.games.holdings.bots import BOTS
from threekeeps.games.holdings.drawing import draw
from threekeeps.games.holdings.editions import catalogue
from threekeeps.games.holdings.events import tell
from threekeeps.games.holdings.lessons import LESSONS
from threekeeps.games.holdings.position import progress, start
from threekeeps.games.holdings.previews import previews
from threekeeps.games.holdings.sample import sample

RULES = Rules(
    id="holdings",
    title="Two Holdings",
    players=range(2, 3),
    edition=1,
    actions=ACTIONS,
    start=start,
    sample=sample,
    tell=tell,
    draw=draw,
    progress=progress,
    bots=BOTS,
    previews=previews,
    lessons=LESSONS,
    catalogue=lambda: catalogue(1),
)

GAME = GameType((RULES,))
