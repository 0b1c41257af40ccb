"""Routes between a table and its club."""

from fastapi import APIRouter, Request, Response

from app.clubs.access import Visit, visit_to
from app.clubs.tables import keep_group, require_keepable
from app.store.clubs import clubs, tournaments
from app.tables.model.roster import Roster
from app.web.context import answer, guest_of, node_of
from app.web.middleware.limits import CHANGE
from app.web.routes.clubs.clubs import allowed_name
from app.web.routes.clubs.context import caller, club_link, database_of
from engines.core import Json

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/club")
async def show_club(request: Request, table_id: str) -> Response:
    roster = (await node_of(request).room(table_id)).table.roster
    visit = await club_at(request, roster, await caller(request))
    return answer(await _describe(request, table_id, roster, visit))


@router.post("/club", dependencies=[CHANGE])
async def keep_as_club(request: Request, table_id: str) -> Response:
    node, guest = node_of(request), (await guest_of(request)).guest
    room = await node.room(table_id)
    require_keepable(room.table, guest)
    if (visit := await club_at(request, room.table.roster, guest)) is None:
        await keep_group(node, room, guest, await allowed_name(request))
        visit = await club_at(request, room.table.roster, guest)
    return answer(
        await _describe(request, table_id, room.table.roster, visit and visit.as_member())
    )


async def club_at(request: Request, roster: Roster, guest: str | None) -> Visit | None:
    """The table's club or the one that was made of it, unless that has been deleted."""
    if (club_id := roster.club or roster.kept_as) is None:
        return None
    async with database_of(request).connection() as connection:
        club = await clubs.by_id(connection, club_id)
        return club and await visit_to(connection, club, guest)


async def _describe(
    request: Request, table_id: str, roster: Roster, visit: Visit | None
) -> Json | None:
    if visit is None or not visit.belongs:
        return None
    async with database_of(request).connection() as connection:
        dealer = (
            await tournaments.dealer_of(connection, visit.club.id, table_id)
            if roster.dealt
            else None
        )
    seated = {sitter.member for _, sitter in roster.sitters()}
    own = [{"member": m.id, "name": m.name, "seated": m.id in seated} for m in visit.own]
    return club_link(request, visit.club) | {
        "name": visit.club.name,
        "members": own,
        "tournament": dealer,
    }
