"""Everything that the rest of the product knows about one edition of a game."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from threekeeps.core.actions import ActionTable
from threekeeps.core.analysis import Analysis
from threekeeps.core.bots import Bot
from threekeeps.core.errors import BadInput, brief
from threekeeps.core.lessons import Lesson
from threekeeps.core.origin import check_origin, play_origin
from threekeeps.core.position import Json, Position, Search, TypedJson, Viewer

MAX_SEED_LENGTH = 200


@dataclass(frozen=True)
class Setup:
    """All that fixes a game's start."""

    seed: str
    players: int
    edition: int
    options: Json = field(default_factory=dict)


def read_seed(seed: object) -> str:
    """A seed as text, so that 7 and "7" are the same. None draws 128 secret bits."""
    if seed is None:
        return secrets.token_hex(16)
    if isinstance(seed, bool) or not isinstance(seed, int | str):
        raise BadInput(f"A seed is a whole number or text, not {brief(seed)}.", "bad_seed")
    if abs(seed) >= 10**MAX_SEED_LENGTH if isinstance(seed, int) else len(seed) > MAX_SEED_LENGTH:
        raise BadInput(f"A seed has at most {MAX_SEED_LENGTH} characters.", "bad_seed")
    return str(seed)


def _no_options(options: Json) -> Json:
    for name in options:
        raise BadInput(f"This game has no option {brief(name)}.")
    return {}


@dataclass(frozen=True, eq=False)
class Rules:
    """Complete in itself: nothing that has these rules needs to ask which edition they are."""

    id: str
    title: str
    players: range
    edition: int
    actions: ActionTable[Any]
    start: Callable[[Setup, Json | None], Position[Any]]
    """The first position, given what the ``opening`` search found."""
    sample: Callable[[Any, str], Position[Any]]
    """A position that agrees with a view, its hidden facts and future chance drawn from a seed."""
    tell: Callable[[Any, Viewer], TypedJson | None]
    """A note from ``Position.notes`` as an event, or None if the viewer may not know of it.

    An event has a ``type`` and a ``text``, in which ``{0}`` stands for the name of seat 0.
    """
    draw: Callable[[Any], str]
    """A view as text, for terminals."""
    progress: Callable[[Any], str]
    """How far a position has come, in a word or two that anyone may see: "Night 4"."""
    bots: Mapping[str, Callable[[str], Bot[Any]]]
    """For each level, a maker that takes a seed."""
    previews: Callable[[Any], TypedJson]
    """What the screen shows the acting seat before a click. It may use only what that seat can see."""
    lessons: tuple[Lesson, ...]
    read_options: Callable[[Json], Json] = _no_options
    """The options in their stored form. Raises BadInput."""
    opening: Callable[[Setup], Search] | None = None
    """The search that must run before the first position, if there is one."""
    catalogue: Callable[[], TypedJson] = dict
    """The fixed figures and texts, which views name only by id."""
    episode_options: Json = field(default_factory=dict)
    """The options of a game in the arena or an environment, which must end and offer no help."""
    analysis: Analysis[Any, Any] | None = None
    """A match game's estimate of who is winning, and its words for a turn."""
    bot_plays_on: bool = False
    """A resigned seat goes to a bot, and the game goes on."""
    hides_actions: bool = False
    """Nobody may count the actions that they were not told of, so at a table each has their own version.

    An action with no event for a viewer must then leave that viewer's view as it was.
    """

    def setup(self, seed: object = None, players: object = None, options: Json | None = None) -> Setup:
        """Check a request for a new game. It may start from a ``lesson``, or from an ``origin``."""
        if players is None:
            players = self.players[0]
        if type(players) is not int or players not in self.players:
            low, high = self.players[0], self.players[-1]
            count = str(low) if low == high else f"{low} to {high}"
            raise BadInput(
                f"{self.title} is for {count} player{'s' * (high > 1)}, not {brief(players)}.",
                "wrong_player_count",
            )
        options = options or {}
        if options.keys() == {"lesson"}:
            lesson = self.lesson(options["lesson"])
            players, options = lesson.start().players, {"lesson": lesson.name}
        elif options.keys() == {"origin"}:
            options = {"origin": self._read_origin(options["origin"], players)}
        else:
            options = self.read_options(options)
        return Setup(read_seed(seed), players, self.edition, options)

    def lesson(self, name: object) -> Lesson:
        for lesson in self.lessons:
            if lesson.name == name:
                return lesson
        raise BadInput(f"{self.title} has no lesson {brief(name)}.", "no_such_lesson")

    def opening_search(self, setup: Setup) -> Search | None:
        return None if self.opening is None or "lesson" in setup.options else self.opening(setup)

    def first_position(self, setup: Setup, search_result: Json | None) -> Position[Any]:
        *_, position = self.lead_up(setup, search_result)
        return position

    def lead_up(self, setup: Setup, search_result: Json | None) -> Iterator[Position[Any]]:
        """Ends with the first position. An origin's come first, and a caller may pause between them."""
        if "lesson" in setup.options:
            yield self.lesson(setup.options["lesson"]).start()
        elif origin := setup.options.get("origin"):
            for position in self.lead_up(self.setup(origin["seed"], setup.players, origin["options"]), None):
                yield position
            yield from play_origin(position, map(self.actions.read, origin["actions"]))
            # All that the origin's seat could see stays. The rest comes from the new game's seed.
            yield self.sample(position.view(origin["seat"]), setup.seed)
        else:
            yield self.start(setup, search_result)

    def bot(self, level: object, seed: object = None) -> Bot[Any]:
        if not isinstance(level, str) or level not in self.bots:
            raise BadInput(
                f"There is no bot level {brief(level)}. The levels are: {', '.join(self.bots)}.",
                "no_such_level",
            )
        return self.bots[level](read_seed(seed))

    def _read_origin(self, given: Any, players: int) -> Json:
        """In its stored form. Raises BadInput."""
        if players == 1:
            raise BadInput(f"{self.title} cannot be played on from an earlier game.", "not_a_match")
        check_origin(given, players)
        earlier = self.setup(given["seed"], players, given["options"])
        if earlier.players != players:
            raise BadInput(f"The earlier game was for {earlier.players} players, not {players}.")
        moves = [dict(self.actions.read(action).fields) for action in given["actions"]]
        return {"seed": earlier.seed, "options": earlier.options, "actions": moves, "seat": given["seat"]}
