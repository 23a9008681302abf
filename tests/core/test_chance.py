import pickle
from collections import Counter
from hashlib import blake2b

import pytest

from threekeeps.core.chance import Chance


def draws(chance, count=10):
    return [chance.below(1000) for _ in range(count)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (("7",), [704, 627, 921, 177, 783, 422, 746, 842, 340, 122]),
        ((7,), [704, 627, 921, 177, 783, 422, 746, 842, 340, 122]),
        (("",), [669, 876, 931, 62, 441, 279, 982, 929, 2, 373]),
        (("7", "night", 3), [144, 818, 609, 245, 825, 518, 579, 212, 48, 510]),
        (("schloß ♜",), [935, 299, 876, 852, 287, 860, 375, 78, 5, 444]),
    ],
)
def test_stored_games_depend_on_these_draws(name, expected):
    assert draws(Chance(*name)) == expected


def test_stored_games_depend_on_this_shuffle_choice_and_fraction():
    chance, cards = Chance(7), list(range(10))
    chance.shuffle(cards)
    assert cards == [6, 0, 3, 8, 2, 4, 1, 9, 5, 7]
    assert (chance.choice("abcdefgh"), chance.fraction()) == ("a", 0.030984988252427237)


def test_the_stream_is_blake2b_in_counter_mode():
    key = blake2b(b"1:75:night", digest_size=32).digest()
    stream = b"".join(blake2b(key + drawn.to_bytes(8, "big")).digest() for drawn in (0, 8, 16))
    chance = Chance(7, "night")
    assert b"".join(chance.below(2**64).to_bytes(8, "big") for _ in range(24)) == stream


def test_no_seed_can_pose_as_another_with_labels():
    names = [("ab",), ("a", "b"), ("ab", ""), ("", "ab"), ("1:a1:b",), ("a1:b",), ("\ud800",), ("?",)]
    assert len({tuple(draws(Chance(*name))) for name in names}) == len(names)


@pytest.mark.parametrize("drawn", [0, 3, 8])
def test_a_copy_goes_on_from_the_same_place_by_itself(drawn):
    chance = Chance(1)
    draws(chance, drawn)
    assert draws(chance.copy()) == draws(pickle.loads(pickle.dumps(chance))) == draws(chance)


def test_every_order_of_a_shuffle_is_as_likely():
    chance, orders = Chance(1), Counter()
    for _ in range(12_000):
        cards = list("abcd")
        chance.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7
