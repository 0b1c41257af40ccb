"""Routes that only a table's host may use."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.tables.commands import host_game, host_seats
from app.tables.commands.knocks import require_settled_host
from app.tables.model.refusal import invalid
from app.tables.model.step import Proposal
from app.tables.model.table import Table
from app.tables.model.words import say
from app.tables.room.room import Command, Room
from app.web.context import answer, guest_of, node_of
from app.web.middleware.limits import CHANGE
from app.web.parsing import SeatNumber, read_json
from engines.core import Json, Level, Seat

router = APIRouter(prefix="/api/tables/{table_id}", dependencies=[CHANGE])


class NewBot(Struct):
    seat: SeatNumber | None = None
    level: Level | None = None


class HandOver(Struct):
    seat: SeatNumber
    member: str
    stand_in: bool = False


class Removal(Struct):
    seat: SeatNumber | None = None
    member: str | None = None


class NewHost(Struct):
    member: str


class Changes(Struct):
    settings: Json | None = None
    options: Json | None = None
    seats: int | None = None


class Ending(Struct):
    scored: bool = False


class Host:
    """A guest who was host when the request came, and must still be when its step is made."""

    def __init__(self, room: Room, guest: str) -> None:
        host_seats.require_host(room.table, guest)
        self.room, self._guest = room, guest

    @classmethod
    async def of(cls, request: Request, table_id: str) -> "Host":
        guest = (await guest_of(request)).guest
        return cls(await node_of(request).room(table_id), guest)

    async def order(self, command: Command) -> Response:
        def checked(table: Table) -> Proposal | None:
            host_seats.require_host(table, self._guest)
            return command(table)

        await self.room.perform(checked)
        return answer({})

    async def delete(self, patience_ms: int) -> None:
        def check(table: Table) -> None:
            host_seats.require_host(table, self._guest)
            require_settled_host(table, self.room.clock.now(), patience_ms)

        await self.room.delete(check)


@router.post("/bots")
async def add_bot(request: Request, table_id: str) -> Response:
    guest, room = (await guest_of(request)).guest, await node_of(request).room(table_id)
    wanted = await read_json(request, NewBot)

    def command(table: Table) -> tuple[Seat, Proposal]:
        now = room.clock.now()
        host_seats.require_say_over_bots(table, guest, wanted.seat, now)
        return host_seats.add_bot(table, wanted.seat, wanted.level or "normal", room.presence, now)

    return answer({"seat": await room.perform_for(command)})


@router.post("/hand-over")
async def hand_over(request: Request, table_id: str) -> Response:
    host, wanted = await Host.of(request, table_id), await read_json(request, HandOver)
    return await host.order(
        lambda table: host_seats.hand_over(
            table, wanted.seat, wanted.member, host.room.presence, stand_in=wanted.stand_in
        )
    )


@router.post("/remove")
async def remove(request: Request, table_id: str) -> Response:
    host, wanted = await Host.of(request, table_id), await read_json(request, Removal)
    seat, member = wanted.seat, wanted.member
    if member is not None and seat is None:
        return await host.order(lambda table: host_seats.remove(table, member, host.room.presence))
    if seat is not None and member is None:
        return await host.order(
            lambda table: host_seats.clear_seat(table, seat, host.room.presence)
        )
    raise invalid(say("seat-or-member"))


@router.post("/host")
async def pass_host(request: Request, table_id: str) -> Response:
    host, wanted = await Host.of(request, table_id), await read_json(request, NewHost)
    return await host.order(lambda table: host_seats.pass_host(table, wanted.member))


@router.patch("")
async def configure(request: Request, table_id: str) -> Response:
    host, wanted = await Host.of(request, table_id), await read_json(request, Changes)
    node = node_of(request)
    content = await node.content.pin(host.room.table.game, wanted.options or {})
    return await host.order(
        lambda table: host_game.configure(
            table,
            host.room.clock.now(),
            settings=wanted.settings or {},
            options=wanted.options,
            content=content,
            seats=wanted.seats,
            most_bytes=node.settings.max_options_bytes,
        )
    )


@router.post("/start")
async def start(request: Request, table_id: str) -> Response:
    return await (await Host.of(request, table_id)).order(host_game.start)


@router.post("/pause")
async def pause(request: Request, table_id: str) -> Response:
    host = await Host.of(request, table_id)
    room = host.room
    return await host.order(
        lambda table: host_game.pause(table, room.awake_since, room.clock.now())
    )


@router.post("/resume")
async def resume(request: Request, table_id: str) -> Response:
    guest, room = (await guest_of(request)).guest, await node_of(request).room(table_id)

    def command(table: Table) -> Proposal | None:
        host_game.require_say_over_resuming(table, guest, room.clock.now())
        return host_game.resume(table)

    await room.perform(command)
    return answer({})


@router.post("/end")
async def end(request: Request, table_id: str) -> Response:
    host, wanted = await Host.of(request, table_id), await read_json(request, Ending)
    return await host.order(lambda table: host_game.end(table, scored=wanted.scored))


@router.delete("")
async def delete(request: Request, table_id: str) -> Response:
    patience_ms = round(node_of(request).settings.host_away_seconds * 1000)
    await (await Host.of(request, table_id)).delete(patience_ms)
    return answer({})
