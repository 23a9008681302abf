import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.support import Visitor, hear

NAME = {"name": "Ada"}


def test_the_cookie_signs_a_browser_in_and_scripts_cannot_read_it(base):
    browser = Visitor(base)
    answer = browser.send("POST", "/api/players", NAME, {"Origin": base})
    cookie, *attributes = answer.headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax", "Path=/"} <= set(attributes) and "Secure" not in attributes
    me = browser.send("GET", "/api/me", headers={"Cookie": cookie})
    assert me.json() == NAME and me.headers["set-cookie"].startswith(cookie)
    assert me.headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    "proxied",
    [
        {"Host": "keeps.example", "X-Forwarded-Proto": "https"},
        {"Host": "keeps.example:443"},
        {"X-Forwarded-Host": "keeps.example"},
    ],
)
def test_behind_a_tls_proxy_writes_pass_and_the_cookie_is_secure(base, proxied):
    answer = Visitor(base).send("POST", "/api/players", NAME, {"Origin": "https://keeps.example", **proxied})
    assert answer.status_code == 200 and "; Secure" in answer.headers["set-cookie"]


@pytest.mark.parametrize(
    "origin", ["http://other.example", "null", "http://127.0.0.1:1", "http://", "{base}.other.example"]
)
def test_another_sites_writes_and_sockets_are_refused(ada, base, origin):
    table, origin = ada.start("holdings", "me", "me"), origin.format(base=base)
    for method, route in ("POST", "/resign"), ("DELETE", ""):
        assert (
            ada.ask(method, f"/api/tables/{table['id']}{route}", status=403, headers={"Origin": origin}).code
            == "other_site"
        )
    with pytest.raises(InvalidStatus) as refused, ada.follow(table, origin=origin):
        pass
    assert refused.value.response.status_code == 403
    with ada.follow(table, origin=base) as socket:
        assert hear(socket)["result"] is None


def test_a_browser_that_hides_its_origin_is_still_refused(ada):
    assert (
        ada.ask("POST", "/api/me/code", status=403, headers={"Sec-Fetch-Site": "cross-site"}).code
        == "other_site"
    )


@pytest.mark.parametrize("path", ["/", "/static/shell/main.js", "/api/games", "/nowhere"])
def test_every_answer_has_the_strict_policy(ada, path):
    headers = ada.send("GET", path).headers
    policy = headers["content-security-policy"]
    assert (
        policy.startswith("default-src 'self';")
        and "frame-ancestors 'none'" in policy
        and "unsafe" not in policy
    )
    assert headers["x-content-type-options"] == "nosniff"


def padded(size):
    return json.dumps(NAME).encode().ljust(size)


def test_a_body_may_be_64_kb_and_no_more_however_it_is_sent(ada):
    ada.ask("POST", "/api/players", content=padded(65536))
    assert ada.ask("POST", "/api/players", status=413, content=padded(65537)).code == "too_large"
    assert ada.ask("POST", "/api/players", status=413, content=iter([padded(40_000)] * 2)).code == "too_large"


def test_a_record_has_its_own_limit(ada):
    assert ada.ask("POST", "/api/records", status=422, content=padded(2 * 2**20)).code == "bad_record"
    assert ada.ask("POST", "/api/records", status=413, content=padded(2 * 2**20 + 1)).code == "too_large"


@pytest.mark.parametrize(("depth", "status"), [(20, 200), (21, 422), (30_000, 422)])
def test_json_may_nest_only_so_deep(ada, depth, status):
    body = '{"name": "[[[[", "more": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"
    answer = ada.ask("POST", "/api/players", status=status, content=body)
    assert status == 200 or answer.code == "too_deep"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "bad_body"),
        (b"[]", "bad_body"),
        (b"{'version': 0}", "not_json"),
        (b"\xff\xfe", "not_json"),
        (b'{"version": NaN}', "not_json"),
        (b'{"version": "\\ud800"}', "not_json"),
        (b'{"action": {}}', "missing_field"),
        (b'{"version": "0", "action": {}}', "bad_field"),
        (b'{"version": false, "action": {}}', "bad_field"),
    ],
)
@pytest.mark.parametrize("route", ["actions", "undo"])
def test_a_faulty_body_is_explained(ada, route, body, code):
    assert ada.ask("POST", f"/api/tables/{'0' * 32}/{route}", status=422, content=body).code == code


def test_json_is_read_whatever_it_is_labelled(ada):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert (
        ada.ask("POST", "/api/players", headers=form, content=b'\xef\xbb\xbf{"name": "Ada"}')["name"] == "Ada"
    )


@pytest.mark.parametrize("query", [{"since": -1}, {"since": "x"}, {"seat": "x"}, {"previews": "maybe"}])
def test_a_faulty_query_is_explained(ada, query):
    assert next(iter(query)) in ada.look(ada.start("holdings", "me", "me"), status=422, **query)
