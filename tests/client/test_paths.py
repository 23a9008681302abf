"""The client also runs from any folder of a static host, so only shell/paths.js may make an address."""

import re
from pathlib import Path

import pytest

WEB = Path(__file__).parents[2] / "src" / "threekeeps" / "web"
QUOTE = "[\"'`]"
# The two last take the end of a table's API route, such as "/undo".
TAKES_A_PATH = ("link", "fullLink", "go", "redirect", "showAddress", "send", "#path")
ALLOWED = re.compile(rf"(?:{'|'.join(TAKES_A_PATH)})\(\s*{QUOTE}|currentPath\(\) [!=]== {QUOTE}")
STRAY = re.compile(
    rf"""
    (?<![\w}}]){QUOTE}/(?!api/)(?:[a-z?\#]|\$\{{)
    | \b(?:href|src)(?::|\ =)\ {QUOTE}(?!\#|https://|data:)
    | \blocation\.(?:assign|replace|origin|pathname|href\ =)
    | \bhistory\.(?:push|replace)State
    | url\({QUOTE}?/
    """,
    re.VERBOSE,
)


def strays(text):
    code = re.sub(r"/\*\*.*?\*/|^\s*//[^\n]*", "", text, flags=re.DOTALL | re.MULTILINE)
    return [line.strip() for line in ALLOWED.sub("(", code).splitlines() if STRAY.search(line)]


def test_every_address_goes_through_paths():
    files = [file for file in WEB.rglob("*") if file.suffix in (".js", ".css") and file.name != "paths.js"]
    found = {str(file.relative_to(WEB)): strays(file.read_text(encoding="utf-8")) for file in files}
    assert {name: lines for name, lines in found.items() if lines} == {}


@pytest.mark.parametrize(
    "line",
    [
        'h("a", { href: "/" })',
        "const href = `/t/${id}`;",
        "const href = `/${game}/${name}`;",
        'loadStyles("/static/x.css")',
        'h("a", { href: "?edition=1" })',
        "location.assign(next)",
        "background: url(/static/icon.svg);",
    ],
)
def test_a_stray_address_is_noticed(line):
    assert strays(line) == [line]
