"""The operator's page: plain forms that list and delete tables and clubs, and help stuck tables."""

import logging
import re
from typing import Annotated, Any, Literal
from urllib.parse import parse_qsl

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from app.clubs.access import visit_by_link
from app.clubs.running import disband
from app.store.census import count_by_status, find_tables
from app.store.clubs import clubs
from app.tables.commands import host_game, knocks
from app.tables.model.head import listing, summary_of
from app.tables.model.refusal import Refusal
from app.web.context import node_of
from app.web.middleware.admin_cookie import (
    admin_path,
    end_pass,
    give_pass,
    has_pass,
    password_of,
    take_pass,
)
from app.web.middleware.passwords import is_right
from app.web.parsing import read_bytes
from app.web.rendering import render
from app.web.routes.clubs.context import clubs_of
from engines.core import Catalogue

logger = logging.getLogger("glovebox.admin")
router = APIRouter(prefix="/admin")
say = Catalogue("pages")

_PAGE_SIZE = 50

Search = Annotated[str, Query(max_length=200, pattern=r"^[^\x00]*$")]
Page = Annotated[int, Query(ge=1, le=1_000_000)]


@router.get("")
async def list_tables(
    request: Request,
    status: Literal["", "waiting", "playing", "finished"] = "",
    find: Search = "",
    page: Page = 1,
) -> Response:
    if not await has_pass(request):
        return _ask_for_password(request)
    node = node_of(request)
    heads = await find_tables(
        node.store.database,
        status=status,
        text=link[1] if (link := re.search("/t/([a-z0-9]+)", find)) else find.strip(),
        skip=(page - 1) * _PAGE_SIZE,
        limit=_PAGE_SIZE + 1,
    )
    now = node.clock.now()
    return render(
        request,
        "admin/tables.html",
        tables=[
            listing(head) | {"age": _age(now - head.updated_at), "knocks": summary_of(head).knocks}
            for head in heads[:_PAGE_SIZE]
        ],
        names={game.id: game.about.name for game in node.games.values()},
        counts=await count_by_status(node.store.database),
        status=status,
        find=find,
        page=page,
        has_more=len(heads) > _PAGE_SIZE,
    )


@router.post("")
async def sign_in(request: Request) -> Response:
    password = password_of(request)
    body = await read_bytes(request, node_of(request).settings.max_body_bytes)
    given = dict(parse_qsl(body.decode(errors="replace"))).get("password", "")
    try:
        if is_right(request, given, password):
            logger.info("The admin signed in")
            return give_pass(request, _back_to_list(request))
    except Refusal as refusal:
        return _ask_for_password(request, refusal.status, problem=refusal.message)
    return _ask_for_password(request, 403, problem=say("admin-wrong-password"))


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    await end_pass(request)
    return take_pass(request, _back_to_list(request))


@router.post("/tables/{table_id}/{order}")
async def give_order(
    request: Request, table_id: str, order: Literal["end", "delete", "let-in"], member: str = ""
) -> Response:
    if not await has_pass(request):
        return _ask_for_password(request, 403, problem=say("admin-sign-in-first"))
    node = node_of(request)
    try:
        if order == "end":
            room = await node.room(table_id)
            await room.perform(lambda table: host_game.end(table, scored=False))
        elif order == "let-in":
            room = await node.room(table_id)
            await room.perform(
                lambda table: knocks.answer_knock(
                    table, None, member, room.presence, room.clock.now(), allow=True
                )
            )
        elif table_id.isalnum():
            await node.take_down(table_id)
    except Refusal as refusal:
        return render(request, "admin/refused.html", refusal.status, message=refusal.message)
    logger.info("The admin gave an order", extra={"order": order, "table": table_id[:6]})
    return _back_to_list(request)


@router.get("/clubs")
async def list_clubs(request: Request, find: Search = "", page: Page = 1) -> Response:
    if not await has_pass(request):
        return _ask_for_password(request)
    text = link[1] if (link := re.search("/c/([a-z0-9]+)", find)) else find.strip()
    async with node_of(request).store.database.connection() as connection:
        found = await clubs.search(connection, text, (page - 1) * _PAGE_SIZE, _PAGE_SIZE + 1)
    listed = [
        {"link": club.link, "name": club.name, "locked": club.locked, "members": members}
        for club, members in found[:_PAGE_SIZE]
    ]
    has_more = len(found) > _PAGE_SIZE
    return render(
        request, "admin/clubs.html", clubs=listed, find=find, page=page, has_more=has_more
    )


@router.post("/clubs/{link}/delete")
async def delete_club(request: Request, link: str) -> Response:
    if not await has_pass(request):
        return _ask_for_password(request, 403, problem=say("admin-sign-in-first"))
    database = node_of(request).store.database
    try:
        club = (await visit_by_link(database, link, None)).club
        await disband(database, club.id)
    except Refusal as refusal:
        return render(request, "admin/refused.html", refusal.status, message=refusal.message)
    await clubs_of(request).door.enforce(club.id)
    logger.info("The admin deleted a club", extra={"club": link[:6]})
    return _back_to_list(request, "/clubs")


def _ask_for_password(request: Request, status: int = 200, **values: Any) -> Response:
    return take_pass(request, render(request, "admin/sign_in.html", status, **values))


def _back_to_list(request: Request, which: str = "") -> Response:
    """The forms carry the list's search in their query."""
    query = request.url.query
    return RedirectResponse(admin_path(request) + which + (f"?{query}" if query else ""), 303)


def _age(ms: int) -> str:
    for unit, length in (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000)):
        if (count := ms // length) > 0:
            return say(f"admin-changed-{unit}", count=count)
    return say("admin-changed-now")
