"""People's names: what makes one, and when two look the same."""

import re
import unicodedata
from collections.abc import Iterable

from threekeeps.core.errors import BadInput

MAX_NAME_LENGTH = 40
FORGOTTEN = "Former player"
"""What a deleted player's seats are called."""

# These would reorder the text round a name, wherever it is shown.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
# Letters and symbols that are drawn as a space: the Hangul fillers, and the empty Braille cell.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
# Joiners, variation selectors and tags are unseen, but they shape emoji and some scripts.
_SHAPER = "[\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef]"
_SHAPERS = re.compile(_SHAPER)
_IDLE_SHAPERS = re.compile(f"(?:^|(?<=[A-Za-z\\s])){_SHAPER}+")


def read_name(given: str) -> str:
    """The name without what cannot be seen. Raises BadInput."""
    controls = any(unicodedata.category(each) in ("Cc", "Cs") for each in "".join(given.split()))
    if controls or _DIRECTION_MARKS.search(given):
        raise BadInput("A name cannot hold control characters.", "name_has_controls")
    name = unicodedata.normalize("NFC", _tidied(given))
    if len(name) > MAX_NAME_LENGTH:
        raise BadInput(f"A name has at most {MAX_NAME_LENGTH} characters.", "name_too_long")
    if all(unicodedata.category(each)[0] in "MZ" for each in appearance(name)):
        raise BadInput("A name cannot be empty.", "name_empty")
    return name


def appearance(name: str) -> str:
    """Equal for two names that differ only in what cannot be seen."""
    return name if name.isascii() else unicodedata.normalize("NFKC", _tidied(_SHAPERS.sub("", name)))


def told_apart(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that looks like an earlier one."""
    distinct: dict[str, str] = {}
    for given in names:
        name, count = given, 1
        while appearance(name) in distinct:
            count += 1
            name = f"{given} {count}"
        distinct[appearance(name)] = name
    return list(distinct.values())


def _tidied(text: str) -> str:
    kept = "".join(each for each in text if unicodedata.category(each) != "Cf" or _SHAPERS.match(each))
    return " ".join(_IDLE_SHAPERS.sub("", _BLANKS.sub(" ", kept)).split())
