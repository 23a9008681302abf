"""Who should be told of a table's latest entry while they are elsewhere, and in what words.

An alert names no player and says nothing of the board, since it may show on a locked screen.
"""

from typing import Literal, NamedTuple

from threekeeps.tables.table import Table

Kind = Literal["turn", "reminder", "nudge", "rematch", "end"]

_WORDS: dict[Kind, str] = {
    "turn": "It is your turn.",
    "reminder": "Your time is nearly up.",
    "nudge": "The others are waiting for your move.",
    "rematch": "A rematch is on offer.",
    "end": "The game is over.",
}


class Alert(NamedTuple):
    player_id: str
    kind: Kind
    table_id: str
    title: str
    text: str


def alerts_of(table: Table) -> list[Alert]:
    """Someone who plays only bots, with no clock, keeps nobody waiting and is never alerted."""
    owners = {seat.owner for seat in table.seats if seat.owner}
    kind = _kind(table) if len(owners) > 1 or table.turn_seconds else None
    if kind is None:
        return []
    if kind == "end":
        owners = {seat.owner for seat in table.seats if seat.owner and not seat.resigned}
    elif kind != "rematch":
        acting = table.seats[table.game.to_act or 0]
        owners = {acting.owner} if acting.owner and not acting.level else set()
    table_id, title = table.rematch or table.id, table.game.rules.title
    return [Alert(each, kind, table_id, title, _WORDS[kind]) for each in owners - {table.latest.get("by")}]


def _kind(table: Table) -> Kind | None:
    match table.latest["do"]:
        case "remind":
            return "reminder"
        case "nudge":
            return "nudge"
        case "rematch":
            return "rematch"
    started_clock = table.clock.length == table.length > 1
    if not started_clock:
        return None
    return "end" if table.result else "turn"
