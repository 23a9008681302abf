"""An edition is whole: its rules, bots and JSON all follow from its data."""

from dataclasses import replace
from graphlib import TopologicalSorter

import grimp
import pytest

import threekeeps
from threekeeps.games.holdings import make_rules
from threekeeps.games.holdings.rules.editions import FIRST, SECOND


@pytest.mark.parametrize("base", [FIRST, SECOND], ids=lambda edition: edition.number)
def test_an_edition_with_other_figures_plays_by_them(base):
    lodge = base.buildings["lodge"]._replace(every=1, health=9)
    toy = replace(base, number=9, rounds=6, queue=2, columns=12, buildings={**base.buildings, "lodge": lodge})
    rules = make_rules(toy)
    game, bot = threekeeps.Game.begin(rules, rules.setup(1), None), rules.bot("normal", 1)
    while not game.result:
        game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))
    view = game.view(0)
    assert (view["edition"], view["round"], view["columns"], len(view["holdings"][0]["queue"])) == (
        9,
        6,
        12,
        2,
    )
    assert game.events(0)[-1]["text"].startswith("Round 6 is over")
    assert rules.catalogue()["buildings"]["lodge"]["health"] == 9
    assert rules.sample(view, "1").edition == toy


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("threekeeps", cache_dir=None)
    modules = graph.find_descendants("threekeeps.games.holdings")
    imports = {module: graph.find_modules_directly_imported_by(module) & modules for module in modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(modules)
