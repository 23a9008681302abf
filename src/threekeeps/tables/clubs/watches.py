"""Today's watch for each member of a club, and the week's table. No table is named, so none is spoilt."""

from collections.abc import Sequence
from datetime import date, timedelta

from threekeeps.core.modes import Mode
from threekeeps.games import GAMES, game_type
from threekeeps.tables import summaries
from threekeeps.tables.clubs import wire
from threekeeps.tables.clubs.storage import ClubStorage, Member
from threekeeps.tables.codec import Codec
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import TableColumns


async def this_week(
    service: TableService, storage: ClubStorage, members: Sequence[Member], names: Sequence[str]
) -> wire.Watch | None:
    """None if no game has a daily mode."""
    daily = [(game, mode) for game in GAMES for mode in game_type(game).modes if mode.tally]
    if not daily:
        return None
    (game, mode), today = daily[0], date.fromisoformat(service.today())
    dates = [(today - timedelta(back)).isoformat() for back in range(today.weekday(), -1, -1)]
    attempts = await storage.attempts([id for member in members for id in member.player.ids], game, dates)
    rows: list[wire.WatchRow] = []
    for member, name in zip(members, names, strict=True):
        days = [
            _try(
                [attempts[id, day] for id in member.player.ids if (id, day) in attempts], mode, service.codec
            )
            for day in dates
        ]
        tries = [each for each in days if each]
        rows.append(
            {
                "member": member.id,
                "name": name,
                "today": days[-1],
                "days": days,
                "score": sum(each["score"] for each in tries),
                "unaided": sum(each["unaided"] for each in tries),
                "hints": sum(each["hints"] for each in tries),
            }
        )
    # Hints can hold any night, so what was held without them comes first.
    rows.sort(key=lambda row: (-row["unaided"], -row["score"], row["hints"]))
    return {"game": game, "mode": mode.name, "date": dates[-1], "dates": dates, "members": rows}


def _try(attempts: Sequence[TableColumns], mode: Mode, codec: Codec) -> wire.Try | None:
    """Profiles that were merged may each have had one. The first to be finished stands."""
    played_here = [row for row in attempts if not summaries.summary_of(row, codec).imported]
    if not played_here or not mode.tally:
        return wire.Try(state="imported", score=0, text="", unaided=0, hints=0) if attempts else None
    row = min(played_here, key=lambda row: (not row.finished, row.updated))
    score, unaided, hints = mode.tally(summaries.played(row, codec))
    return wire.Try(
        state="finished" if row.finished else "playing",
        score=score,
        text=game_type(row.game).score_text(score),
        unaided=unaided,
        hints=hints,
    )
