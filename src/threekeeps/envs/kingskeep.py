"""King's Keep's observation. Where there is a row for each player, the viewer's comes first."""

from collections import Counter
from collections.abc import Iterable, Mapping

from threekeeps.core.position import Json
from threekeeps.core.rules import Setup
from threekeeps.envs.encoder import Encoder, Numbers, Parts
from threekeeps.games import rules_of
from threekeeps.games.kingskeep.rules.board import NAMES, RING_NAMES, RING_SIZE, SPACE_NAMED

PHASES = (
    *("turn", "gift", "entry", "battle", "victory", "march", "retreat"),
    *("return", "lift", "place", "challenge", "over"),
)
PLANES = ("seniors", "apprentices", "army", "path", "lifted")
PILES = ("discard", "unseen", "known")
TABLE_PILES = ("hand", "played", "army", "unseen", "under", "death")
THRONE_FIGURES = ("per_player", "per_challenger", "garrison")

# What a value of 1 stands for.
COPIES = 16
AMOUNT = 128


class KingsKeepEncoder(Encoder):
    def __init__(self, setup: Setup) -> None:
        catalogue = rules_of("kingskeep", setup.edition).catalogue()
        self._figures = figures = catalogue["figures"]
        self._cards, self._kings, self._treasures, self._guard_cards = (
            {name: place for place, name in enumerate(catalogue[kind])}
            for kind in ("cards", "kings", "treasures", "guard_cards")
        )
        super().__init__(
            {
                "board": (len(PLANES), len(RING_NAMES), RING_SIZE),
                "players": (setup.players, 9),
                "player_cards": (setup.players, len(PILES), len(self._cards)),
                "kings": (setup.players + 2, len(self._kings)),
                "cards": (len(TABLE_PILES), len(self._cards)),
                "group": (figures["group"], len(self._cards)),
                "treasures_used": (len(self._treasures),),
                "guard_cards": (2, len(self._guard_cards)),
                "phase": (len(PHASES),),
                "state": (6,),
                "attack": (4,),
                "roll": (10,),
                **({"throne": (2,)} if any(figures[name] for name in THRONE_FIGURES) else {}),
                **({"march": (3,)} if figures["sidesteps"] is not None else {}),
                **({"lookout": (10,)} if figures["lookout"] else {}),
            }
        )

    def fill(self, parts: Parts, view: Json) -> None:
        self._fill_players(parts, view)
        self._fill_cards(parts, view)
        _fill_board(parts["board"], view)
        throne, figures = view["throne"], self._figures
        _mark(parts["kings"][-2], self._kings, throne["king"])
        _mark(parts["kings"][-1], self._kings, view["old_king"])
        parts["phase"][PHASES.index(view["phase"])] = 1
        parts["state"][:] = (
            view["round"] / figures["last_round"],
            throne["face_up"],
            throne["weakness"] / figures["most_weakness"],
            view["bonus"] / AMOUNT,
            view["moves_left"] / figures["ruler_moves"],
            view["extra_cards"] / figures["extra_cards"],
        )
        if "throne" in parts:
            parts["throne"][:] = throne["retinue"] / AMOUNT, throne["garrison"] / AMOUNT
        if view.get("lookout") is not None:
            parts["lookout"][view["lookout"]] = 1
        if attack := view["attack"]:
            counts = (attack[name] / COPIES for name in ("wins", "rerolls", "shots"))
            parts["attack"][:] = attack["strength"] / AMOUNT, *counts
            parts["roll"][attack["roll"]] = 1
            if "march" in parts:
                left = (attack[name] / COPIES for name in ("volleys", "sidesteps"))
                parts["march"][:] = attack["full_strength"] / AMOUNT, *left

    def _fill_players(self, parts: Parts, view: Json) -> None:
        players = view["players"]
        for row in range(len(players)):
            seat = (view["seat"] + row) % len(players)
            player = players[seat]
            parts["players"][row] = (
                player["wealth"] / AMOUNT,
                player["hand_count"] / COPIES,
                player["deck_count"] / AMOUNT,
                player["out"],
                player["fought"],
                seat == view["to_act"],
                seat == view["token"],
                seat == view["throne"]["ruler"],
                seat in view["challengers"],
            )
            for counts, pile in zip(parts["player_cards"][row], PILES, strict=True):
                _count(counts, self._cards, player[pile])
            _mark(parts["kings"][row], self._kings, player["king"])

    def _fill_cards(self, parts: Parts, view: Json) -> None:
        piles = {
            "hand": view["players"][view["seat"]]["hand"],
            "army": view["attack"]["army"] if view["attack"] else (),
            **{name: view[name] for name in ("played", "death")},
            **view["pile"],
        }
        for counts, name in zip(parts["cards"], TABLE_PILES, strict=True):
            _count(counts, self._cards, piles[name])
        for slot, card in enumerate(view["group"]):
            _mark(parts["group"][slot], self._cards, card)
        _count(parts["treasures_used"], self._treasures, view["treasures"]["used"])
        _count(parts["guard_cards"][0], self._guard_cards, view["guard_cards"]["used"])
        _mark(parts["guard_cards"][1], self._guard_cards, view["guard_card"])


def _fill_board(board: Numbers, view: Json) -> None:
    path = view["attack"]["path"] if view["attack"] else []
    lifted = [view["lifted"]] if view["lifted"] else []
    marked = (view["seniors"], view["apprentices"], path[-1:], path, lifted)
    for plane, spaces in zip(board.reshape(len(PLANES), len(NAMES)), marked, strict=True):
        plane[[SPACE_NAMED[space] for space in spaces]] = 1


def _count(counts: Numbers, places: Mapping[str, int], pile: Iterable[str]) -> None:
    """A pile is a list or a tally."""
    for name, copies in Counter(pile).items():
        counts[places[name]] = copies / COPIES


def _mark(marks: Numbers, places: Mapping[str, int], name: str | None) -> None:
    if name is not None:
        marks[places[name]] = 1


ENCODER = KingsKeepEncoder
