"""Plant one bad blunder in games between ``hard`` bots, and count how often the review names that turn.

What makes a blunder bad is measured in land, thrones and cards, never by the estimate that the review uses.
That only keeps blunders out of games that are already decided.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import mean, median

import threekeeps
from threekeeps import Action, Game
from threekeeps.core.chance import Chance
from threekeeps.core.review.reviewing import begin_review
from threekeeps.core.turns import turn_of

Blunder = Callable[[Game, Chance], list[Action] | None]
"""A whole turn for the acting seat, or None if this turn offers no such blunder."""

CASTLE = 1000
LEAST_LAND = 12
LEAST_STRENGTH = 13


def play_turn(game: Game, choose: Callable[[Game], Action]) -> list[Action]:
    turn, actions = turn_of(game.rules, game.position), []
    while not game.result and turn_of(game.rules, game.position) == turn:
        actions.append(choose(game))
        game.apply(actions[-1])
    return actions


def by(level: str, game: Game, chance: Chance) -> Callable[[Game], Action]:
    bot = game.rules.bot(level, chance.below(1 << 32))
    return lambda now: bot.choose(now.view(now.to_act), now.legal_actions())


def lead_after(
    game: Game, level: str, chance: Chance, first: Sequence[Action] = ()
) -> tuple[int, list[Action]]:
    """The mover's lead in land once its turn is answered, and that turn. It plays ``first`` while it can."""
    after, seat, waiting, bot = game.copy(), game.to_act, list(first), by(level, game, chance)
    actions = play_turn(
        after, lambda now: waiting.pop(0) if waiting and waiting[0] in now.legal_actions() else bot(now)
    )
    play_turn(after, by("normal", game, chance))
    if after.result and after.result.reason == "castle":
        return (CASTLE if seat in after.result.winners else -CASTLE), actions
    lands = [holding["land"] for holding in after.view(seat)["holdings"]]
    return lands[seat] - lands[1 - seat], actions


def land_left_open(game: Game, chance: Chance) -> list[Action] | None:
    """A random turn that, once answered, leaves 12 cells less lead than a sound one, or loses the castle."""
    sound, _ = lead_after(game, "normal", chance)
    lead, actions = min((lead_after(game, "random", chance) for _ in range(4)), key=lambda it: it[0])
    return actions if sound - lead >= LEAST_LAND else None


def land_plainly_left_open(game: Game, chance: Chance) -> list[Action] | None:
    """The same, if it is as bad in 5 of 6 worlds drawn from the mover's view, and so is not bad luck."""
    actions, spared = land_left_open(game, chance), 0
    for _ in range(6 if actions else 0):
        world = threekeeps.sample(game.view(game.to_act), chance.below(1 << 32))
        sound, lead = (lead_after(world, "normal", chance, first)[0] for first in ((), actions))
        spared += sound - lead < LEAST_LAND
        if spared > 1:
            return None
    return actions


def throne_passed_up(game: Game, chance: Chance) -> list[Action] | None:
    """Passing, when an attack would win the whole game in at least 7 of 8 worlds."""
    legal = {action.type: action for action in game.legal_actions()}
    idle, seat, lost = legal.get("pass") or legal.get("decline"), game.to_act, 0
    if not idle or "attack" not in legal:
        return None
    for _ in range(8):
        world = threekeeps.sample(game.view(seat), chance.below(1 << 32))
        world.apply(legal["attack"])
        while not world.result and (world.to_act == seat or world.view(None)["throne"]["ruler"] is not None):
            play_turn(world, by("normal", world, chance))
        lost += not (world.result and seat in world.result.winners)
        if lost > 1:
            return None
    return [idle]


def best_card_thrown_away(game: Game, chance: Chance) -> list[Action] | None:
    """Committing the deck's strongest card, if it has a strength of 13 or more."""
    state = game.position
    card = max(state.owned(game.to_act), key=state.edition.strengths.get)
    commits = [it for it in game.legal_actions() if it.type == "commit" and it["card"] == card]
    return commits[:1] if commits and state.edition.strengths[card] >= LEAST_STRENGTH else None


BLUNDERS: dict[str, list[Blunder]] = {
    "holdings": [land_left_open, land_plainly_left_open],
    "kingskeep": [best_card_thrown_away, throne_passed_up],
}


def planted(name: str, edition: int, seed: str, blunder: Blunder) -> tuple[Game, range] | None:
    """A finished game and the steps of its blunder, or None if no turn offered one."""
    game, chance = threekeeps.new(name, seed, edition=edition), Chance(seed, "blunder")
    steps, step, turns, patience = None, 0, 0, 4 + chance.below(8)
    while (seat := game.to_act) is not None:
        turns += 1
        due = steps is None and turns > patience and threekeeps.chances(game.view(seat))[seat] > 0.25
        if due and (actions := blunder(game, chance)):
            for action in actions:
                game.apply(action)
            steps = range(step, step + len(actions))
        else:
            actions = play_turn(game, by("hard", game, chance))
        step += len(actions)
    return (game, steps) if steps else None


def measure(name: str, edition: int, blunder: Blunder, games: int, seed: str) -> None:
    named, first, graphs, wholes, longest, number = 0, 0, [], [], 0.0, 0
    won = 0
    while len(graphs) < games:
        number += 1
        if not (found := planted(name, edition, f"{seed}-{number}", blunder)):
            continue
        game, steps = found
        won += (
            threekeeps.load(game.record() | {"actions": game.record()["actions"][: steps[0]]}).to_act
            in game.result.winners
        )
        times = [time.process_time()]
        reviewing = begin_review(game)
        times.append(time.process_time())
        while not reviewing.done:
            reviewing = reviewing.advanced()
            times.append(time.process_time())
        graphs.append(times[1] - times[0])
        wholes.append(times[-1] - times[0])
        longest = max(longest, *(after - before for before, after in pairwise(times)))
        points = sorted(reviewing.review()["turning_points"], key=lambda point: -point["cost"])
        hits = [point["step"] in steps for point in points]
        named, first = named + any(hits), first + any(hits[:1])
    print(
        f"{name} {edition}, {blunder.__name__}: named in {named} of {games} games, and costliest in {first}. "
        f"The blunderer still won {won}. "
        f"CPU seconds: graph {median(graphs):.2f} (most {max(graphs):.2f}), "
        f"whole review {mean(wholes):.1f} (most {max(wholes):.1f}), longest job {longest:.1f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=list(BLUNDERS), action="append")
    parser.add_argument("--edition", type=int, default=2)
    parser.add_argument("--games", type=int, default=30, help="for each kind of blunder")
    parser.add_argument("--seed", default="blunders")
    options = parser.parse_args()
    for name in options.game or BLUNDERS:
        for blunder in BLUNDERS[name]:
            measure(name, options.edition, blunder, options.games, options.seed)


if __name__ == "__main__":
    main()
