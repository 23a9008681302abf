"""The bank and pieces, in words."""

from threekeeps.core.words import counted, listed
from threekeeps.games.dawn.night.yard import NAMES, Bank, Pieces


def bank_in_words(bank: Bank) -> str:
    return listed([counted(count, kind) for kind, count in bank.items() if count] or ["nothing"])


def pieces_in_words(pieces: Pieces, article: str = "a") -> str:
    return listed([f"{article} {pieces[tile]} at {NAMES[tile]}" for tile in sorted(pieces)] or ["nothing"])
