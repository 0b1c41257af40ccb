"""Routes for running a league: corrections, latecomers, and reports that anyone may be shown."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.store import shares
from app.tables.commands import league
from app.tables.commands.host_seats import guest_called
from app.tables.model.refusal import Refusal, invalid
from app.tables.model.roster import Person
from app.tables.model.words import say
from app.web.addresses import base_url
from app.web.context import answer, guest_of, node_of
from app.web.middleware.limits import CHANGE, HEAVY
from app.web.parsing import SeatNumber, checked_text, read_json
from app.web.rendering import render
from app.web.routes.clubs.context import caller
from app.web.routes.clubs.tables import club_at
from app.web.routes.host import Host
from app.web.routes.results import built_report, report_titles, section_download
from engines.core import Report

router = APIRouter()

_TABLE = "/api/tables/{table_id}"
_MOST_POINTS = 99_999


class Correction(Struct):
    seat: SeatNumber
    points: Annotated[int, Meta(ge=-_MOST_POINTS, le=_MOST_POINTS)]
    reason: str


class Latecomer(Struct):
    member: str


@router.post(f"{_TABLE}/corrections", dependencies=[CHANGE])
async def correct(request: Request, table_id: str) -> Response:
    host, wanted = await Host.of(request, table_id), await read_json(request, Correction)
    if not wanted.points or not wanted.reason.strip():
        raise invalid(say("correction-incomplete"))
    longest = node_of(request).settings.max_chat_length
    reason = " ".join(checked_text(wanted.reason, "message", longest).split())
    return await host.order(lambda table: league.correct(table, wanted.seat, wanted.points, reason))


@router.post(f"{_TABLE}/latecomers", dependencies=[CHANGE])
async def admit(request: Request, table_id: str) -> Response:
    host, wanted = await Host.of(request, table_id), await read_json(request, Latecomer)
    table, watching = host.room.table, host.room.presence.names
    guest = guest_called(table, wanted.member, list(watching))
    person = Person(guest, watching[guest])
    visit = await club_at(request, table.roster, guest)
    club_member = visit.own[0].id if visit and visit.own else None
    return await host.order(lambda table: league.admit(table, person, club_member))


@router.post(f"{_TABLE}/reports/{{report_id}}/link", dependencies=[CHANGE])
async def share(request: Request, table_id: str, report_id: str) -> Response:
    node, guest = node_of(request), (await guest_of(request)).guest
    table = (await node.room(table_id)).table
    if guest not in table.roster.insiders():
        raise Refusal("not_a_player", say("only-insiders-share"), 403)
    if report_id not in report_titles(table):
        raise _no_such_report()
    if not (
        link := await shares.share(node.store.database, table.id, report_id, secrets.token_hex(12))
    ):
        raise _no_such_report()
    return answer({"url": f"{base_url(request, node.settings)}/r/{link}"})


@router.delete(f"{_TABLE}/reports/{{report_id}}/link", dependencies=[CHANGE])
async def stop_sharing(request: Request, table_id: str, report_id: str) -> Response:
    table = (await Host.of(request, table_id)).room.table
    if report_id not in report_titles(table):
        raise _no_such_report()
    await shares.stop_sharing(node_of(request).store.database, table.id, report_id)
    return answer({})


@router.api_route("/r/{link}", methods=["GET", "HEAD"], dependencies=[HEAVY])
async def shared_page(request: Request, link: str) -> Response:
    report = await _shared_report(request, link)
    return render(request, "report.html", report=report, downloads=f"/r/{link}")


@router.get("/r/{link}/{section_id}.csv", dependencies=[HEAVY])
async def shared_section(request: Request, link: str, section_id: str) -> Response:
    return section_download(await _shared_report(request, link), "report", section_id)


async def _shared_report(request: Request, link: str) -> Report:
    node = node_of(request)
    if not link.isalnum() or (found := await shares.shared_as(node.store.database, link)) is None:
        raise _no_such_report()
    table_id, report_id = found
    table = (await node.room(table_id)).table
    if visit := await club_at(request, table.roster, await caller(request)):
        visit.as_reader()  # a locked club shows nothing to others, even by such a link
    return await built_report(request, table, report_id)


def _no_such_report() -> Refusal:
    return Refusal("not_found", say("no-such-report"), 404)
