"""The pages."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from app.coach.ladder import ladder_of
from app.store.database import Unavailable
from app.tables.model.refusal import Refusal
from app.tables.model.words import say
from app.tables.room.replay import require_fair_dice
from app.web.context import COOKIE, device_of, game_of, node_of, remember, visitor
from app.web.middleware.limits import HEAVY
from app.web.rendering import render
from app.web.routes.clubs.clubs import clubs_of_guest
from app.web.routes.games import describe_game
from app.web.routes.guests import tables_of
from app.web.routes.results import report_of
from app.web.routes.tables import lobby
from app.web.static_files import static_files_of
from engines.coaching.lessons import lesson_of
from engines.core import AnyGame, Json

router = APIRouter()
# Chat apps ask for a link's head before they preview it.
_METHODS = ["GET", "HEAD"]


@router.api_route("/", methods=_METHODS)
async def home(request: Request) -> Response:
    node, person = node_of(request), await visitor(request)
    return await _page(
        request,
        "home.html",
        games=[describe_game(game) for game in node.games.values()],
        mine=await tables_of(node, person.guest) if person else [],
        lobby=await lobby(node),
        ladder={own["game"]: own for own in await ladder_of(node, person.guest)} if person else {},
        clubs=await clubs_of_guest(request, person.guest) if person else [],
    )


@router.api_route("/games/{game_id}/new", methods=_METHODS)
async def create(request: Request, game_id: str) -> Response:
    return await _page(
        request,
        "create.html",
        game=_in_full(game_of(request, game_id)),
        needs_passphrase=node_of(request).settings.create_passphrase is not None,
        has_create_script=_has_file(request, game_id, "create.js"),
    )


@router.api_route("/games/{game_id}/rules", methods=_METHODS)
async def rules(request: Request, game_id: str, part: bool = False) -> Response:
    game = _in_full(game_of(request, game_id))
    if part:
        return render(request, "parts/rules.html", game=game)
    has_practice = _has_file(request, game_id, "practice.js")
    return await _page(request, "rules.html", game=game, has_practice=has_practice)


@router.api_route("/games/{game_id}/practice", methods=_METHODS)
async def practice(request: Request, game_id: str) -> Response:
    game = describe_game(game_of(request, game_id))
    if not _has_file(request, game_id, "practice.js"):
        raise Refusal("not_found", say("no-practice"), 404)
    return await _page(request, "practice.html", game=game)


@router.api_route("/games/{game_id}/editor", methods=_METHODS)
async def editor(request: Request, game_id: str) -> Response:
    game = describe_game(game_of(request, game_id))
    if not _has_file(request, game_id, "editor.js"):
        raise Refusal("not_found", say("nothing-here"), 404)
    return await _page(request, "editor.html", game=game)


@router.api_route("/t/{table_id}", methods=_METHODS)
async def table(request: Request, table_id: str) -> Response:
    found = (await node_of(request).room(table_id)).table
    return await _page(
        request,
        "table.html",
        table_id=table_id,
        game=_in_full(found.game),
        status=found.roster.status,
        slow=found.roster.settings.slow,
        has_create_script=_has_file(request, found.game.id, "create.js"),
        preview=f"games/{found.game.id}/preview.png"
        if _has_file(request, found.game.id, "preview.png")
        else "site/icon-512.png",
        has_content=found.game.content is not None,
        has_art=_has_file(request, found.game.id, "art.svg"),
    )


@router.api_route("/t/{table_id}/dice", methods=_METHODS)
async def dice(request: Request, table_id: str) -> Response:
    require_fair_dice(found := (await node_of(request).room(table_id)).table)
    return await _page(request, "dice.html", table_id=table_id, game=describe_game(found.game))


@router.api_route("/t/{table_id}/reports/{report_id}", methods=_METHODS, dependencies=[HEAVY])
async def report(request: Request, table_id: str, report_id: str) -> Response:
    found = await report_of(request, table_id, report_id)
    return await _page(request, "report.html", table_id=table_id, report_id=report_id, report=found)


@router.api_route("/continue", methods=_METHODS)
async def continue_here(request: Request) -> Response:
    return await _page(request, "continue.html")


@router.api_route("/me", methods=_METHODS)
async def own_page(request: Request) -> Response:
    return await _page(request, "me.html")


async def _page(request: Request, template: str, **values: Any) -> Response:
    person = await visitor(request)
    response = render(request, template, guest=person and person.name, **values)
    if token := request.cookies.get(COOKIE):
        node = node_of(request)
        with suppress(Unavailable):
            await node.store.guests.note_use(token, device_of(request), node.clock.now())
        # Each visit renews the cookie, so that a regular never loses their seats to its expiry.
        remember(request, response, token)
    return response


def _in_full(game: AnyGame) -> Json:
    return describe_game(game) | {
        "slow_options": game.slow and game.slow.options,
        "has_lesson": lesson_of(game) is not None,
    }


def _has_file(request: Request, game_id: str, name: str) -> bool:
    return f"games/{game_id}/{name}" in static_files_of(request).files
