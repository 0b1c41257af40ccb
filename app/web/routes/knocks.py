"""Routes by which a guest who has lost their cookie asks for their place back."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.tables.commands import knocks
from app.tables.model.roster import member_handle
from app.web.context import answer, guest_of, node_of
from app.web.middleware.limits import CHANGE
from app.web.parsing import read_json

router = APIRouter(prefix="/api/tables/{table_id}")


class Claim(Struct):
    member: str


class Verdict(Struct):
    member: str
    allow: bool


@router.post("/knock", dependencies=[CHANGE])
async def knock(request: Request, table_id: str) -> Response:
    person, wanted = await guest_of(request), await read_json(request, Claim)
    room = await node_of(request).room(table_id)
    await room.perform(
        lambda table: knocks.knock(table, person, wanted.member, room.presence, room.clock.now())
    )
    return answer({"member": member_handle(table_id, person.guest)})


@router.post("/let-in", dependencies=[CHANGE])
async def let_in(request: Request, table_id: str) -> Response:
    guest, wanted = (await guest_of(request)).guest, await read_json(request, Verdict)
    room = await node_of(request).room(table_id)
    await room.perform(
        lambda table: knocks.answer_knock(
            table, guest, wanted.member, room.presence, room.clock.now(), allow=wanted.allow
        )
    )
    return answer({})
