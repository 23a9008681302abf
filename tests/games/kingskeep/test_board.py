from collections import Counter

import pytest

import threekeeps
from tests.games.kingskeep.support import CARDS, INNER_RING, SINGLE, seen
from threekeeps.games import rules_of
from threekeeps.games.kingskeep.rules.board import ENTRIES, JOINED, NAMES, SIGHT, SPACE_NAMED, names_in


def test_there_are_three_rings_of_twenty_spaces():
    assert Counter(name[0] for name in NAMES) == {"o": 20, "m": 20, "i": 20}


@pytest.mark.parametrize(
    ("space", "joined"),
    [("o0", {"o19", "o1", "m0"}), ("m19", {"m18", "m0", "o19", "i19"}), ("i7", {"i6", "i8", "m7"})],
)
def test_lines_join_ring_neighbours_and_the_same_number_in_and_out(space, joined):
    assert set(names_in(JOINED[SPACE_NAMED[space]])) == joined


def test_a_guard_sees_its_own_space_and_those_joined_to_it():
    assert set(names_in(SIGHT[SPACE_NAMED["m4"]])) == {"m4", "m3", "m5", "o4", "i4"}


def test_an_outer_space_shows_its_number_mod_ten():
    assert [[NAMES[space] for space in pair] for pair in ENTRIES] == [
        [f"o{roll}", f"o{roll + 10}"] for roll in range(10)
    ]


def test_seniors_start_on_every_inner_space():
    assert threekeeps.new("kingskeep", seed=1).view(None)["seniors"] == INNER_RING


def test_apprentices_start_on_even_middle_and_odd_outer_spaces():
    expected = [f"o{n}" for n in range(1, 20, 2)] + [f"m{n}" for n in range(0, 20, 2)]
    assert threekeeps.new("kingskeep", seed=1).view(None)["apprentices"] == expected


@pytest.mark.parametrize("players", range(2, 7))
def test_each_player_starts_with_one_wealth_a_king_and_five_of_ten_cards(players):
    view = seen(threekeeps.new("kingskeep", seed=players, players=players))
    for player in view["players"][1:]:
        assert (player["wealth"], player["hand_count"], player["deck_count"]) == (1, 5, 5)
        assert player["unseen"] == {SINGLE: 7, "spy": 1, "miner": 2}
    assert len({view["old_king"], *(player["king"] for player in view["players"])}) == players + 1


def test_the_old_king_starts_face_down_and_the_first_seat_has_the_token():
    view = threekeeps.new("kingskeep", seed=1).view(0)
    assert view["throne"] == {
        "king": None,
        "face_up": False,
        "weakness": 0,
        "ruler": None,
        "retinue": 0,
        "garrison": 0,
    }
    assert (view["token"], view["to_act"], view["round"]) == (0, 0, 1)


def test_the_group_is_five_cards_of_the_draw_pile():
    view = threekeeps.new("kingskeep", seed=1).view(None)
    assert len(view["group"]) == 5
    copies = Counter({card.id: card.copies for card in CARDS.values()})
    assert Counter(view["group"]) + Counter(view["pile"]["unseen"]) == +copies


def test_the_set_up_is_shuffled_by_the_seed():
    first, second = (seen(threekeeps.new("kingskeep", seed=seed))["order"] for seed in (1, 2))
    assert all(first[pile] != second[pile] for pile in first)


def test_a_view_is_drawn_as_text():
    lines = rules_of("kingskeep").draw(threekeeps.new("kingskeep", seed=1).view(None)).splitlines()
    assert lines[0] == "Round 1. King: face down, weakness 0."
    assert lines[2].split() == ["outer", *[".", "a"] * 10]
    assert lines[-1].endswith("Seat 1: wealth 1, deck 5, discard 0, hand 5")
