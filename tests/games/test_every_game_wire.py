"""What a game really sends is what its `wire` module says, key for key."""

from importlib import import_module
from typing import get_args, get_type_hints

import pytest
from typeguard import CollectionCheckStrategy, check_type

from tests.core.support import CASES, history, moments


def check(value, expected):
    check_type(value, expected, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_views_events_previews_and_the_catalogue_have_their_types(case):
    wire = import_module(f"threekeeps.games.{case.game}.wire")
    event_types = {
        name: kind for kind in get_args(wire.Event) for name in get_args(get_type_hints(kind)["type"])
    }
    check(case.rules.catalogue(), wire.Catalogue)
    for game in moments(case, 2):
        for viewer in (0, "all"):
            check(game.position.view(viewer), wire.View)
        if not game.result:
            check(case.rules.previews(game.position), wire.Previews)
    shapes = {
        (event["type"], *((key, type(value)) for key, value in event.items())): event
        for game in history(case)
        for viewer in (0, None, "all")
        for event in game.tell(game.notes, viewer)
    }
    for event in shapes.values():
        check(event, event_types[event["type"]])
