"""The interface of ``tables.timeouts``, on a SQL database."""

from sqlalchemy import Connection, delete, func, insert, select, update

from threekeeps.store.database import Database
from threekeeps.store.schema import heartbeat, outages, tables
from threekeeps.tables.timeouts import Alarm, Clocks
from threekeeps.tables.turn_clock import Outage

_RUNNING = tables.c.alarm.is_not(None)


class SqlClocks:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, now: float, outages_after: float) -> Clocks:
        return await self._database.read(_read, now, outages_after)

    async def heartbeat(self, now: float, *, was_absent: bool) -> None:
        await self._database.write(_heartbeat, now, was_absent)


def _read(connection: Connection, now: float, outages_after: float) -> Clocks:
    if connection.scalar(select(tables.c.id).where(_RUNNING).limit(1)) is None:
        return Clocks(False, [], [])
    due = select(tables.c.id, tables.c.clock_began, tables.c.alarm).where(_RUNNING, tables.c.alarm <= now)
    new = select(outages).where(outages.c.ended > outages_after).order_by(outages.c.ended)
    return Clocks(
        True,
        [Alarm(*row) for row in connection.execute(due.order_by(tables.c.alarm))],
        [Outage(row.began, row.ended) for row in connection.execute(new)],
    )


def _heartbeat(connection: Connection, now: float, was_absent: bool) -> None:
    # The lock makes servers that start together record one outage.
    seen = connection.execute(select(heartbeat.c.seen).with_for_update()).scalar_one()
    if now <= seen:
        return
    connection.execute(update(heartbeat).values(seen=now))
    if was_absent:
        oldest_clock = select(func.min(tables.c.clock_began)).where(_RUNNING).scalar_subquery()
        connection.execute(delete(outages).where(outages.c.ended < oldest_clock))
        connection.execute(insert(outages), {"began": seen, "ended": now})
