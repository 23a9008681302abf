"""Each game opens and plays a few moves in Firefox and in WebKit, by a real mouse and real keys."""

import json

import pytest

from tests.browser import engines
from tests.browser.support import SEEDS, SETTLED
from tests.server.support import until
from threekeeps.games import GAMES

ENTER = "\ue007"
MOVES = 3
WATCH = """(() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    window.sent = 0;
    const real = fetch;
    window.fetch = async (path, options) => {
        const response = await real(path, options);
        sent += response.ok && path.includes("/actions");
        return response;
    };
})()"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as browser:
        yield browser


def wait_until(engine, expression):
    waiting = f"""new Promise((done) => {{
        const look = () => ({expression}) ? done(true) : setTimeout(look, 30);
        look();
    }})"""
    engine.evaluate(waiting)


def wait_for(engine, selector):
    wait_until(engine, f"document.querySelector({json.dumps(selector)})")


def click(engine, name, within="body"):
    find = f"""[...document.querySelectorAll({json.dumps(f"{within} button")})]
        .find((each) => (each.ariaLabel || each.textContent).trim().startsWith({json.dumps(name)}))"""
    wait_until(engine, find)
    wait_for(engine, SETTLED)
    x, y = engine.evaluate(
        f"""(() => {{
            const button = {find};
            button.scrollIntoView({{block: "nearest"}});
            const box = button.getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        }})()"""
    )
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": half, "button": 0} for half in ("pointerDown", "pointerUp")]
    engine.perform({"type": "pointer", "id": "mouse", "actions": steps})


def strike(engine, key):
    wait_for(engine, SETTLED)
    engine.perform(
        {
            "type": "key",
            "id": "keys",
            "actions": [{"type": half, "value": key} for half in ("keyDown", "keyUp")],
        }
    )
    wait_for(engine, SETTLED)


def play_a_suggestion(engine):
    wait_for(engine, f"{SETTLED} #status[data-tone=yours]")
    before = engine.evaluate("sent")
    strike(engine, "h")
    for _ in range(4):
        strike(engine, ENTER)
        if engine.evaluate("sent") > before:
            return
    pytest.fail("Enter did not make the suggested move")


def hold_a_night(engine):
    for _ in range(MOVES):
        click(engine, "Hint")
    click(engine, "Hold the night")
    wait_for(engine, SETTLED)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_started_from_home_and_played(engine, server, game):
    SEEDS.next = "engines"
    engine.open(server)
    card = f"[data-game={game}]"
    wait_for(engine, f"{SETTLED} {card}")
    solo = "Play a bot" not in engine.evaluate(f"document.querySelector('{card}').textContent")
    click(engine, "Endless" if solo else "Play a bot", card)
    click(engine, "Start", "dialog")
    until(lambda: "/t/" in engine.address())
    wait_for(engine, f"{SETTLED} .stage")
    engine.evaluate(WATCH)
    if solo:
        hold_a_night(engine)
    else:
        for _ in range(MOVES):
            play_a_suggestion(engine)
    assert engine.evaluate("sent") >= MOVES
    assert engine.evaluate("faults") == []
    assert engine.evaluate("document.documentElement.scrollWidth <= innerWidth")
