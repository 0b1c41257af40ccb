"""Routes for alerts: where to push them, which are wanted, and nudges."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response
from msgspec import UNSET, Meta, Struct, UnsetType

from app.alerts.origins import is_allowed
from app.alerts.push import Pusher, has_usable_keys
from app.alerts.quiet_hours import QuietHours
from app.store.alerts.subscriptions import Subscription
from app.tables.commands.nudge import nudge
from app.tables.model.refusal import Refusal, invalid
from app.tables.model.words import say
from app.web.addresses import base_url
from app.web.context import answer, guest_of, node_of, token_of
from app.web.languages import language_of
from app.web.middleware.limits import CHANGE
from app.web.parsing import read_json

router = APIRouter(prefix="/api")

Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9+/=_-]{1,100}\Z")]


class Endpoint(Struct):
    endpoint: Annotated[str, Meta(max_length=2048)]


class Keys(Struct):
    p256dh: Key
    auth: Key


class NewSubscription(Endpoint):
    keys: Keys


class Wishes(Struct):
    on: bool | UnsetType = UNSET
    quiet_hours: QuietHours | UnsetType | None = UNSET


class Muting(Struct):
    muted: bool = True


@router.get("/push")
async def show_key(request: Request) -> Response:
    pusher: Pusher = request.app.state.pusher
    is_on = bool(node_of(request).settings.push_origins)
    return answer({"public_key": await pusher.public_key(), "on": is_on})


@router.post("/guests/me/push", dependencies=[CHANGE])
async def subscribe(request: Request) -> Response:
    node, guest = node_of(request), (await guest_of(request)).guest
    wanted, settings = await read_json(request, NewSubscription), node.settings
    if not is_allowed(wanted.endpoint, settings.push_origins):
        raise invalid(say("push-origin") if settings.push_origins else say("push-off"))
    if not has_usable_keys(wanted.keys.p256dh, wanted.keys.auth):
        raise invalid(say("push-keys"))
    site, language = base_url(request, settings), language_of(request)
    new = Subscription(wanted.endpoint, wanted.keys.p256dh, wanted.keys.auth, site, language)
    await node.store.subscriptions.add(
        guest, token_of(request), new, node.clock.now(), settings.max_guest_devices
    )
    return answer({}, 201)


@router.delete("/guests/me/push", dependencies=[CHANGE])
async def unsubscribe(request: Request) -> Response:
    guest, wanted = (await guest_of(request)).guest, await read_json(request, Endpoint)
    await node_of(request).store.subscriptions.remove(guest, wanted.endpoint)
    return answer({})


@router.get("/guests/me/alerts")
async def show_wishes(request: Request) -> Response:
    guest = (await guest_of(request)).guest
    on, quiet, muted = await node_of(request).store.preferences.of_guest(guest)
    return answer({"on": on, "quiet_hours": quiet and msgspec.Raw(quiet), "muted": muted})


@router.patch("/guests/me/alerts", dependencies=[CHANGE])
async def change_wishes(request: Request) -> Response:
    guest, wanted = (await guest_of(request)).guest, await read_json(request, Wishes)
    preferences = node_of(request).store.preferences
    if wanted.on is not UNSET:
        await preferences.change(guest, wants_alerts=wanted.on)
    if (quiet := wanted.quiet_hours) is not UNSET:
        stored = msgspec.json.encode(quiet).decode() if quiet else None
        await preferences.change(guest, quiet_hours=stored)
    return await show_wishes(request)


@router.post("/tables/{table_id}/mute", dependencies=[CHANGE])
async def mute(request: Request, table_id: str) -> Response:
    node, guest = node_of(request), (await guest_of(request)).guest
    wanted, room = await read_json(request, Muting), await node.room(table_id)
    if not await node.store.preferences.mute(guest, room.id, muted=wanted.muted):
        raise Refusal("not_a_player", say("not-your-seat"), 403)
    return answer({})


@router.post("/tables/{table_id}/nudge", dependencies=[CHANGE])
async def nudge_others(request: Request, table_id: str) -> Response:
    guest, room = (await guest_of(request)).guest, await node_of(request).room(table_id)
    await room.perform(lambda table: nudge(table, guest, room.clock.now()))
    return answer({})
