"""Redraw what a viewer cannot see, and nothing that reaches the viewer may change."""

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile

import pytest

import threekeeps
from tests.core.support import CASES, Case, everything, history, moments, over_the_wire, start, viewers
from threekeeps.core.bots import RandomBot
from threekeeps.core.chance import Chance
from threekeeps.games import GAMES, rules_of
from threekeeps.tables.jobs import play_turn

each_case = pytest.mark.parametrize("case", CASES, ids=str)


def redrawn(game, viewer, seed=1):
    return threekeeps.sample(over_the_wire(game.view(viewer)), seed)


def latest_events(game, viewer):
    return game.tell(game.notes, viewer)


@each_case
def test_every_view_stays_the_same(case):
    for game in moments(case, 25):
        for viewer in viewers(game):
            twin = redrawn(game, viewer)
            assert twin.view(viewer) == game.view(viewer)
            assert (twin.to_act, twin.result) == (game.to_act, game.result)
            assert bool(twin.legal_actions()) != bool(twin.result)


@each_case
def test_what_a_spectator_sees_every_seat_knows(case):
    for game in moments(case, 10):
        for seat in range(game.players):
            assert redrawn(game, seat).view(None) == game.view(None)


@each_case
def test_legal_actions_refusals_and_previews_stay_the_same(case):
    rules, chance = case.rules, Chance(case.seed)
    for game in moments(case, 15)[:-1]:
        twin = redrawn(game, game.to_act)
        legal = game.legal_actions()
        assert twin.legal_actions() == legal
        assert rules.previews(twin.position) == rules.previews(game.position)
        assert rules.progress(twin.position) == rules.progress(game.position)
        for action in {chance.choice(rules.actions) for _ in range(200)} - set(legal):
            assert twin.position.why_not(action) == game.position.why_not(action)


def bot_peeks(case, rules):
    """A table hands its worker the whole position, so that is the door to try: not a view, made here."""
    for game in moments(case, 3)[:-1]:
        first, second = (
            play_turn(rules, each.position.copy(), "normal", "seed")[0][0]
            for each in (game, redrawn(game, game.to_act))
        )
        if first != second:
            return True
    return False


@each_case
def test_a_bots_choice_stays_the_same(case):
    assert not bot_peeks(case, case.rules)


def test_a_bot_that_is_shown_too_much_is_caught(monkeypatch):
    case = Case("kingskeep", 2, "sensible")
    history(case)
    honest = threekeeps.Game.view

    class Peeker(RandomBot):
        def pick(self, view, legal):
            return Chance(repr(view)).choice(legal)

    peeking = replace(case.rules, bots={"normal": partial(Peeker, case.rules.actions)})
    assert not bot_peeks(case, peeking)
    monkeypatch.setattr(
        threekeeps.Game, "view", lambda game, seat: honest(game, seat) | {"all": game.position.view("all")}
    )
    assert bot_peeks(case, peeking)


def comparable(event):
    """Without what all see but no view remembers: a roll of the die, the order of cards shown, and how
    severed land lay under the fog."""
    if event.get("grey"):
        return {key: event[key] for key in ("type", "tile", "captured", "limb", "grey")}
    if "roll" in event:
        return event["type"]
    order = {key: sorted(event[key]) for key in ("cards", "fighters") if event.get(key)}
    return event | order | {"text": sorted(re.findall(r"\w+", event["text"]))}


def comparables(events):
    """Up to a Master Miner's yield: no view remembers which of the Miners who then pay he drew."""
    told = takewhile(lambda event: event["type"] != "mine" or "master_miner" not in event["cards"], events)
    return [*map(comparable, told)]


def events_compared(case, tell):
    """For moves watched by another viewer: whether the events hold only what that viewer's view does.

    In a redrawn game, some move of the same type may leave the viewer with the same view. One such move
    must then tell them the same events.
    """
    games, verdicts = history(case), []
    moves = list(zip(pairwise(games), games[-1].record()["actions"], strict=True))
    first_of_type = {given["type"]: number for number, (_, given) in reversed(list(enumerate(moves)))}
    for number in sorted({*first_of_type.values(), *range(0, len(moves), 1 + len(moves) // 30)}):
        (before, after), given = moves[number]
        for viewer in (before.to_act + 1) % case.players, None:
            twin, seen = redrawn(before, viewer), after.view(viewer)
            alike = [action for action in twin.legal_actions() if action.type == given["type"]]
            alike.sort(key=lambda action: action.fields != given)
            told = []
            for action in alike[:40]:
                moved = twin.copy()
                moved.apply(action)
                if moved.view(viewer) == seen:
                    told.append(comparables(tell(moved, viewer)))
            if told:
                verdicts.append((given, comparables(tell(after, viewer)) in told))
    return verdicts


MATCHES = [case for case in CASES if case.players in (2, 3)]


@pytest.mark.parametrize("case", MATCHES, ids=str)
def test_an_opponents_events_stay_the_same(case):
    verdicts = events_compared(case, latest_events)
    assert len(verdicts) >= 10
    assert [given for given, same in verdicts if not same] == []


@pytest.mark.parametrize("case", [case for case in MATCHES if case[1:4] == (2, "wild", 1)], ids=str)
def test_events_that_tell_too_much_are_caught(case):
    assert not all(same for _, same in events_compared(case, lambda game, _: latest_events(game, "all")))


def undoable_moves(case):
    """One for each run of event types that was played, and one of each action type from sampled moments."""
    games, played = history(case), {}
    for (before, after), given in zip(pairwise(games), games[-1].record()["actions"], strict=True):
        if after.position.undoable:
            happened = tuple(event["type"] for event in latest_events(after, "all"))
            played.setdefault(happened, (before, given, after))
    yield from played.values()
    chance = Chance(case.seed)
    for before in moments(case, 15):
        legal = list(before.legal_actions())
        chance.shuffle(legal)
        for action in {action.type: action for action in legal}.values():
            after = before.copy()
            after.apply(action)
            if after.position.undoable:
                yield before, action, after


@each_case
def test_an_action_that_can_be_undone_reveals_nothing(case):
    for before, action, after in undoable_moves(case):
        seat = before.to_act
        twin = redrawn(before, seat)
        twin.apply(action)
        assert after.to_act == seat
        assert twin.position.undoable
        assert (twin.view(seat), twin.legal_actions()) == (after.view(seat), after.legal_actions())
        assert latest_events(twin, seat) == latest_events(after, seat)


@each_case
def test_a_redrawn_game_repeats_by_its_seed_and_plays_on(case):
    chance = Chance(case.seed)
    for game in moments(case, 3):
        for viewer in (case.players - 1, None):
            first, second = redrawn(game, viewer, 5), redrawn(game, viewer, "5")
            for _ in range(30):
                if not first.result:
                    action = chance.choice(first.legal_actions())
                    first.apply(action)
                    second.apply(action)
            assert everything(first) == everything(second)


def revealed(game):
    return game.position.view("all")


def next_night(game):
    game = game.copy()
    while not game.view(0)["score"]:
        game.apply(threekeeps.bot("dawn", "hard", 1).choose(game.view(0), game.legal_actions()))
    return game.view(0)["puzzle"]["creatures"]


def rival(game):
    return game.view(1)["players"][1]


def enemy(game):
    return game.view(1)["holdings"][1]


# The first view of a game that has all these secrets, and a way to look at each. Seat 0 must know none.
SECRETS = {
    "dawn": (lambda view: True, {"the next night": next_night}),
    "kingskeep": (
        lambda view: True,
        {
            "another's hand": lambda game: sorted(rival(game)["hand"]),
            "another's King": lambda game: rival(game)["king"],
            "the old King": lambda game: revealed(game)["old_king"],
            "its own deck's order": lambda game: revealed(game)["order"]["decks"][0],
            "the draw pile": lambda game: revealed(game)["order"]["pile"],
            "the treasures": lambda game: revealed(game)["order"]["treasures"],
            "the guard cards": lambda game: revealed(game)["order"]["guard_cards"],
        },
    ),
    "holdings": (
        lambda view: (view["round"], view["to_act"], view["joined"]) == (3, 1, False),
        {
            "the enemy's tiles": lambda game: [tile["cells"] for tile in enemy(game)["tiles"]],
            "the enemy's slots": lambda game: [tile["slots"] for tile in enemy(game)["tiles"]],
            "the enemy's buildings": lambda game: enemy(game)["buildings"],
            "the enemy's new tile": lambda game: enemy(game)["new"],
            "the enemy's queue": lambda game: enemy(game)["queue"],
        },
    ),
}


LATE_SECRETS = {
    "the grey tiles": lambda held: [tile["cells"] for tile in held["tiles"]],
    "their slots": lambda held: sorted(slot for tile in held["tiles"] for slot in tile["slots"]),
    "their buildings": lambda held: [(it["kind"], it["at"]) for it in held["buildings"]],
    "their soldiers": lambda held: held["soldiers"],
    "which soldiers the buildings keep": lambda held: [
        it["soldier"] for it in held["buildings"] if it["at"] not in held["fog"]
    ],
    "the savings": lambda held: held["savings"],
    "the queue": lambda held: held["queue"],
}


@pytest.mark.parametrize("name", GAMES)
def test_the_hidden_facts_really_are_redrawn(name):
    is_the_moment, secrets = SECRETS[name]
    games = history(Case(name, rules_of(name).players[0], "wild"))
    game = next(game for game in games if is_the_moment(game.view(0)))
    twins = [redrawn(game, 0, seed) for seed in range(12)]
    for secret, look in secrets.items():
        assert len({repr(look(twin)) for twin in twins}) > 1, secret


def test_fog_that_lasts_is_still_redrawn_late_in_a_game():
    games = history(Case("holdings", 2, "sensible", edition=2))
    turns = {game.position.round: game for game in games if game.to_act == 0}
    late = [[enemy(redrawn(turns[number], 0, seed)) for seed in range(8)] for number in turns if number >= 10]
    for secret, look in LATE_SECRETS.items():
        assert any(len({repr(look(held)) for held in twins}) > 1 for twins in late), secret


@pytest.mark.parametrize("name", ["kingskeep", "holdings"])
def test_a_matchs_seed_is_in_no_view_or_event(name):
    game = start(Case(name, 2, "wild", "a-secret-seed"))
    for _ in range(50):
        game.apply(game.legal_actions()[0])
    for viewer in viewers(game):
        assert "a-secret-seed" not in repr([game.view(viewer), game.events(viewer)])
