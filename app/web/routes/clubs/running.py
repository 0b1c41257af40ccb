"""Routes for whoever runs a club."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import asdict

from app.clubs import running
from app.clubs.export import SHEETS
from app.clubs.words import say
from app.store.clubs.clubs import Club
from app.tables.model.refusal import Refusal
from app.tables.model.short_code import as_shown
from app.web.context import answer, node_of
from app.web.downloads import download
from app.web.languages import in_language
from app.web.middleware.limits import CHANGE, HEAVY
from app.web.parsing import checked_name, read_json
from app.web.routes.clubs.context import club_link, clubs_of, database_of, visit_of
from engines.core.csv_text import write_csv

router = APIRouter(prefix="/api/clubs/{link}")

_MARK = len(write_csv([]))


class Changes(Struct):
    name: str | None = None
    locked: bool | None = None
    chat: bool | None = None
    shows_ratings: bool | None = None


class Code(Struct):
    fresh: bool = False


class Appointment(Struct):
    member: str


class Resignation(Struct):
    member: str | None = None


class Striking(Struct):
    struck: bool


@router.patch("", dependencies=[CHANGE])
async def change_club(request: Request, link: str) -> Response:
    visit, wanted = await visit_of(request, link), await read_json(request, Changes)
    if wanted.name is not None:
        wanted.name = checked_name(wanted.name, node_of(request).settings)
    given = {name: value for name, value in asdict(wanted).items() if value is not None}
    await running.amend(database_of(request), visit, **given)
    await clubs_of(request).door.enforce(visit.club.id)
    return answer({})


@router.delete("", dependencies=[CHANGE])
async def delete_club(request: Request, link: str) -> Response:
    club = (await visit_of(request, link)).as_organiser().club
    await running.disband(database_of(request), club.id)
    await clubs_of(request).door.enforce(club.id)
    return answer({})


@router.post("/code", dependencies=[CHANGE])
async def make_code(request: Request, link: str) -> Response:
    visit, wanted = await visit_of(request, link), await read_json(request, Code)
    code = await running.code_for_today(node_of(request), visit, fresh=wanted.fresh)
    return answer({"code": as_shown(code)})


@router.post("/link", dependencies=[CHANGE])
async def replace_link(request: Request, link: str) -> Response:
    club = await running.replace_link(node_of(request), await visit_of(request, link))
    return answer(club_link(request, club) | {"code": as_shown(club.code)})


@router.post("/organisers", dependencies=[CHANGE])
async def share_role(request: Request, link: str) -> Response:
    visit, wanted = await visit_of(request, link), await read_json(request, Appointment)
    await running.share_role(database_of(request), visit, wanted.member)
    return answer({})


@router.delete("/organisers", dependencies=[CHANGE])
async def end_role(request: Request, link: str) -> Response:
    visit, wanted = await visit_of(request, link), await read_json(request, Resignation)
    await running.end_role(database_of(request), visit, wanted.member)
    return answer({})


@router.patch("/games/{table}", dependencies=[CHANGE])
async def strike(request: Request, link: str, table: str) -> Response:
    visit, wanted = await visit_of(request, link), await read_json(request, Striking)
    await running.strike(database_of(request), visit, table, struck=wanted.struck)
    return answer({})


@router.get("/export/{sheet}.csv", dependencies=[HEAVY])
async def download_sheet(request: Request, link: str, sheet: str) -> Response:
    club = (await visit_of(request, link)).as_organiser().club
    if sheet not in SHEETS:
        raise Refusal("not_found", say("no-such-sheet", sheets=list(SHEETS)), 404)
    return download(await _csv(request, club, sheet), f"club-{sheet}.csv")


@router.get("/export.zip", dependencies=[HEAVY])
async def download_all(request: Request, link: str) -> Response:
    club, packed = (await visit_of(request, link)).as_organiser().club, BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for sheet in SHEETS:
            archive.writestr(f"{sheet}.csv", await _csv(request, club, sheet))
    return download(packed.getvalue(), "club.zip")


async def _csv(request: Request, club: Club, sheet: str) -> bytes:
    node, text = node_of(request), bytearray()
    began = node.clock.ticks()
    async for rows in SHEETS[sheet](node, clubs_of(request), club):
        text += write_csv(in_language(request, rows))[_MARK if text else 0 :]
        began = await node.services.background.slice(began)
    return bytes(text)
