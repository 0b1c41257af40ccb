"""Routes for tournaments."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.clubs.access import Visit
from app.clubs.tournaments import running
from app.clubs.tournaments.model import Format
from app.clubs.tournaments.reading import Plan, Reading, describe, read
from app.clubs.words import say
from app.store.clubs.tournaments import TournamentRow
from app.tables.commands import host_game
from app.tables.model.refusal import invalid, past_limit
from app.tables.model.roster import TableSettings
from app.web.addresses import base_url
from app.web.context import answer, game_of, guest_of, node_of
from app.web.languages import in_language
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.parsing import checked_name, read_json
from app.web.routes.clubs.context import caller, database_of, tournament_visit, visit_of
from engines.core import AnyGame, CannotStart, Json, replace
from engines.core.messages import text_of

router = APIRouter(prefix="/api")

Count = Annotated[int, Meta(ge=1)]


class NewTournament(Struct):
    game: str
    format: Format
    table_size: int
    rounds: Count | None = None
    options: Json | None = None
    settings: Json | None = None
    members: list[str] | None = None
    name: str | None = None


class Dealing(Struct):
    round: Count | None = None


class Entrant(Struct):
    member: str


class Ending(Struct):
    table: str | None = None


@router.post("/clubs/{link}/tournaments")
async def create_tournament(request: Request, link: str) -> Response:
    node, visit = node_of(request), (await visit_of(request, link)).as_organiser()
    wanted = await read_json(request, NewTournament)
    limits_of(request).clubs.spend(address_of(request))
    made = await running.create(node, visit, await _plan(request, wanted), wanted.members)
    url = f"{base_url(request, node.settings)}/tournaments/{made}"
    return answer({"id": made, "url": url}, 201)


@router.get("/tournaments/{tournament_id}", dependencies=[HEAVY])
async def show_tournament(request: Request, tournament_id: str) -> Response:
    _, row = await tournament_visit(request, tournament_id, await caller(request))
    found = await _read(request, row)
    background = node_of(request).services.background
    return await background.run(lambda: answer(in_language(request, describe(found))))


@router.delete("/tournaments/{tournament_id}", dependencies=[CHANGE])
async def call_off(request: Request, tournament_id: str) -> Response:
    visit, _ = await _as_organiser(request, tournament_id)
    await running.call_off(node_of(request), visit, tournament_id)
    return answer({})


@router.post("/tournaments/{tournament_id}/rounds", dependencies=[CHANGE, HEAVY])
async def deal_round(request: Request, tournament_id: str) -> Response:
    visit, row = await _as_organiser(request, tournament_id)
    wanted, found = await read_json(request, Dealing), await _read(request, row)
    game_of(request, found.plan.game, status=409)
    pay = partial(limits_of(request).dealt_tables.spend, address_of(request))
    number, dealt = await running.deal(node_of(request), visit, found, wanted.round, pay)
    return answer({"round": number, "tables": [game.id for game in dealt.tables]})


@router.post("/tournaments/{tournament_id}/start", dependencies=[CHANGE])
async def start_round(request: Request, tournament_id: str) -> Response:
    _, row = await _as_organiser(request, tournament_id)
    await running.start(node_of(request), (await _read(request, row)).tournament)
    return answer({})


@router.post("/tournaments/{tournament_id}/end", dependencies=[CHANGE])
async def end_games(request: Request, tournament_id: str) -> Response:
    _, row = await _as_organiser(request, tournament_id)
    table = (await read_json(request, Ending)).table
    await running.end(node_of(request), (await _read(request, row)).tournament, table)
    return answer({})


@router.post("/tournaments/{tournament_id}/finish", dependencies=[CHANGE])
async def finish_early(request: Request, tournament_id: str) -> Response:
    visit, _ = await _as_organiser(request, tournament_id)
    await running.stop_after_this_round(node_of(request), visit, tournament_id)
    return answer({})


@router.post("/tournaments/{tournament_id}/entrants", dependencies=[CHANGE])
async def enter(request: Request, tournament_id: str) -> Response:
    visit, _ = await _as_organiser(request, tournament_id)
    member = (await read_json(request, Entrant)).member
    await running.enter(node_of(request), visit, tournament_id, member)
    return answer({})


@router.delete("/tournaments/{tournament_id}/entrants", dependencies=[CHANGE])
async def withdraw(request: Request, tournament_id: str, member: str = "") -> Response:
    """Some clients send no body with DELETE, so the member may be in the query."""
    visit, _ = await tournament_visit(request, tournament_id, (await guest_of(request)).guest)
    member = member or (await read_json(request, Entrant)).member
    await running.withdraw(node_of(request), visit, tournament_id, member)
    return answer({})


async def _as_organiser(request: Request, tournament_id: str) -> tuple[Visit, TournamentRow]:
    visit, row = await tournament_visit(request, tournament_id, (await guest_of(request)).guest)
    return visit.as_organiser(), row


async def _read(request: Request, row: TournamentRow) -> Reading:
    async with database_of(request).connection() as connection:
        return await read(connection, row, node_of(request).settings.max_tournament_rounds)


async def _plan(request: Request, wanted: NewTournament) -> Plan:
    node, game = node_of(request), game_of(request, wanted.game, status=422)
    host_game.check_seat_count(game, wanted.table_size)
    if wanted.table_size < 2:
        raise invalid(say("table-needs-two"))
    if (wanted.rounds or 0) > (most := node.settings.max_tournament_rounds):
        limit = say("limit-rounds", most=most)
        raise past_limit(limit, "max_tournament_rounds", "bad_request", 422)
    settings = host_game.checked_settings(game, TableSettings(), wanted.settings or {})
    chosen = host_game.default_options(game, settings) | (wanted.options or {})
    options = host_game.checked_options(game, chosen, node.settings.max_options_bytes)
    digest = await node.content.pin(game, options)
    content = await node.content.named(game, digest) if digest else None
    if problem := _obstacle(game, options, content, wanted.table_size):
        raise invalid(problem)
    sizes = range(max(2, game.about.min_players), wanted.table_size + 1)
    return Plan(
        game.id,
        wanted.format,
        [size for size in sizes if not _obstacle(game, options, content, size)],
        None if wanted.format == "knockout" else wanted.rounds,
        options,
        replace(settings, auto_start=True),
        None if wanted.name is None else checked_name(wanted.name, node.settings),
    )


def _obstacle(game: AnyGame, options: Json, content: Any, players: int) -> str | None:
    try:
        game.initial(game.options.model_validate(options), content, players)
    except CannotStart as problem:
        return text_of(problem)
    return None
