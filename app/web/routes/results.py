"""Routes for what can be taken away from a table: content, reports, the record, the replay."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BeforeValidator

from app.tables.model.refusal import Refusal
from app.tables.model.table import Table
from app.tables.model.words import say
from app.tables.room import replay
from app.web.context import answer, large_answer, node_of, viewable_room
from app.web.downloads import as_csv, download
from app.web.languages import in_language, language_of
from app.web.middleware.limits import HEAVY
from engines.core import Report

router = APIRouter(prefix="/api/tables/{table_id}", dependencies=[HEAVY])

_USUAL_STATES, _MOST_STATES = 100, 500
_CHUNK_BYTES = 32 * 1024


@router.get("/content")
async def show_content(request: Request, table_id: str) -> Response:
    return await large_answer(request, (await viewable_room(request, table_id)).table.content)


@router.get("/reports")
async def list_reports(request: Request, table_id: str) -> Response:
    titles = in_language(request, report_titles((await viewable_room(request, table_id)).table))
    return answer([{"id": report_id, "title": title} for report_id, title in titles.items()])


@router.get("/reports/{report_id}")
async def show_report(request: Request, table_id: str, report_id: str) -> Response:
    return await large_answer(
        request, in_language(request, await report_of(request, table_id, report_id))
    )


@router.get("/reports/{report_id}/{section_id}.csv")
async def download_section(
    request: Request, table_id: str, report_id: str, section_id: str
) -> Response:
    return section_download(await report_of(request, table_id, report_id), report_id, section_id)


def section_download(report: Report, name: str, section_id: str) -> Response:
    """Always in English, since programs read its headings."""
    for section in report.sections:
        if section.id == section_id:
            return download(as_csv(section), f"{name}-{section_id}.csv")
    raise Refusal("not_found", say("no-such-section"), 404)


@router.get("/record")
async def show_record(request: Request, table_id: str) -> Response:
    table = (await viewable_room(request, table_id)).table
    replay.require_finished(table)
    replay.require_fair_dice(table)
    return await _streamed(replay.record(node_of(request).services, table))


@router.get("/replay")
async def show_replay(
    request: Request,
    table_id: str,
    start: Annotated[int, Query(alias="from", ge=0), BeforeValidator(lambda text: text or 0)] = 0,
    limit: Annotated[
        int, Query(ge=1), BeforeValidator(lambda text: text or _USUAL_STATES)
    ] = _USUAL_STATES,
) -> Response:
    room, services = await viewable_room(request, table_id), node_of(request).services
    replay.require_finished(room.table)
    limit = min(limit, _MOST_STATES)
    return await _streamed(
        replay.replay(services, room.table, room.checkpoints, start, limit, language_of(request))
    )


async def report_of(request: Request, table_id: str, report_id: str) -> Report:
    return await built_report(request, (await viewable_room(request, table_id)).table, report_id)


async def built_report(request: Request, table: Table, report_id: str) -> Report:
    match, reports = table.match, table.game.reports
    if not (match and reports and report_id in report_titles(table)):
        raise Refusal("not_found", say("no-such-report"), 404)
    return await node_of(request).services.background.run(
        lambda: reports.build(match.state, report_id, table.names)
    )


def report_titles(table: Table) -> dict[str, str]:
    return (
        table.game.reports.titles(table.match.state) if table.match and table.game.reports else {}
    )


async def _streamed(pieces: AsyncIterator[bytes]) -> Response:
    """The first chunk is made before the status is sent, so an early failure is still a refusal."""

    async def next_chunk() -> bytes:
        chunk = bytearray()
        while len(chunk) < _CHUNK_BYTES and (piece := await anext(pieces, b"")):
            chunk += piece
        return bytes(chunk)

    async def chunks(chunk: bytes) -> AsyncIterator[bytes]:
        while chunk:
            yield chunk
            # A stream that is cancelled in the middle of a query would cost its connection.
            chunk = await asyncio.shield(next_chunk())

    return StreamingResponse(chunks(await next_chunk()), media_type="application/json")
