"""Counts and lists, as they stand in a sentence."""

from collections.abc import Iterable


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def listed(parts: Iterable[str], joint: str = "and") -> str:
    """One part or more: "a, b and c"."""
    *most, last = parts
    return f"{', '.join(most)} {joint} {last}" if most else last
