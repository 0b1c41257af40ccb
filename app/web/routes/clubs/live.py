"""Routes that wait for a club's page, or a tournament's, to change."""

import asyncio
import hashlib
from collections.abc import Callable
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from msgspec.json import encode

from app.clubs.access import no_such_club
from app.clubs.overview import Overview, club_view, screen_view, tournament_view
from app.tables.model.refusal import database_away
from app.web.context import answer, node_of
from app.web.languages import in_language
from app.web.middleware.limits import address_of, limits_of
from app.web.routes.clubs.context import caller, clubs_of, readable_club, tournament_visit
from engines.core import Json

router = APIRouter(prefix="/api")

_WAIT_SECONDS = 25


@router.get("/clubs/{link}/live")
async def watch_club(
    request: Request, link: str, after: str = "", screen: bool = False
) -> Response:
    club, guest = await readable_club(request, link), await caller(request)

    def view(overview: Overview) -> Json:
        visit = overview.visit(guest).as_reader()
        if overview.club.link != link and not visit.belongs:
            raise no_such_club()
        return (screen_view if screen else club_view)(overview, visit, node_of(request).clock.now())

    return await _once_changed(request, club.id, None, guest, view, after)


@router.get("/tournaments/{tournament_id}/live")
async def watch_tournament(request: Request, tournament_id: str, after: str = "") -> Response:
    guest = await caller(request)
    _, row = await tournament_visit(request, tournament_id, guest)

    def view(overview: Overview) -> Json:
        visit = overview.visit(guest).as_reader()
        return tournament_view(overview, visit, node_of(request).clock.now())

    return await _once_changed(request, row.club_id, row.id, guest, view, after)


async def _once_changed(
    request: Request,
    club_id: str,
    tournament_id: str | None,
    guest: str | None,
    view: Callable[[Overview], Json],
    after: str,
) -> Response:
    async def until_gone() -> None:
        """Or until it is time to answer anyway."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS):
                while (await request.receive())["type"] != "http.disconnect":
                    pass

    with (
        limits_of(request).connections.held_by(address_of(request)),
        clubs_of(request).watching(club_id, tournament_id, guest) as watch,
    ):
        over = asyncio.create_task(until_gone())
        try:
            if not after:
                await watch.refresh()
            while True:
                while watch.overview is None:
                    await watch.refresh()
                body = encode(in_language(request, view(watch.overview)))
                tag = hashlib.blake2s(body, digest_size=8).hexdigest()
                if tag != after or over.done():
                    return answer(b'{"tag":"%s",%s' % (tag.encode(), body[1:]))
                await asyncio.wait((watch.changed, over), return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:  # the server is stopping
            raise database_away() from None
        finally:
            over.cancel()
