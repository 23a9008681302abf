"""Measure how long King's Keep's screen makes a person wait, and how many choices it asks of them.

python -m benchmarks.kingskeep_pace [--games N] [--players N] [--edition N]

A `normal` bot stands in for the person, and takes the one-click march whenever it may win.
The real screen animates every move in Chromium, on a simulated clock, so the machine's speed does not count.
"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import threekeeps
from tests.browser.conftest import QUIET, find_chromium
from tests.server.support import running
from threekeeps.core.records import to_json
from threekeeps.games import rules_of

# Gives the milliseconds for which each move keeps the player waiting.
ANIMATE = """async (json) => {
  const { catalogue, moves } = JSON.parse(json);
  const { loadStyles } = await import("/static/shell/dom.js");
  const { mount } = await import("/static/games/kingskeep/screen.js");
  await loadStyles("/static/games/kingskeep/screen.css");
  const root = document.createElement("div");
  root.className = "stage kingskeep";
  Object.assign(root.style, { height: "676px", visibility: "hidden" });
  document.body.replaceChildren(root);
  let now = 0;
  const timers = [];
  const pause = (ms) => new Promise((ring) => timers.push({ at: now + ms, ring }));
  const animate = (_, __, { duration, delay = 0 }) => pause(duration + delay);
  const quiet = () => {};
  const host = { catalogue, pause, animate, name: String, words: String, sound: quiet, announce: quiet };
  const screen = mount(root, { ...host, isYou: (seat) => seat === 0 });
  const waits = [];
  for (const [version, { view, events }] of moves.entries()) {
    const table = { version, view, events: [], legal_actions: [], previews: null };
    screen.show(table);
    const began = now;
    let playing = true;
    const played = screen.play(events, table).finally(() => (playing = false));
    while (await scheduler.postTask(() => playing)) {
      const next = timers.sort((a, b) => a.at - b.at).shift();
      now = next.at;
      next.ring();
    }
    await played;
    waits.push(now - began);
  }
  return waits;
}"""


def one_press(previews, action):
    """The actions that the person's next press sends."""
    sure = [
        march["actions"]
        for march in previews["marches"]
        if march["price"]["verdict"] == "win" and march["price"]["king"]["verdict"] != "lose"
    ]
    return next((actions for actions in sure if actions[0] == action), [action])


def play(seed, players, edition):
    """A game's moves as seat 0 sees them, and how often it chose in each phase."""
    rules = rules_of("kingskeep", edition)
    game = threekeeps.new("kingskeep", seed, players=players, edition=edition)
    bots = [threekeeps.bot("kingskeep", "normal", seed * players + seat) for seat in range(players)]
    moves, choices = [], Counter()
    while not game.result:
        seat = game.to_act
        actions = [to_json(bots[seat].choose(game.view(seat), game.legal_actions()))]
        if seat == 0:
            choices[game.view(0)["phase"]] += 1
            actions = one_press(rules.previews(game.position), actions[0])
        for action in actions:
            view = game.view(0)
            game.apply(action)
            moves.append({"seat": seat, "view": view, "events": game.tell(game.notes, 0)})
    return moves, choices


def measure(page, seed, players, edition):
    moves, choices = play(seed, players, edition)
    catalogue = rules_of("kingskeep", edition).catalogue()
    waits = page.evaluate(ANIMATE, json.dumps({"catalogue": catalogue, "moves": moves}))
    by_bots = [(move, wait) for move, wait in zip(moves, waits, strict=True) if move["seat"] != 0]
    bot_turns = sum(
        move["view"]["phase"] in ("turn", "challenge") and not keeps_action(move) for move, _ in by_bots
    )
    turn_choices = choices["turn"] + choices["challenge"]
    return {
        "Rounds": moves[-1]["view"]["round"],
        "Choices as a turn begins": turn_choices,
        "Other choices": choices.total() - turn_choices,
        "Seconds of animation": sum(waits) / 1000,
        "Seconds for a bot's turn": sum(wait for _, wait in by_bots) / 1000 / bot_turns,
    }


def keeps_action(move):
    """Whether a move left the turn's one action still to be taken."""
    return move["events"][0]["type"] in ("open_chest", "clear_group", "draw_card")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in (("games", 10), ("players", 2), ("edition", 2)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder) / "keeps.db") as address,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET).new_page()
        page.goto(f"{address}/healthz")
        games = [measure(page, seed, options.players, options.edition) for seed in range(options.games)]
    print("| In one game | Median | Least | Most |\n|---|---|---|---|")
    for name in games[0]:
        figures = [game[name] for game in games]
        print(f"| {name} | {median(figures):.3g} | {min(figures):.3g} | {max(figures):.3g} |")


if __name__ == "__main__":
    main()
