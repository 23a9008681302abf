"""Routes about clubs."""

from fastapi import APIRouter, Request, Response

from threekeeps.server import bodies, callers, invitations
from threekeeps.server.openapi import ERRORS, returns
from threekeeps.server.responses import answer
from threekeeps.server.state import state_of
from threekeeps.tables import wire as table_wire
from threekeeps.tables.clubs import wire
from threekeeps.tables.clubs.standings import as_csv
from threekeeps.tables.clubs.storage import Club
from threekeeps.tables.storage import Player

router = APIRouter(prefix="/api", tags=["clubs"], responses=ERRORS)


@router.post("/clubs", openapi_extra=returns(wire.NewClub))
async def found_club(request: Request, body: bodies.Name) -> Response:
    return answer(await state_of(request).clubs.found(await _writer(request), body.name))


@router.get("/me/clubs", openapi_extra=returns(wire.ClubList))
async def list_my_clubs(request: Request) -> Response:
    return answer(await state_of(request).clubs.of(await callers.visitor(request, fresh=True)))


@router.get("/clubs/{club}", openapi_extra=returns(wire.Club))
async def get_club(request: Request, club: str) -> Response:
    """403 for all but its members."""
    return await _page(request, club, await callers.visitor(request, fresh=True))


@router.get("/clubs/{club}/standings.csv", response_class=Response)
async def get_standings(request: Request, club: str) -> Response:
    """A row for each member and game."""
    standings = await state_of(request).club_pages.standings(await _enter(request, club))
    headers = {"Content-Disposition": 'attachment; filename="standings.csv"'}
    return Response(as_csv(standings), headers=headers, media_type="text/csv")


@router.get("/clubs/{club}/invite", openapi_extra=returns(table_wire.Invitation))
async def get_club_link(request: Request, club: str) -> Response:
    # Browsers do not send what follows the mark, so no log on the way holds the invitation.
    path = f"/club/{club}#{(await _enter(request, club)).invitation}"
    return answer(invitations.link_to(request, path))


@router.post("/clubs/{club}/join", openapi_extra=returns(wire.Club))
async def join_club(request: Request, club: str, body: bodies.ClubInvitation) -> Response:
    player = await _writer(request)
    await state_of(request).clubs.join(club, player, body.invitation)
    return await _page(request, club, player)


@router.patch("/clubs/{club}", openapi_extra=returns(wire.Club))
async def rename_club(request: Request, club: str, body: bodies.Name) -> Response:
    player = await _writer(request)
    await state_of(request).clubs.rename(club, player, body.name)
    return await _page(request, club, player)


@router.post("/clubs/{club}/invitation", openapi_extra=returns(wire.Club))
async def replace_invitation(request: Request, club: str) -> Response:
    """The old link stops working. Members stay."""
    player = await _writer(request)
    await state_of(request).clubs.replace_invitation(club, player)
    return await _page(request, club, player)


@router.post("/clubs/{club}/founder", openapi_extra=returns(wire.Club))
async def hand_club_on(request: Request, club: str, body: bodies.Member) -> Response:
    player = await _writer(request)
    await state_of(request).clubs.hand_on(club, player, body.member)
    return await _page(request, club, player)


@router.delete("/clubs/{club}/members/{member}")
async def remove_member(request: Request, club: str, member: str) -> Response:
    """The founder may remove anyone, and anyone may leave."""
    await state_of(request).clubs.remove(club, await _writer(request), member)
    return answer({})


async def _writer(request: Request) -> Player:
    player = await callers.player(request, fresh=True)
    callers.spend(request, "players")
    return player


async def _enter(request: Request, club_id: str) -> Club:
    return await state_of(request).clubs.enter(club_id, await callers.visitor(request, fresh=True))


async def _page(request: Request, club_id: str, player: Player | None) -> Response:
    state = state_of(request)
    club = await state.clubs.enter(club_id, player)
    assert player
    return answer(await state.club_pages.page(club, player))
