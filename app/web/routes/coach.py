"""Routes for the coach: hints, reviews, guided games and the ladder."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.coach.hints import hint
from app.coach.ladder import ladder_of
from app.coach.lessons import lesson_step, open_lesson
from app.coach.reviews import Reviews
from app.web.context import answer, game_of, guest_of, node_of, table_link, viewable_room
from app.web.languages import in_language
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.middleware.passwords import require_passphrase
from app.web.parsing import SeatNumber, read_json

router = APIRouter(prefix="/api")


class HintWanted(Struct):
    seat: SeatNumber
    key: Annotated[str, Meta(max_length=200)]


class LessonWanted(Struct):
    table: str | None = None
    passphrase: str | None = None


@router.post("/tables/{table_id}/hint", dependencies=[CHANGE, HEAVY])
async def give_hint(request: Request, table_id: str) -> Response:
    node, person = node_of(request), await guest_of(request)
    wanted = await read_json(request, HintWanted)
    given = await hint(
        node.services, await node.room(table_id), person.guest, wanted.seat, wanted.key
    )
    return answer(in_language(request, given))


@router.get("/tables/{table_id}/review", dependencies=[HEAVY])
async def show_review(request: Request, table_id: str) -> Response:
    reviews: Reviews = request.app.state.reviews
    review = await reviews.of((await viewable_room(request, table_id)).table)
    return answer({}, 202) if review is None else answer(in_language(request, review))


@router.post("/games/{game_id}/lessons")
async def begin_lesson(request: Request, game_id: str) -> Response:
    node, person, game = node_of(request), await guest_of(request), game_of(request, game_id)
    wanted = await read_json(request, LessonWanted)
    limits_of(request).tables.spend(address_of(request))
    # Whoever was invited to a table may learn its game, though they may make no table.
    roster = (await node.room(wanted.table)).table.roster if wanted.table else None
    if roster is None or roster.lesson or person.guest not in roster.insiders():
        require_passphrase(request, wanted.passphrase)
    return answer(table_link(request, await open_lesson(node, game, person)), 201)


@router.get("/tables/{table_id}/lesson", dependencies=[HEAVY])
async def show_lesson_step(request: Request, table_id: str) -> Response:
    table = (await viewable_room(request, table_id)).table
    return answer(in_language(request, await lesson_step(node_of(request).services, table)))


@router.get("/guests/me/ladder")
async def show_ladder(request: Request) -> Response:
    return answer(await ladder_of(node_of(request), (await guest_of(request)).guest))
