"""Ways to a table: the invitation and its short code."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.store.codes import code_of, offer_code, table_with_code
from app.tables.commands.seats import require_waiting
from app.tables.model import short_code
from app.tables.model.words import say
from app.web.addresses import root_path, shareable
from app.web.context import answer, guest_of, node_of, viewable_room
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.rendering import render

router = APIRouter()

_CODE_MS = 86_400_000


@router.get("/api/tables/{table_id}/invite", dependencies=[HEAVY])
async def show_invite(request: Request, table_id: str) -> Response:
    node = node_of(request)
    await node.room(table_id)
    link = await shareable(request, node, f"/t/{table_id}")
    return answer(link | {"code": await _shown_code(request, table_id)})


@router.post("/api/tables/{table_id}/code", dependencies=[CHANGE])
async def make_code(request: Request, table_id: str) -> Response:
    await guest_of(request)
    require_waiting((await viewable_room(request, table_id)).table.roster)
    node = node_of(request)
    now = node.clock.now()
    await offer_code(node.store.database, table_id, short_code.new_code(), now, now + _CODE_MS)
    return answer({"code": await _shown_code(request, table_id)})


@router.get("/join")
@router.api_route("/join/{code}", methods=["GET", "HEAD"])
async def join(request: Request, code: str = "") -> Response:
    """Only wrong codes count. Past a limit a right one is refused too, or it would stand out."""
    node, limits, address = node_of(request), limits_of(request), address_of(request)
    if not (wanted := short_code.as_stored(code)):
        return render(request, "join.html", code="", problem=None)
    limits.codes.spend(address)
    limits.all_codes.spend("")
    if (table_id := await table_with_code(node.store.database, wanted, node.clock.now())) is None:
        return render(request, "join.html", 404, code=code[:100], problem=say("no-such-code"))
    limits.codes.refund(address)
    limits.all_codes.refund("")
    return RedirectResponse(f"{root_path(node.settings)}/t/{table_id}", 303)


async def _shown_code(request: Request, table_id: str) -> str | None:
    node = node_of(request)
    code = await code_of(node.store.database, table_id, node.clock.now())
    return code and short_code.as_shown(code)
