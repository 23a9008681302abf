"""Dropping the work of a request whose caller has gone."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from starlette.types import Receive

from threekeeps.core.errors import Refusal

T = TypeVar("T")


class Abandoned(Refusal):
    code = "bad_request"


async def while_connected(receive: Receive, work: Awaitable[T]) -> T:
    """The work's result. Raises Abandoned, and cancels it, if the caller hangs up. Read the body first."""
    working, listening = asyncio.ensure_future(work), asyncio.create_task(_hear_disconnect(receive))
    try:
        await asyncio.wait([working, listening], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Abandoned("The caller did not wait for the answer.")
        return working.result()
    finally:
        working.cancel()
        listening.cancel()


async def _hear_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
