"""What these routes need to know of a request: the club, and what the caller is to it."""

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from app.clubs.access import Visit, visit_by_id, visit_by_link
from app.clubs.live import Clubs
from app.clubs.tournaments.reading import find
from app.store.clubs.clubs import Club
from app.store.clubs.tournaments import TournamentRow
from app.store.database import Database
from app.web.addresses import base_url
from app.web.context import guest_of, node_of, visitor


def clubs_of(request: HTTPConnection) -> Clubs:
    clubs: Clubs = request.app.state.clubs
    return clubs


def database_of(request: HTTPConnection) -> Database:
    return node_of(request).store.database


async def caller(request: HTTPConnection) -> str | None:
    person = await visitor(request)
    return person.guest if person else None


async def visit_of(request: Request, link: str) -> Visit:
    """For a route that needs a guest."""
    return await visit_by_link(database_of(request), link, (await guest_of(request)).guest)


async def readable_club(request: Request, link: str) -> Club:
    """Who is asking matters only if it is locked."""
    club = (await visit_by_link(database_of(request), link, None)).club
    if club.locked:
        (await visit_by_id(database_of(request), club.id, await caller(request))).as_reader()
    return club


async def tournament_visit(
    request: Request, tournament_id: str, guest: str | None
) -> tuple[Visit, TournamentRow]:
    async with database_of(request).connection() as connection:
        row = await find(connection, tournament_id)
    return (await visit_by_id(database_of(request), row.club_id, guest)).as_reader(), row


def club_link(request: Request, club: Club) -> dict[str, str]:
    return {"id": club.link, "url": f"{base_url(request, node_of(request).settings)}/c/{club.link}"}


async def pass_door(request: HTTPConnection, table_id: str) -> None:
    door = clubs_of(request).door
    if club_id := await door.club_of(table_id):
        await door.admit(club_id, table_id, await caller(request))


async def _door(request: Request) -> None:
    table_id = request.path_params.get("table_id")
    if table_id and not request.scope["path"].startswith("/admin/"):
        await pass_door(request, table_id)


DOOR = Depends(_door)
"""Stands before every route, and stops whoever may not see a club's table."""
