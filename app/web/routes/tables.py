"""Routes for making a table, looking at it, and one's own seats."""

from functools import cache

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.clubs.history import names_of
from app.clubs.tables import open_table
from app.tables.commands import host_game, seats
from app.tables.model.deadlines import is_ready
from app.tables.model.head import listing
from app.tables.model.roster import Roster, TableSettings
from app.tables.model.state_message import describe_table
from app.tables.node.node import Node
from app.tables.node.rematch import rematch
from app.web.context import answer, game_of, guest_of, node_of, table_link
from app.web.languages import in_language
from app.web.middleware.limits import CHANGE, address_of, limits_of
from app.web.middleware.passwords import require_passphrase
from app.web.parsing import Nonce, SeatNumber, checked_name, read_json
from app.web.routes.clubs.context import visit_of
from app.web.routes.clubs.tables import club_at
from engines.core import Json

router = APIRouter(prefix="/api")

_LOBBY_SIZE = 50


class NewTable(Struct):
    game: str
    seats: int
    options: Json | None = None
    settings: Json | None = None
    passphrase: str | None = None
    club: str | None = None
    name: str | None = None


class Sitting(Struct):
    seat: SeatNumber | None = None
    name: str | None = None
    nonce: Nonce | None = None
    another: bool = False
    member: str | None = None


class Moving(Struct):
    seat: SeatNumber
    to: SeatNumber


class Again(Struct):
    game: str | None = None


class Leaving(Struct):
    seat: SeatNumber | None = None


@router.get("/lobby")
async def show_lobby(request: Request) -> Response:
    return answer(await lobby(node_of(request)))


@router.post("/tables")
async def create_table(request: Request) -> Response:
    node, person = node_of(request), await guest_of(request)
    wanted = await read_json(request, NewTable)
    game = game_of(request, wanted.game, status=422)
    host_game.check_seat_count(game, wanted.seats)
    settings = host_game.checked_settings(game, TableSettings(), wanted.settings or {})
    chosen = host_game.default_options(game, settings) | (wanted.options or {})
    options = host_game.checked_options(game, chosen, node.settings.max_options_bytes)
    name = None if wanted.name is None else checked_name(wanted.name, node.settings)
    visit = None if wanted.club is None else (await visit_of(request, wanted.club)).as_member()
    limits_of(request).tables.spend(address_of(request))
    require_passphrase(request, wanted.passphrase)
    content = await node.content.pin(game, options)
    roster = Roster(person.guest, (None,) * wanted.seats, options, settings, content, name=name)
    made = await (open_table(node, visit, game, roster) if visit else node.open_table(game, roster))
    return answer(table_link(request, made), 201)


@router.post("/turns")
async def estimate_turns(request: Request) -> Response:
    """For the create page: about how many hand-overs such a slow table would have."""
    wanted = await read_json(request, NewTable)
    game = game_of(request, wanted.game, status=422)
    host_game.check_seat_count(game, wanted.seats)
    chosen = host_game.default_options(game, TableSettings(slow=True)) | (wanted.options or {})
    options = host_game.checked_options(game, chosen, node_of(request).settings.max_options_bytes)
    turns = game.slow and game.slow.turns(game.options.model_validate(options), wanted.seats)
    return answer({"turns": turns})


@router.get("/tables/{table_id}")
async def show_table(request: Request, table_id: str) -> Response:
    room = await node_of(request).room(table_id)
    return answer(
        {
            "id": table_id,
            "seq": room.table.seq,
            **in_language(request, describe_table(room.table, room.presence)),
        }
    )


@router.post("/tables/{table_id}/seats", dependencies=[CHANGE])
async def sit(request: Request, table_id: str) -> Response:
    node, person = node_of(request), await guest_of(request)
    wanted = await read_json(request, Sitting)
    name = None if wanted.name is None else checked_name(wanted.name, node.settings)
    room = await node.room(table_id)
    visit = await club_at(request, room.table.roster, person.guest)
    seat = await room.perform_for(
        lambda table: seats.sit(
            table,
            person,
            seat=wanted.seat,
            name=name,
            nonce=wanted.nonce,
            another=wanted.another,
            members=names_of(visit.own if visit else ()),
            member=wanted.member,
        )
    )
    if room.table.roster.dealt and is_ready(room.table):
        # The scheduler would too, but the last to sit should find it done.
        await room.perform(lambda table: host_game.start(table) if is_ready(table) else None)
    return answer({"seat": seat})


@router.post("/tables/{table_id}/move", dependencies=[CHANGE])
async def move(request: Request, table_id: str) -> Response:
    guest, wanted = (await guest_of(request)).guest, await read_json(request, Moving)
    room = await node_of(request).room(table_id)
    await room.perform(lambda table: seats.move(table, guest, wanted.seat, wanted.to))
    return answer({})


@router.post("/tables/{table_id}/leave", dependencies=[CHANGE])
async def leave(request: Request, table_id: str) -> Response:
    guest, wanted = (await guest_of(request)).guest, await read_json(request, Leaving)
    room = await node_of(request).room(table_id)
    await room.perform(lambda table: seats.leave(table, guest, wanted.seat, room.presence))
    return answer({})


@router.post("/tables/{table_id}/rematch", dependencies=[CHANGE])
async def ask_for_rematch(request: Request, table_id: str) -> Response:
    node, person = node_of(request), await guest_of(request)
    wanted, room = await read_json(request, Again), await node.room(table_id)
    game = game_of(request, wanted.game, status=422) if wanted.game else room.table.game
    visit = await club_at(request, room.table.roster, person.guest)
    pay_once = cache(lambda: limits_of(request).tables.spend(address_of(request)))
    made = await rematch(node, room, person.guest, pay_once, game, visit and visit.club.id)
    return answer(table_link(request, made))


async def lobby(node: Node) -> list[Json]:
    heads = await node.store.heads.listed(_LOBBY_SIZE)
    return [listing(head) for head in heads if head.game in node.games]
