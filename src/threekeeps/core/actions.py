"""Actions: each is made once, has a fixed index in its game, and is compared by identity."""

from collections.abc import Iterable, Iterator, Mapping
from operator import getitem
from typing import Any, ClassVar, Generic, Self, TypeVar

from threekeeps.core.errors import UnreadableAction, brief

FieldValue = str | int


class Action:
    """One small step of a game. It reads like its JSON: ``action["type"]``, ``action.get("at")``.

    Each game has one subclass, which may add slots for the fields in the form its rules want.
    """

    __slots__ = ("fields", "index", "table", "type")

    tables: ClassVar[list["ActionTable[Any]"]]
    """The table of each edition, in the order that they were made."""
    table: "ActionTable[Any]"
    """The one that gave this action its index."""
    index: int

    def __init_subclass__(cls) -> None:
        cls.tables = []

    def __init__(self, type: str, /, **fields: FieldValue) -> None:
        self.type = type
        self.fields: Mapping[str, Any] = {"type": type, **fields}

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def __contains__(self, name: object) -> bool:
        return name in self.fields

    # Else Python would iterate by asking for action[0], and fail with a puzzling KeyError.
    __iter__ = None

    def get(self, name: str, default: Any = None) -> Any:
        return self.fields.get(name, default)

    def __repr__(self) -> str:
        return f"Action({self.fields})"

    def __reduce__(self) -> tuple[Any, ...]:
        # Identity must survive the trip to a worker process.
        return getitem, (self.table, self.index)


A = TypeVar("A", bound=Action)


class ActionTable(Generic[A]):
    """Every action of one edition of a game. Their order is the action space of its environment."""

    def __init__(self, actions: Iterable[A], earlier: "ActionTable[A] | None" = None) -> None:
        self._by_fields: dict[frozenset[tuple[str, Any]], A] = dict(earlier._by_fields) if earlier else {}
        for action in actions:
            if (fields := frozenset(action.fields.items())) not in self._by_fields:
                action.table, action.index = self, len(self._by_fields)
                self._by_fields[fields] = action
        self._actions = tuple(self._by_fields.values())
        self.kind = type(self._actions[0])
        self.kind.tables.append(self)

    def extended(self, more: Iterable[A]) -> Self:
        """A later edition's table: these actions under the same numbers, then those of ``more`` that are new.

        An action that the later edition has no use for keeps its number, and is never legal.
        """
        return type(self)(more, self)

    def __reduce__(self) -> tuple[Any, ...]:
        return _table_of, (self.kind, self.kind.tables.index(self))

    def __len__(self) -> int:
        return len(self._actions)

    def __iter__(self) -> Iterator[A]:
        return iter(self._actions)

    def __getitem__(self, index: int) -> A:
        return self._actions[index]

    def read(self, given: object) -> A:
        """The action that ``given`` is, or whose JSON it is. Raises UnreadableAction."""
        if isinstance(given, self.kind):
            if given.index < len(self._actions) and self._actions[given.index] is given:
                return given
            raise UnreadableAction("That action belongs to another edition of the game.")
        if isinstance(given, Action):
            raise UnreadableAction("That action belongs to another game.")
        if not isinstance(given, Mapping):
            raise UnreadableAction(f'An action is an object with a "type", not {brief(given)}.')
        for name, value in given.items():
            if type(value) not in (str, int):
                raise UnreadableAction(f"An action's {brief(name)} cannot be {brief(value)}.")
        action = self._by_fields.get(frozenset(given.items()))
        if action is None:
            raise UnreadableAction(self.fault(given))
        return action

    def fault(self, given: Mapping[str, FieldValue]) -> str:
        """Why ``given`` is not in the table. A game may override this to say it in its own words."""
        kind = given.get("type")
        alike = [action.fields for action in self._actions if action.type == kind]
        if not alike:
            types = ", ".join(dict.fromkeys(action.type for action in self._actions))
            return f"There is no action of type {brief(kind)}. The types are: {types}."
        shaped = [fields for fields in alike if fields.keys() == given.keys()]
        if not shaped:
            return f"A {kind} action has exactly these fields: {', '.join(alike[0])}."
        for name, value in given.items():
            if all(fields[name] != value for fields in shaped):
                return f"A {kind} action's {name} cannot be {brief(value)}."
        return f"No {kind} action has those values together."


def _table_of(kind: type[Action], number: int) -> ActionTable[Any]:
    return kind.tables[number]
