"""Routes by which a browser asks for pushes."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from threekeeps.server import callers
from threekeeps.server.addresses import origin_of
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.store.push import Subscription
from threekeeps.tables import wire
from threekeeps.tables.players import hash_of

router = APIRouter(prefix="/api", tags=["players"], responses=ERRORS)


class Endpoint(BaseModel, strict=True):
    endpoint: str


class PushKeys(BaseModel):
    p256dh: str
    auth: str


class Subscribing(Endpoint):
    keys: PushKeys


@router.get("/push", openapi_extra=returns(wire.PushKey))
async def get_push_key(request: Request) -> Response:
    """The public key to subscribe with."""
    return answer(wire.PushKey(key=await state_of(request).pusher.public_key()))


@router.put("/me/push")
async def subscribe(request: Request, body: Subscribing) -> Response:
    """The body is a browser's `PushSubscription`. It lasts while the caller's token does."""
    player = await callers.player(request, fresh=True)
    callers.spend(request, "players")
    new = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, origin_of(request))
    await state_of(request).pusher.subscribe(new, player, hash_of(await callers.token_of(request)))
    return answer({})


@router.delete("/me/push")
async def unsubscribe(request: Request, body: Endpoint) -> Response:
    await state_of(request).pusher.unsubscribe(body.endpoint, await callers.player(request, fresh=True))
    return answer({})
