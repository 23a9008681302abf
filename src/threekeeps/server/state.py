"""What a running server has, and how a route reaches it."""

import os
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, closing
from dataclasses import dataclass, field
from functools import partial

from starlette.requests import HTTPConnection

from threekeeps.server.deletions import DeletionWatch
from threekeeps.server.health import Health
from threekeeps.server.limits import MOST_WAITING_SEARCHES, Limits
from threekeeps.server.push.pusher import Pusher
from threekeeps.server.ratings import rate
from threekeeps.server.worker_pool import WorkerPool
from threekeeps.store.adapters import SqlPlayers, SqlTables
from threekeeps.store.chat import SqlChat
from threekeeps.store.clocks import SqlClocks
from threekeeps.store.club_adapter import SqlClubs
from threekeeps.store.codec import ORJSON
from threekeeps.store.database import Database
from threekeeps.store.reviews import SqlReviews
from threekeeps.store.uploads import SqlUploads
from threekeeps.tables.chat import Chat
from threekeeps.tables.clubs.membership import Clubs
from threekeeps.tables.clubs.pages import ClubPages
from threekeeps.tables.dealing_ahead import deal_ahead
from threekeeps.tables.players import Players
from threekeeps.tables.reviews import Reviews
from threekeeps.tables.service import IDLE_SECONDS, UPKEEP_SECONDS, TableService, secret_seed
from threekeeps.tables.uploads import Uploads

EXPIRY_SECONDS = 3600


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    rates: Mapping[str, int] | None = None
    cores: int | None = None
    """How many cores this server's workers may count on. None is all of them."""
    clock: Callable[[], float] = time.time
    seeds: Callable[[], str] = secret_seed
    metrics: bool = False
    push_hosts: Sequence[str] = ()
    """The only origins that pushes may go to."""


@dataclass(frozen=True)
class State:
    settings: Settings
    database: Database
    tables: TableService
    players: Players
    limits: Limits
    health: Health
    reviews: Reviews
    chat: Chat
    pusher: Pusher
    uploads: Uploads
    clubs: Clubs
    club_pages: ClubPages
    files_in_hand: list[str] = field(default_factory=list)
    """The address of each export or import that is under way."""


def state_of(request: HTTPConnection) -> State:
    state: State = request.scope["state"]["threekeeps"]
    return state


@asynccontextmanager
async def serving(database: Database, settings: Settings) -> AsyncIterator[State]:
    """It closes the database when it ends."""
    cores, clock = settings.cores or os.cpu_count() or 1, settings.clock
    # Two pools, so that someone waiting for a hint never queues behind other tables' bots.
    # Each has one worker more than it can keep busy, which only live play may take.
    searchers = WorkerPool(min(max(cores - 1, 1), 4) + 1, MOST_WAITING_SEARCHES, database.incidents)
    bots = WorkerPool(min(max(cores - 1, 1), 8) + 1, None, database.incidents)
    storage = SqlTables(database)
    tables = TableService(
        storage,
        searchers,
        bots,
        codec=ORJSON,
        clock=clock,
        seeds=settings.seeds,
        clocks=SqlClocks(database),
        leases=storage.peers,
    )
    clubs = SqlClubs(database)
    state = State(
        settings,
        database,
        tables,
        Players(SqlPlayers(database), clock),
        Limits(settings.rates, clock),
        Health(database),
        Reviews(tables, SqlReviews(database)),
        Chat(tables, SqlChat(database), limited=settings.rates is not None),
        Pusher(database, tables, settings.push_hosts),
        Uploads(tables, SqlUploads(database)),
        Clubs(clubs),
        ClubPages(tables, clubs, rate),
    )
    with closing(database), closing(searchers), closing(bots):
        database.start(partial(_on_notice, state))
        async with aclosing(state.pusher), tables.running():
            deletions = DeletionWatch(database, tables, state.players)
            tables.background.every(UPKEEP_SECONDS, partial(_keep_up, state, [searchers, bots], deletions))
            tables.background.every(UPKEEP_SECONDS, partial(deal_ahead, tables))
            tables.background.every(EXPIRY_SECONDS, state.uploads.expire)
            yield state
        await bots.settle()


def _on_notice(state: State, table_id: str, length: int | None) -> None:
    state.tables.on_notice(table_id, length)
    if length is None:
        state.chat.on_notice(table_id)


async def _keep_up(state: State, pools: Sequence[WorkerPool], deletions: DeletionWatch) -> None:
    for pool in pools:
        # One stays ready while anyone is at a table, however long they think.
        pool.release(IDLE_SECONDS, keep=1 if state.tables.rooms.loaded else 0)
    if state.database.shared:
        state.tables.background.start(state.chat.refresh())  # A notice may have been lost.
        await state.players.recheck()  # Another server may have renamed, merged or signed them out.
    await deletions.check()
