"""A browser keeps one jar of cookies for a host, whatever the port."""

import httpx
import pytest

from tests.server.support import Visitor, running


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    with running(tmp_path_factory.mktemp("other") / "games.db") as url:
        yield url


@pytest.fixture
def browser():
    with httpx.Client(trust_env=False, verify=False, timeout=120) as client:
        yield client


def names(browser, *bases):
    return [browser.get(f"{base}/api/me").json()["name"] for base in bases]


def test_a_second_store_on_the_host_leaves_the_firsts_cookie_alone(base, other, browser):
    token = browser.post(f"{base}/api/players", json={"name": "Ada"}).json()["token"]
    assert names(browser, other) == [None]
    browser.post(f"{other}/api/players", json={"name": "Ben"})
    assert names(browser, base, other, base) == ["Ada", "Ben", "Ada"]
    code = Visitor(other, "Cy").post("/api/me/code")["code"]
    browser.post(f"{other}/api/players/code", json={"code": code})
    assert names(browser, base, other) == ["Ada", "Cy"]
    assert len(browser.cookies) == 2 and browser.cookies["threekeeps"] == token


def test_the_released_cookie_signs_in_wherever_it_stands_among_others(ada, base):
    for cookie in f"threekeeps={ada.token}", f"threekeeps-2=foreign; threekeeps={ada.token}; a=b":
        me = Visitor(base).send("GET", "/api/me", headers={"Cookie": cookie})
        assert me.json() == {"name": "Ada"} and me.headers["set-cookie"].startswith(
            f"threekeeps={ada.token};"
        )


@pytest.mark.parametrize(("cookie", "code"), [("a=b", "no_player"), ("threekeeps=foreign", "unknown_token")])
def test_a_page_can_tell_a_blocked_cookie_from_an_unknown_one(base, cookie, code):
    assert Visitor(base).ask("POST", "/api/me/code", status=401, headers={"Cookie": cookie}).code == code
