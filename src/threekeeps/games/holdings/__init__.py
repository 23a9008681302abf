"""Two Holdings: a tile-laying war for two."""

from functools import partial

from threekeeps.core.analysis import Analysis
from threekeeps.core.game_type import GameType
from threekeeps.core.rules import Rules
from threekeeps.games.holdings.bots import bots_of, estimate_for, tactics_for
from threekeeps.games.holdings.bots.search import play_varied_turn
from threekeeps.games.holdings.lessons import lessons_of
from threekeeps.games.holdings.rules.actions import actions_of
from threekeeps.games.holdings.rules.editions import EDITIONS, Edition
from threekeeps.games.holdings.rules.position import progress, start
from threekeeps.games.holdings.view.advice import explain_plan
from threekeeps.games.holdings.view.catalogue import catalogue
from threekeeps.games.holdings.view.drawing import draw
from threekeeps.games.holdings.view.events import tell
from threekeeps.games.holdings.view.hindsight import explain_choice
from threekeeps.games.holdings.view.previews import previews
from threekeeps.games.holdings.view.sample import sample


def make_rules(edition: Edition) -> Rules:
    tactics = tactics_for(edition)
    return Rules(
        id="holdings",
        title="Two Holdings",
        players=range(2, 3),
        edition=edition.number,
        actions=actions_of(edition),
        start=partial(start, edition),
        sample=partial(sample, edition),
        tell=partial(tell, edition),
        draw=draw,
        progress=progress,
        bots=bots_of(edition),
        previews=previews,
        lessons=lessons_of(edition),
        analysis=Analysis(
            estimate_for(edition),
            partial(play_varied_turn, tactics),
            explain_plan,
            explain_choice,
            samples=4,
            study_depths=(0, 1, 3, 7, 15),
            glance_depths=(0, 1, 3, 5),
            luck="the tiles drawn and what the fog hid",
        ),
        hides_actions=edition.lasting_fog,
        catalogue=partial(catalogue, edition),
    )


GAME = GameType(tuple(map(make_rules, EDITIONS.values())))
