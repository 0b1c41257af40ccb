"""Ways in: a table's invitation, and the short codes of tables and clubs."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.store.clubs import clubs, members
from app.store.codes import code_of, offer_code, table_with_code
from app.tables.model import short_code
from app.tables.model.words import say
from app.tables.node.node import Node
from app.web.addresses import root_path, shareable
from app.web.context import answer, guest_of, node_of, viewable_room
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.rendering import render

router = APIRouter()


@router.get("/api/tables/{table_id}/invite", dependencies=[HEAVY])
async def show_invite(request: Request, table_id: str) -> Response:
    node = node_of(request)
    await node.room(table_id)
    link = await shareable(request, node, f"/t/{table_id}")
    return answer(link | {"code": await _shown_code(request, table_id)})


@router.post("/api/tables/{table_id}/code", dependencies=[CHANGE])
async def make_code(request: Request, table_id: str) -> Response:
    await guest_of(request)
    node, room = node_of(request), await viewable_room(request, table_id)
    # A game may start just as its waiting room asks, which is no fault.
    if room.table.roster.status == "waiting":
        now, database = node.clock.now(), node.store.database
        await offer_code(database, table_id, short_code.new_code(), now, now + short_code.LIFE_MS)
    return answer({"code": await _shown_code(request, table_id)})


@router.get("/join")
@router.api_route("/join/{code}", methods=["GET", "HEAD"])
async def join(request: Request, code: str = "") -> Response:
    node, limits, address = node_of(request), limits_of(request), address_of(request)
    if not (wanted := short_code.as_stored(code)):
        return render(request, "join.html", code="", problem=None)
    limits.spend_guess_at_code(address)
    if (path := await _page_with_code(node, wanted)) is None:
        return render(request, "join.html", 404, code=code[:100], problem=say("no-such-code"))
    limits.refund_guess_at_code(address)
    return RedirectResponse(root_path(node.settings) + path, 303)


async def _page_with_code(node: Node, code: str) -> str | None:
    database, now = node.store.database, node.clock.now()
    if table_id := await table_with_code(database, code, now):
        return f"/t/{table_id}"
    async with database.connection() as connection:
        if club := await clubs.by_code(connection, code, now):
            return f"/c/{club.link}"
        return f"/clubs/back#{code}" if await members.by_pass(connection, code, now) else None


async def _shown_code(request: Request, table_id: str) -> str | None:
    node = node_of(request)
    code = await code_of(node.store.database, table_id, node.clock.now())
    return code and short_code.as_shown(code)
