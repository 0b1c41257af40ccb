"""Routes for what can be taken away from a table: content, reports, the record, the replay."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.tables import history
from app.tables.refusal import Refusal
from app.tables.table import Table
from app.web.context import answer, node_of, viewable_room
from app.web.downloads import as_csv, download
from engines.core import Report

router = APIRouter(prefix="/api/tables/{table_id}")

_MOST_STATES = 500


@router.get("/content")
async def show_content(request: Request, table_id: str) -> Response:
    return answer((await viewable_room(request, table_id)).table.content)


@router.get("/reports")
async def list_reports(request: Request, table_id: str) -> Response:
    titles = _report_titles((await viewable_room(request, table_id)).table)
    return answer([{"id": report_id, "title": title} for report_id, title in titles.items()])


@router.get("/reports/{report_id}")
async def show_report(request: Request, table_id: str, report_id: str) -> Response:
    return answer(await report_of(request, table_id, report_id))


@router.get("/reports/{report_id}/{section_id}.csv")
async def download_section(
    request: Request, table_id: str, report_id: str, section_id: str
) -> Response:
    for section in (await report_of(request, table_id, report_id)).sections:
        if section.id == section_id:
            return download(as_csv(section), f"{report_id}-{section_id}.csv")
    raise Refusal("not_found", "The report has no such section.", 404)


@router.get("/record")
async def show_record(request: Request, table_id: str) -> Response:
    table = (await viewable_room(request, table_id)).table
    return answer(await history.record(node_of(request).services, table))


@router.get("/replay")
async def show_replay(
    request: Request,
    table_id: str,
    start: Annotated[int, Query(alias="from", ge=0)] = 0,
    limit: Annotated[int, Query(ge=1)] = 100,
) -> Response:
    table = (await viewable_room(request, table_id)).table
    return answer(
        await history.replay(node_of(request).services, table, start, min(limit, _MOST_STATES))
    )


async def report_of(request: Request, table_id: str, report_id: str) -> Report:
    table = (await viewable_room(request, table_id)).table
    if not (table.match and table.game.reports and report_id in _report_titles(table)):
        raise Refusal("not_found", "There is no such report, or not yet.", 404)
    return table.game.reports.build(table.match.state, report_id, table.names)


def _report_titles(table: Table) -> dict[str, str]:
    return (
        table.game.reports.titles(table.match.state) if table.match and table.game.reports else {}
    )
