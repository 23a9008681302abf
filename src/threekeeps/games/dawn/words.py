"""Small helpers for sentences."""

from collections.abc import Iterable

from threekeeps.games.dawn.yard import NAMES, Bank, Pieces


def listed(parts: Iterable[str], joint: str = "and") -> str:
    *most, last = parts
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def bank_in_words(bank: Bank) -> str:
    return listed([counted(count, kind) for kind, count in bank.items() if count] or ["nothing"])


def pieces_in_words(pieces: Pieces, article: str = "a") -> str:
    return listed([f"{article} {pieces[tile]} at {NAMES[tile]}" for tile in sorted(pieces)] or ["nothing"])
