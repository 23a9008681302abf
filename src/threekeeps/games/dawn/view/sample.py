"""A run that agrees with a view."""

from dataclasses import replace

from threekeeps.games.dawn import wire
from threekeeps.games.dawn.dealing.dealer import Source
from threekeeps.games.dawn.night.creatures import LETTERS
from threekeeps.games.dawn.night.puzzle import read_bank, read_pieces, read_puzzle
from threekeeps.games.dawn.night.simulation import Breach
from threekeeps.games.dawn.night.yard import TILE_NAMED
from threekeeps.games.dawn.rules.editions import Edition
from threekeeps.games.dawn.rules.notes import Fall, Night, Tally
from threekeeps.games.dawn.rules.options import Options
from threekeeps.games.dawn.view.view import ViewableRun


def sample(edition: Edition, view: wire.View, seed: str) -> ViewableRun:
    """The run that a view shows, with later nights dealt from ``seed``. It knows no plan for tonight."""
    tiles = {TILE_NAMED[piece["at"]]: piece for piece in view["yard"]}
    placed = {tile: piece["kind"] for tile, piece in tiles.items() if piece["tonight"]}
    night = Night(
        view["night"],
        read_puzzle(view["puzzle"]).lifting(placed),
        {
            tile: piece["nights_left"]
            for tile, piece in tiles.items()
            if piece["nights_left"] and not piece["tonight"]
        },
        read_bank(view["new_pieces"]),
        {TILE_NAMED[piece["at"]]: piece["kind"] for piece in view["sent_back"]},
        None,
        new_traits=tuple(view.get("new_traits", ())),
    )
    options = replace(Options(**view["options"]), practice=view["practice"])
    run = ViewableRun(edition, Source(seed), options, night)
    run.notes = []
    run.lay(placed)
    run.hinted = frozenset(tile for tile, piece in tiles.items() if piece["hinted"])
    run.hints, run.hints_tonight = view["hints"], view["hints_tonight"]
    run.actions_tonight = view["actions_tonight"]
    run.tries, run.met = view.get("tries", 0), tuple(view.get("met", ()))
    if answer := view.get("answer"):
        run.answer = read_pieces(answer["plan"])
    tallies = view.get("tallies") or view["history"] or ([view["last_night"]] if view["last_night"] else [])
    run.history = tuple(Tally(**tally) for tally in tallies)
    if fall := view["fall"]:
        plan = None if fall["plan"] is None else read_pieces(fall["plan"])
        run.fall = Fall(night.number, Breach(fall["turn"], LETTERS.index(fall["by"])), night.faced, plan)
    if view["ended"]:
        run.end(view["ended"])
    return run
