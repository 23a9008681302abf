import copy
import pickle

import pytest

from threekeeps import UnreadableAction, to_json
from threekeeps.core.actions import Action, ActionTable


class Step(Action):
    __slots__ = ()


class Foreign(Action):
    __slots__ = ()


WALK, RUN, REST = Step("walk", to="gate", paces=1), Step("walk", to="well", paces=2), Step("rest")
TABLE = ActionTable([WALK, RUN, REST])


def test_actions_are_numbered_in_the_order_given():
    assert [action.index for action in TABLE] == [0, 1, 2]
    assert (len(TABLE), TABLE[1]) == (3, RUN)


def test_an_action_reads_like_its_json():
    assert (WALK["type"], WALK["to"], WALK.get("paces"), REST.get("to")) == ("walk", "gate", 1, None)
    assert to_json(WALK) == {"type": "walk", "to": "gate", "paces": 1}


def test_an_action_says_which_fields_it_has():
    assert "to" in WALK
    assert "to" not in REST
    with pytest.raises(TypeError, match="not iterable"):
        dict(WALK)


def test_json_in_any_key_order_names_the_same_action():
    assert TABLE.read({"paces": 2, "to": "well", "type": "walk"}) is RUN
    assert TABLE.read(RUN) is RUN


def test_changing_an_actions_json_leaves_the_action_alone():
    to_json(WALK)["to"] = "moat"
    assert WALK["to"] == "gate"


def test_a_later_edition_keeps_the_numbers_and_adds_its_own():
    swim = Step("swim")
    later = TABLE.extended([Step("rest"), swim])
    assert list(later) == [WALK, RUN, REST, swim]
    assert (later.read({"type": "rest"}), swim.index) == (REST, 3)
    assert pickle.loads(pickle.dumps([swim, REST, later])) == [swim, REST, later]
    for given, cause in (swim, "another edition"), ({"type": "swim"}, "no action of type"):
        with pytest.raises(UnreadableAction, match=cause):
            TABLE.read(given)


def test_an_action_stays_itself_when_pickled_or_copied():
    assert pickle.loads(pickle.dumps(RUN)) is RUN
    assert copy.deepcopy([RUN])[0] is RUN


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (None, "is an object"),
        ("rest", "not 'rest'"),
        (2, "not 2"),
        ([{"type": "rest"}], "not a list"),
        (Foreign("rest"), "another game"),
        ({}, "The types are: walk, rest"),
        ({"type": "fly"}, "no action of type 'fly'"),
        ({"type": "walk"}, "exactly these fields: type, to, paces"),
        ({"type": "rest", "to": "gate"}, "exactly these fields: type"),
        ({"type": "walk", "to": "moat", "paces": 1}, "to cannot be 'moat'"),
        ({"type": "walk", "to": "gate", "paces": "1"}, "paces cannot be '1'"),
        ({"type": "walk", "to": "gate", "paces": True}, "cannot be True"),
        ({"type": "walk", "to": "gate", "paces": 1.0}, "cannot be 1.0"),
        ({"type": "walk", "to": ["gate"], "paces": 1}, "cannot be a list"),
        ({"type": "walk", "to": "gate", "paces": 10**5000}, "a huge number"),
        ({"type": "walk", "to": "gate", "paces": 2}, "those values together"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_action_is_refused_with_the_cause(given, cause):
    with pytest.raises(UnreadableAction, match=cause):
        TABLE.read(given)


def test_a_long_value_does_not_take_the_message_over():
    with pytest.raises(UnreadableAction) as refusal:
        TABLE.read({"type": "x" * 100_000})
    assert len(str(refusal.value)) < 120
