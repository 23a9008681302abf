import io
import json
import sys

import pytest

from threekeeps import BadInput
from threekeeps.cli.files import MAX_DEPTH, MEGABYTE, read_documents

FIRST, SECOND = {"name": "schloß", "bank": [1, 2]}, {"name": "keep"}
LINES = f"{json.dumps(FIRST, ensure_ascii=False)}\n{json.dumps(SECOND)}\n"


@pytest.fixture
def read(tmp_path):
    def read(data):
        file = tmp_path / "in.json"
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        return [document.value for document in read_documents(str(file), "puzzle")]

    return read


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(LINES, id="plain"),
        pytest.param(LINES.strip(), id="no last newline"),
        pytest.param(LINES.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(LINES.replace("\n", "\r"), id="CR"),
        pytest.param("\n \n" + LINES.replace("\n", "\n\n\t"), id="blank lines"),
        pytest.param(LINES.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(
            b"".join(line.encode("utf-8-sig") for line in LINES.splitlines(True)), id="joined files"
        ),
        pytest.param(LINES.encode("utf-16"), id="UTF-16"),
        pytest.param(("\ufeff" + LINES).encode("utf-16-be"), id="UTF-16 big-endian"),
        pytest.param(LINES.encode("utf-16-le"), id="UTF-16 with no mark"),
        pytest.param(json.dumps(FIRST, indent=2) + "\n" + json.dumps(SECOND, indent=2), id="indented"),
    ],
)
def test_however_a_file_was_saved_it_reads_the_same(read, data):
    assert read(data) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "no puzzle in .*in.json: it is empty"),
        ("\ufeff \r\n", "it is empty"),
        ('{}\n\n{"a": }\n{}', "in.json, line 3: That is not JSON: expecting value at line 3, column 7"),
        ('{\n"a": 1\n"b": 2}', "expecting ',' delimiter at line 3, column 1"),
        ('{"a": [1,\n', "the puzzle is cut short"),
        ('{"a": "b', "unterminated string"),
        ('{"a": 1, "a": 2}', "key 'a' stands twice"),
        ('{"a": ' + "1" * 5000 + "}", "too many digits"),
        ('{"a": "ß"}'.encode("latin-1"), "not UTF-8 or UTF-16"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not UTF-8 or UTF-16"),
        ("[" * 200_000, "nested too deeply"),
        ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "nested too deeply"),
        (json.dumps("x" * (MEGABYTE - 1)), "too large: the limit is 1 MB"),
        (json.dumps("ß" * (MEGABYTE // 2), ensure_ascii=False), "too large"),
        (json.dumps([0] * MEGABYTE, indent=1), "too large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_with_the_cause(read, data, cause):
    with pytest.raises(BadInput, match=cause):
        read(data)


def test_the_limits_are_for_each_value_and_may_be_reached(read):
    largest = "x" * (MEGABYTE - 2)
    assert read(f'"{largest}"\n"{largest}"\n') == [largest, largest]
    assert len(read("[" * MAX_DEPTH + "]" * MAX_DEPTH)) == 1


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "lost.json", tmp_path):
        with pytest.raises(BadInput, match=f"Cannot read .*{path.name}: "):
            next(read_documents(str(path), "puzzle"))


class Endless(io.RawIOBase):
    def readable(self):
        return True

    def readinto(self, buffer):
        buffer[:] = b"7" * len(buffer)
        buffer[0] = ord("x")
        return len(buffer)


def test_endless_input_is_refused_without_waiting_for_its_end(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless())))
    with pytest.raises(BadInput, match="standard input, line 1: The puzzle is too large"):
        next(read_documents("-", "puzzle"))
