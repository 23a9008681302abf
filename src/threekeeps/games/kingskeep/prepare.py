"""First positions: the real set-up, and prepared ones for lessons and tests."""

from collections.abc import Iterable, Sequence

from threekeeps.core.chance import Chance
from threekeeps.core.position import Json
from threekeeps.core.rules import Setup
from threekeeps.games.kingskeep.rules.board import mask_named
from threekeeps.games.kingskeep.rules.edition import Edition, every_copy
from threekeeps.games.kingskeep.rules.endgame import crown, next_challenge
from threekeeps.games.kingskeep.rules.rounds import begin_turn
from threekeeps.games.kingskeep.rules.state import Player, Stack, without
from threekeeps.games.kingskeep.view.position import KeepPosition

BySeat = Sequence[Sequence[str] | None]


def start(edition: Edition, setup: Setup, search_result: Json | None = None) -> KeepPosition:
    return prepare(setup.players, seed=setup.seed, edition=edition)


def prepare(
    players: int = 2,
    *,
    edition: Edition,
    seed: str = "prepared",
    hands: BySeat = (),
    decks: BySeat = (),
    discards: BySeat = (),
    wealth: Sequence[int] = (),
    kings: Sequence[str] = (),
    old_king: str | None = None,
    weakness: int = 0,
    face_up: bool = False,
    group: Sequence[str] | None = None,
    pile: Sequence[str] | None = None,
    treasures: Sequence[str] = (),
    guard_cards: Sequence[str] = (),
    seniors: Iterable[str] | None = None,
    apprentices: Iterable[str] | None = None,
    rolls: Sequence[int] = (),
    round: int = 1,
    token: int = 0,
    to_act: int | None = None,
    ruler: int | None = None,
) -> KeepPosition:
    """A turn that has just begun, so its Miners have yielded. What is not given is as at set-up.

    Lists by seat may stop short, and piles are given top card first. ``treasures`` and ``guard_cards`` are
    the top of their piles, and ``rolls`` the next rolls of the die. With a ``ruler``, the turn is the
    first challenge.
    """
    figures, chance = edition.figures, Chance(seed, "kingskeep")
    spare_kings = chance.shuffled(without(list(edition.kings), [*kings, old_king or ""]))
    seats = []
    for seat in range(players):
        cards = chance.shuffled(figures.first_deck)
        player = Player(
            king=kings[seat] if seat < len(kings) else spare_kings.pop(),
            wealth=wealth[seat] if seat < len(wealth) else figures.first_wealth,
            deck=_given(decks, seat, cards[figures.hand :])[::-1],
            hand=_given(hands, seat, cards[: figures.hand]),
            discard=_given(discards, seat, []),
        )
        seats.append(player)
    position = KeepPosition(edition, chance, seats, old_king or spare_kings.pop())

    stock = chance.shuffled(without(every_copy(edition.cards), group or ()))
    position.group = [stock.pop() for _ in range(figures.group)] if group is None else list(group)
    position.pile = stock if pile is None else list(pile)[::-1]
    position.treasures = _stack(every_copy(edition.treasures), treasures, chance)
    position.guard_cards = _stack(every_copy(edition.guard_cards), guard_cards, chance)
    if seniors is not None:
        position.seniors = mask_named(seniors)
    if apprentices is not None:
        position.apprentices = mask_named(apprentices)
    position.loaded_rolls, position.round, position.token = tuple(rolls), round, token

    if ruler is None:
        position.notes.append(("round", token, round))
        begin_turn(position, token if to_act is None else to_act)
    else:
        position.seat = ruler
        crown(position)
        position.moves_left = 0
        next_challenge(position)
    position.weakness, position.face_up = weakness, face_up
    return position


def _given(by_seat: BySeat, seat: int, usual: list[str]) -> list[str]:
    cards = by_seat[seat] if seat < len(by_seat) else None
    return usual if cards is None else list(cards)


def _stack(cards: list[str], top: Sequence[str], chance: Chance) -> Stack:
    return Stack((*chance.shuffled(without(cards, top)), *reversed(top)))
