"""Sending alerts to their players' push services. No move waits for one, and none is sent twice."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import orjson

from threekeeps.core.errors import BadInput
from threekeeps.server.push import sealing
from threekeeps.server.push.hosts import allowed_origin
from threekeeps.store import push
from threekeeps.store.database import Database
from threekeeps.store.push import Subscription
from threekeeps.tables.alerts import Alert, alerts_of
from threekeeps.tables.service import TableService
from threekeeps.tables.storage import Conflict, Player
from threekeeps.tables.table import Table

if TYPE_CHECKING:
    from aiohttp import ClientSession

GATHER_SECONDS = 0.25
"""Alerts wait this long, so that a busy server looks up many players in one query."""
ANSWER_SECONDS = 10
MOST_WAITING = 2000
MOST_SENDING = 500

_MOST_CONNECTIONS_TO_A_HOST = 20
_KEEP_SECONDS = {"reminder": 12 * 60 * 60, "nudge": 60 * 60}
_USUAL_KEEP_SECONDS = 3 * 24 * 60 * 60
_GONE = (404, 410)
_OVERLOADED = "Too many pushes are waiting, so some are dropped"
_P256DH, _AUTH = re.compile(r"[\w+/-]{87}=?", re.ASCII), re.compile(r"[\w+/-]{22}(==)?", re.ASCII)


class Pusher:
    def __init__(self, database: Database, service: TableService, hosts: Sequence[str]) -> None:
        self._database = database
        self._background, self._clock = service.background, service.clock
        self._hosts = hosts
        self._waiting: list[Alert] = []
        self._sending = 0
        self._key: str | None = None
        self._session: ClientSession | None = None
        service.on_commit.append(self._on_commit)

    async def public_key(self) -> str:
        return await asyncio.to_thread(sealing.public_key, await self._private_key())

    async def subscribe(self, new: Subscription, player: Player, token_hash: str) -> None:
        if not allowed_origin(new.endpoint, self._hosts):
            raise BadInput("This server does not send to that push service.", "unknown_push_service")
        try:
            if not (_P256DH.fullmatch(new.p256dh) and _AUTH.fullmatch(new.auth)):
                raise ValueError
            await asyncio.to_thread(sealing.encrypt, new, b"a trial")
        except ValueError:
            raise BadInput("The subscription's keys cannot be used to encrypt.", "bad_field") from None
        with suppress(Conflict):  # Another tab sent the same one to another server.
            await self._database.write(push.subscribe, new, player.id, token_hash, self._clock())

    async def unsubscribe(self, endpoint: str, player: Player) -> None:
        if endpoint.isprintable():
            await self._database.write(push.unsubscribe, endpoint, player.ids)

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    def _on_commit(self, table: Table) -> None:
        for alert in alerts_of(table):
            if len(self._waiting) >= MOST_WAITING:
                self._report(_OVERLOADED)
                return
            if not self._waiting:
                self._background.start(self._send_waiting())
            self._waiting.append(alert)

    async def _send_waiting(self) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        alerts, self._waiting = self._waiting, []
        subscriptions = await self._database.read(push.subscriptions_of, {it.player_id for it in alerts})
        for alert in alerts:
            for subscription in subscriptions.get(alert.player_id, ()):
                if self._sending >= MOST_SENDING:
                    self._report(_OVERLOADED)
                    return
                self._sending += 1
                self._background.start(self._send(alert, subscription))

    async def _send(self, alert: Alert, to: Subscription) -> None:
        try:
            # Checked again, since the operator may have taken the host off the list.
            if service := allowed_origin(to.endpoint, self._hosts):
                status = await self._post(alert, to, service)
                if status in _GONE:
                    await self._database.write(push.drop, to.endpoint)
                elif status and status >= 300:
                    self._report("A push service refuses pushes", f"{service} answered {status}")
        finally:
            self._sending -= 1

    async def _post(self, alert: Alert, to: Subscription, service: str) -> int | None:
        message = {"kind": alert.kind, "table": alert.table_id, "title": alert.title, "text": alert.text}
        key = await self._private_key()
        body = await asyncio.to_thread(sealing.encrypt, to, orjson.dumps(message))
        headers = {
            "Authorization": await asyncio.to_thread(sealing.authorization, to, service, key),
            "Content-Encoding": "aes128gcm",
            "TTL": str(_KEEP_SECONDS.get(alert.kind, _USUAL_KEEP_SECONDS)),
            "Urgency": "high" if alert.kind in _KEEP_SECONDS else "normal",
        }
        import aiohttp  # Encrypting has loaded it, off the event loop.

        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=_MOST_CONNECTIONS_TO_A_HOST),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        try:
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                self._session.post(to.endpoint, data=body, headers=headers, allow_redirects=False) as answer,
            ):
                return answer.status
        except (aiohttp.ClientError, TimeoutError) as error:
            # The error's own words may hold the endpoint, which identifies a player's browser.
            self._report("A push service cannot be reached", f"{service}: {type(error).__name__}")
            return None

    async def _private_key(self) -> str:
        """Made by whichever server first needs it."""
        while self._key is None:
            self._key = await self._database.read(push.key)
            if self._key is None:
                with suppress(Conflict):
                    await self._database.write(push.add_key, await asyncio.to_thread(sealing.new_key))
        return self._key

    def _report(self, trouble: str, detail: str = "") -> None:
        self._database.incidents.report(trouble, detail)
