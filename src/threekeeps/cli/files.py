"""Reading JSON from a FILE argument, however an editor or a shell has saved it."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from threekeeps.core.errors import BadInput, brief

MEGABYTE = 1_000_000
MAX_DEPTH = 32

# Files that were joined end to end have a byte-order mark at each joint.
_BLANK = " \t\r\n\ufeff"


class Document(NamedTuple):
    """One JSON value, and the file and line where it starts."""

    where: str
    value: Any

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Say where this document is in any BadInput raised inside."""
        try:
            yield
        except BadInput as error:
            raise BadInput(f"{self.where}: {error}") from error


def read_documents(file: str, what: str, megabytes: int = 1) -> Iterator[Document]:
    """Each JSON value in a file, or in standard input for ``-``, as soon as it has arrived.

    Values stand one a line, or spread over lines. ``what`` names one in messages: "puzzle".
    Raises BadInput if there is none, or on reaching one that is malformed, too large or too deep.
    """
    name = "standard input" if file == "-" else file
    try:
        with _open(file) as stream:
            yield from _Reader(stream, name, what, megabytes).documents()
    except UnicodeError as error:
        raise BadInput(f"{name} is not UTF-8 or UTF-16 text.") from error
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {error.strerror or error}.") from error


@contextmanager
def _open(file: str) -> Iterator[TextIO]:
    if file == "-" and sys.stdin is None:
        raise BadInput("Standard input is closed.")
    source: Any = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
    with source if hasattr(source, "peek") else io.BufferedReader(source) as raw:
        yield io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]))


class _Reader:
    def __init__(self, stream: TextIO, name: str, what: str, megabytes: int) -> None:
        self.stream, self.name, self.what, self.megabytes = stream, name, what, megabytes
        self.limit = megabytes * MEGABYTE
        self.line = 1
        self.waiting = ""

    def documents(self) -> Iterator[Document]:
        if not self._reach_next():
            raise BadInput(f"There is no {self.what} in {self.name}: it is empty.")
        while self._reach_next():
            yield self._take()

    def _reach_next(self) -> bool:
        while True:
            self._drop(len(self.waiting) - len(self.waiting.lstrip(_BLANK)))
            if self.waiting:
                return True
            self.waiting = self.stream.readline(self.limit + 1)
            if not self.waiting:
                return False

    def _drop(self, count: int) -> None:
        self.line += self.waiting.count("\n", 0, count)
        self.waiting = self.waiting[count:]

    def _take(self) -> Document:
        where = f"{self.name}, line {self.line}"
        with Document(where, None).blamed():
            value, end = self._decode()
            self._check_size(end)
            if _too_deep(value):
                raise self._nested()
        self._drop(end)
        return Document(where, value)

    def _decode(self) -> tuple[Any, int]:
        while True:
            try:
                return _DECODER.raw_decode(self.waiting)
            except json.JSONDecodeError as error:
                self._check_size(len(self.waiting))
                if not self._read_on(error):
                    raise BadInput(f"That is not JSON: {self._fault(error)}.") from error
            except RecursionError as error:
                raise self._nested() from error
            except BadInput:
                raise
            except ValueError as error:
                raise BadInput(f"The {self.what} holds a number with too many digits.") from error

    def _read_on(self, error: json.JSONDecodeError) -> bool:
        """Fetch more lines if the value merely goes on past those at hand."""
        if self.waiting[error.pos :].strip(_BLANK):
            return False
        # Doubling keeps a long value from being parsed once for each of its lines.
        more = self.stream.read(len(self.waiting)) + self.stream.readline(self.limit + 1)
        self.waiting += more
        return bool(more)

    def _fault(self, error: json.JSONDecodeError) -> str:
        if not self.waiting[error.pos :].strip(_BLANK):
            return f"the {self.what} is cut short"
        fault = error.msg.removesuffix(" at")
        return f"{fault[0].lower()}{fault[1:]} at line {self.line + error.lineno - 1}, column {error.colno}"

    def _check_size(self, end: int) -> None:
        if len(self.waiting[:end].encode()) > self.limit:
            raise BadInput(f"The {self.what} is too large: the limit is {self.megabytes} MB.")

    def _nested(self) -> BadInput:
        return BadInput(f"The {self.what} is nested too deeply: the limit is {MAX_DEPTH} levels.")


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = [item for item in level if isinstance(item, dict | list)]
        if not level:
            return False
        level = [child for item in level for child in (item.values() if isinstance(item, dict) else item)]
    return True


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise BadInput(f"The key {brief(name)} stands twice in one object.")
        fields[name] = value
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)
