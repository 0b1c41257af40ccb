"""Routes for guests: a name and a token, on one device or several."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from msgspec import Meta, Struct

from app.clubs import membership
from app.store.guests import device_id
from app.tables.model.head import listing, summary_of
from app.tables.model.refusal import Refusal, invalid
from app.tables.model.words import say
from app.tables.node.forgetting import forget_guest
from app.tables.node.node import Node
from app.web.addresses import shareable
from app.web.context import (
    answer,
    device_of,
    forget_cookie,
    guest_of,
    node_of,
    remember,
    token_of,
    visitor,
)
from app.web.languages import LANGUAGE_COOKIE, OFFERED
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.parsing import checked_name, read_json
from engines.core import Json

router = APIRouter(prefix="/api/guests")

_LINK_SECONDS = 600
_TABLES_LISTED = 60


class Named(Struct):
    name: str


class Language(Struct):
    language: str


class LinkWanted(Struct):
    table: Annotated[str, Meta(pattern=r"\A[a-z0-9]{1,40}\Z")] | None = None


class LinkClaimed(Struct):
    secret: str


@router.post("")
async def create_guest(request: Request) -> Response:
    node = node_of(request)
    name = checked_name((await read_json(request, Named)).name, node.settings)
    limits_of(request).guests.spend(address_of(request))
    guest, token = await node.store.guests.create(name, node.clock.now(), device_of(request))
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


@router.post("/language")
async def pick_language(request: Request) -> Response:
    """It needs no guest, and is kept in a cookie. Safari would keep a script's for only a week."""
    if (language := (await read_json(request, Language)).language) not in OFFERED:
        raise invalid(say("no-such-language", languages=list(OFFERED)))
    return remember(request, answer({}), language, LANGUAGE_COOKIE)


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


@router.post("/me/key", dependencies=[CHANGE, HEAVY])
async def create_key(request: Request) -> Response:
    node, person = node_of(request), await guest_of(request)
    secret = await node.store.guests.create_key(person.guest)
    return answer({"secret": secret} | await shareable(request, node, f"/continue#{secret}"), 201)


@router.get("/me/devices")
async def list_devices(request: Request) -> Response:
    guests, guest = node_of(request).store.guests, (await guest_of(request)).guest
    own = device_id(token_of(request))
    devices = [each._asdict() | {"current": each.id == own} for each in await guests.devices(guest)]
    return answer({"has_key": await guests.has_key(guest), "devices": devices})


@router.delete("/me/devices/{device}", dependencies=[CHANGE])
async def sign_out(
    request: Request, device: Annotated[str, Path(pattern="^[0-9a-f]+$")]
) -> Response:
    node, guest = node_of(request), (await guest_of(request)).guest
    if not await node.store.guests.sign_out(guest, device):
        raise Refusal("not_found", say("no-such-device"), 404)
    await node.disconnect_everywhere(guest)
    is_own = device == device_id(token_of(request))
    return forget_cookie(request, answer({})) if is_own else answer({})


@router.delete("/me", dependencies=[CHANGE, HEAVY])
async def forget_me(request: Request) -> Response:
    node, guest = node_of(request), (await guest_of(request)).guest
    await membership.forget(node.store.database, guest)
    await forget_guest(node, guest)
    return forget_cookie(request, answer({}))


@router.post("/claim")
async def claim_link(request: Request) -> Response:
    node = node_of(request)
    secret = (await read_json(request, LinkClaimed)).secret
    limits_of(request).guests.spend(address_of(request))  # each claim stores a token
    now, most = node.clock.now(), node.settings.max_guest_devices
    if (claim := await node.store.guests.claim(secret, now, device_of(request), most)) is None:
        raise Refusal("link_used", say("link-used"), 410)
    guest, token, table, signed_out = claim
    if signed_out:
        await node.disconnect_everywhere(guest.id)
    body = {"id": guest.id, "name": guest.name, "token": token, "table": table}
    return remember(request, answer(body), token)


async def tables_of(node: Node, guest: str) -> list[Json]:
    return [
        listing(head) | {"your_turn": guest in head.waiting_for}
        for head in await node.store.heads.of_guest(guest, _TABLES_LISTED)
        if guest in summary_of(head).insiders and head.game in node.games
    ]
