"""Routes for joining a club, leaving it, and getting a place back."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.clubs import membership
from app.clubs.access import visit_by_link
from app.tables.model.short_code import as_shown, as_stored
from app.web.addresses import shareable
from app.web.context import answer, device_of, guest_of, node_of, remember
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.parsing import checked_name, read_json
from app.web.routes.clubs.context import caller, club_link, clubs_of, database_of, visit_of

router = APIRouter(prefix="/api/clubs")


class Joining(Struct):
    name: str | None = None
    another: bool = False


class Changes(Struct):
    name: str | None = None
    alerts: bool | None = None


class Pass(Struct):
    code: str


@router.post("/{link}/members")
async def join(request: Request, link: str) -> Response:
    node, person = node_of(request), await guest_of(request)
    wanted = await read_json(request, Joining)
    name = person.name if wanted.name is None else checked_name(wanted.name, node.settings)
    visit = await visit_by_link(node.store.database, link, person.guest)
    limits_of(request).members.spend(address_of(request))
    return answer({"member": await membership.join(node, visit, name, another=wanted.another)})


@router.patch("/{link}/members/{member}", dependencies=[CHANGE])
async def change_member(request: Request, link: str, member: str) -> Response:
    visit, wanted = await visit_of(request, link), await read_json(request, Changes)
    name = None if wanted.name is None else checked_name(wanted.name, node_of(request).settings)
    values = {"name": name, "alerts": wanted.alerts}
    given = {key: value for key, value in values.items() if value is not None}
    await membership.amend(database_of(request), visit, member, **given)
    return answer({})


@router.delete("/{link}/members/{member}", dependencies=[CHANGE])
async def remove_member(request: Request, link: str, member: str) -> Response:
    visit = await visit_of(request, link)
    await membership.remove(database_of(request), visit, member)
    await clubs_of(request).door.enforce(visit.club.id)
    return answer({})


@router.post("/{link}/members/{member}/pass", dependencies=[CHANGE, HEAVY])
async def issue_pass(request: Request, link: str, member: str) -> Response:
    node = node_of(request)
    code = await membership.issue_pass(node, await visit_of(request, link), member)
    shared = await shareable(request, node, f"/clubs/back#{code}")
    return answer(shared | {"code": as_shown(code), "expires_in": membership.PASS_SECONDS}, 201)


@router.post("/back")
async def use_pass(request: Request) -> Response:
    """A device that is no guest yet becomes one, under the member's name."""
    node, limits, address = node_of(request), limits_of(request), address_of(request)
    code = as_stored((await read_json(request, Pass)).code)
    limits.spend_guess_at_code(address)
    if (found := await membership.holder_of_pass(node, code)) is None:
        raise membership.pass_used()
    limits.refund_guess_at_code(address)
    club_id, member = found
    token = None
    if (guest := await caller(request)) is None:
        limits.guests.spend(address)
        (guest, _), token = await node.store.guests.create(
            member.name, node.clock.now(), device_of(request)
        )
    club = await membership.use_pass(node, club_id, code, guest)
    response = answer(club_link(request, club) | {"member": member.id, "token": token})
    return remember(request, response, token) if token else response
