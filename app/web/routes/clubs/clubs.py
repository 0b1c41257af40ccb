"""Routes for making a club and reading it."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.clubs import running
from app.clubs.access import could_be_id, member_called
from app.clubs.history import name_in, past_games
from app.clubs.overview import TABLES_LISTED, describe_club
from app.clubs.tally import Tally
from app.clubs.tournaments.reading import heading
from app.store.clubs import clubs, members, results, tables, tournaments
from app.store.clubs.clubs import Club
from app.store.clubs.tallies import ALL_GAMES
from app.tables.model.head import summary_of
from app.tables.model.short_code import as_shown
from app.web.addresses import shareable
from app.web.context import answer, game_of, guest_of, node_of
from app.web.languages import in_language
from app.web.middleware.limits import HEAVY, address_of, limits_of
from app.web.middleware.passwords import require_passphrase
from app.web.parsing import checked_name, read_json
from app.web.routes.clubs.context import club_link, clubs_of, database_of, readable_club
from engines.core import Json

router = APIRouter(prefix="/api")

_LISTED = 50
_LINES_CHARTED = 6


class NewClub(Struct):
    name: str
    passphrase: str | None = None


async def allowed_name(request: Request) -> str:
    """Of a new club, if the caller may make one."""
    wanted = await read_json(request, NewClub)
    name = checked_name(wanted.name, node_of(request).settings)
    limits_of(request).clubs.spend(address_of(request))
    require_passphrase(request, wanted.passphrase)
    return name


@router.post("/clubs")
async def create_club(request: Request) -> Response:
    guest = (await guest_of(request)).guest
    club = await running.found(node_of(request), await allowed_name(request), guest)
    return answer(club_link(request, club) | {"code": as_shown(club.code)}, 201)


@router.get("/guests/me/clubs")
async def list_own_clubs(request: Request) -> Response:
    return answer(await clubs_of_guest(request, (await guest_of(request)).guest))


@router.get("/clubs/{link}")
async def show_club(request: Request, link: str) -> Response:
    club = await readable_club(request, link)
    async with database_of(request).connection() as connection:
        people = await members.names(connection, club.id)
        heads = await tables.unfinished(connection, club.id, TABLES_LISTED)
        heads += await tables.finished(connection, club.id, _LISTED)
        held = await tournaments.of_club(connection, club.id, _LISTED)
    lists = {
        "members": [{"member": member, "name": name} for member, name in people],
        # One that finished between the two readings is in both.
        "tables": [
            {"id": head.id, "game": head.game, "status": head.status, "name": summary_of(head).name}
            for head in {head.id: head for head in heads}.values()
        ],
        "tournaments": list(map(heading, held)),
    }
    return answer(describe_club(club, node_of(request).clock.now()) | lists)


@router.get("/clubs/{link}/invite", dependencies=[HEAVY])
async def show_invite(request: Request, link: str) -> Response:
    await readable_club(request, link)
    return answer(await shareable(request, node_of(request), f"/c/{link}"))


@router.get("/clubs/{link}/games")
async def list_games(request: Request, link: str, before: str = "") -> Response:
    club = await readable_club(request, link)
    async with database_of(request).connection() as connection:
        seats = await results.of_tables(connection, club.id, [before] * could_be_id(before))
        names = dict(await members.names(connection, club.id))
        games = await past_games(connection, club.id, names, next(iter(seats), None), _LISTED)
    return answer(in_language(request, games))


@router.get("/clubs/{link}/standings")
async def show_standings(request: Request, link: str, game: str = ALL_GAMES) -> Response:
    club = await readable_club(request, link)
    return answer(await clubs_of(request).standings.table(club, _known(request, game)))


@router.get("/clubs/{link}/chart")
async def show_chart(request: Request, link: str, game: str = ALL_GAMES) -> Response:
    club, standings = await readable_club(request, link), clubs_of(request).standings
    best = (await standings.table(club, _known(request, game)))[:_LINES_CHARTED]
    found = await standings.of(club, game, [row["member"] for row in best if row["played"]])
    return answer(
        [{"member": member, "history": _history(club, tally)} for member, tally in found.items()]
    )


@router.get("/clubs/{link}/members/{member}")
async def show_member(request: Request, link: str, member: str, game: str = ALL_GAMES) -> Response:
    club = await readable_club(request, link)
    async with database_of(request).connection() as connection:
        name = (await member_called(connection, club, member)).name
        names = dict(await members.names(connection, club.id))
    tally = (await clubs_of(request).standings.of(club, _known(request, game), [member]))[member]
    rivals = [
        {"member": rival, "name": name_in(names, rival), "ahead": a, "level": level, "behind": b}
        for rival, (a, level, b) in sorted(tally.rivals.items(), key=lambda each: -sum(each[1]))
        if rival in names
    ]
    totals = {"member": member, "name": name, "played": tally.played, "won": tally.won}
    return answer(totals | {"rivals": rivals, "history": _history(club, tally)})


async def clubs_of_guest(request: Request, guest: str) -> list[Json]:
    async with database_of(request).connection() as connection:
        found = await clubs.of_guest(connection, guest, _LISTED)
    return [club_link(request, club) | {"name": club.name} for club in found]


def _known(request: Request, game: str) -> str:
    return game and game_of(request, game, status=422).id


def _history(club: Club, tally: Tally) -> list[Json]:
    return [
        {"at": at, "won": won, "rating": rating if club.shows_ratings else None}
        for at, won, rating in tally.history
    ]
