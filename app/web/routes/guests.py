"""Routes for guests: a name and a token, on one device or several."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.tables.model.head import listing, summary_of
from app.tables.model.refusal import Refusal
from app.tables.model.words import say
from app.tables.node.node import Node
from app.web.addresses import shareable
from app.web.context import answer, guest_of, node_of, remember, visitor
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.parsing import checked_name, read_json
from engines.core import Json

router = APIRouter(prefix="/api/guests")

_LINK_SECONDS = 600
_TABLES_LISTED = 60


class Named(Struct):
    name: str


class LinkWanted(Struct):
    table: Annotated[str, Meta(pattern=r"\A[a-z0-9]{1,40}\Z")] | None = None


class LinkClaimed(Struct):
    secret: str


@router.post("")
async def create_guest(request: Request) -> Response:
    node = node_of(request)
    name = checked_name((await read_json(request, Named)).name, node.settings)
    limits_of(request).guests.spend(address_of(request))
    guest, token = await node.store.guests.create(name, node.clock.now())
    return remember(request, answer({"id": guest.id, "token": token}, 201), token)


@router.get("/me")
async def show_guest(request: Request) -> Response:
    person = await visitor(request)
    return answer(person and {"id": person.guest, "name": person.name})


@router.patch("/me", dependencies=[CHANGE])
async def rename_guest(request: Request) -> Response:
    node, person = node_of(request), await guest_of(request)
    name = checked_name((await read_json(request, Named)).name, node.settings)
    await node.store.guests.rename(person.guest, name)
    return answer({"id": person.guest, "name": name})


@router.get("/me/tables")
async def list_own_tables(request: Request) -> Response:
    return answer(await tables_of(node_of(request), (await guest_of(request)).guest))


@router.post("/me/links", dependencies=[CHANGE, HEAVY])
async def create_link(request: Request) -> Response:
    node, person = node_of(request), await guest_of(request)
    table = (await read_json(request, LinkWanted)).table
    expires_at = node.clock.now() + _LINK_SECONDS * 1000
    secret = await node.store.guests.create_link(person.guest, table, expires_at)
    link = await shareable(request, node, f"/continue#{secret}")
    return answer(link | {"expires_in": _LINK_SECONDS}, 201)


@router.post("/claim")
async def claim_link(request: Request) -> Response:
    node = node_of(request)
    secret = (await read_json(request, LinkClaimed)).secret
    limits_of(request).guests.spend(address_of(request))  # each claim stores a token
    if (claim := await node.store.guests.claim_link(secret, node.clock.now())) is None:
        raise Refusal("link_used", say("link-used"), 410)
    guest, token, table = claim
    body = {"id": guest.id, "name": guest.name, "token": token, "table": table}
    return remember(request, answer(body), token)


async def tables_of(node: Node, guest: str) -> list[Json]:
    return [
        listing(head) | {"your_turn": guest in head.waiting_for}
        for head in await node.store.heads.of_guest(guest, _TABLES_LISTED)
        if guest in summary_of(head).insiders and head.game in node.games
    ]
