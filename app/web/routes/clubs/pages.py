"""The pages of clubs and tournaments. Their scripts fetch what they show."""

from fastapi import APIRouter, Request, Response

from app.clubs.access import visit_by_link
from app.clubs.tournaments.reading import plan_of
from app.clubs.words import say
from app.web.context import COOKIE, game_of, node_of, remember, visitor
from app.web.rendering import render
from app.web.routes.clubs.context import caller, database_of, readable_club, tournament_visit
from app.web.routes.games import describe_game
from app.web.static_files import static_files_of

router = APIRouter()
_METHODS = ["GET", "HEAD"]


@router.api_route("/clubs/new", methods=_METHODS)
async def new_club(request: Request) -> Response:
    needs_passphrase = node_of(request).settings.create_passphrase is not None
    return render(request, "clubs/new.html", needs_passphrase=needs_passphrase)


@router.api_route("/clubs/back", methods=_METHODS)
async def take_place_back(request: Request) -> Response:
    return render(request, "clubs/back.html")


@router.api_route("/c/{link}", methods=_METHODS)
async def club(request: Request, link: str) -> Response:
    found, feed = await readable_club(request, link), f"/api/clubs/{link}"
    return await _live_page(
        request, "clubs/club.html", found.name, feed, has_standings=found.batches > 0
    )


@router.api_route("/c/{link}/screen", methods=_METHODS)
async def screen(request: Request, link: str) -> Response:
    name = (await readable_club(request, link)).name
    return await _live_page(request, "clubs/screen.html", name, f"/api/clubs/{link}")


@router.api_route("/c/{link}/tournaments/new", methods=_METHODS)
async def new_tournament(request: Request, link: str, game: str) -> Response:
    visit = await visit_by_link(database_of(request), link, await caller(request))
    chosen = game_of(request, game)
    return render(
        request,
        "clubs/new_tournament.html",
        name=visit.as_organiser().club.name,
        club=link,
        game=describe_game(chosen) | {"slow_options": chosen.slow and chosen.slow.options},
        has_create_script=f"games/{game}/create.js" in static_files_of(request).files,
    )


@router.api_route("/tournaments/{tournament_id}", methods=_METHODS)
async def tournament(request: Request, tournament_id: str) -> Response:
    _, row = await tournament_visit(request, tournament_id, await caller(request))
    plan = plan_of(row)
    game = game_of(request, plan.game).about.name
    name = plan.name or say("tournament-of", game=game, final=plan.is_final)
    return await _live_page(request, "clubs/screen.html", name, f"/api/tournaments/{row.id}")


async def _live_page(
    request: Request, template: str, name: str, feed: str, **values: bool
) -> Response:
    person = await visitor(request)
    games = [
        {"id": game.id, "name": game.about.name, "max_players": game.about.max_players}
        for game in node_of(request).games.values()
    ]
    page = render(
        request, template, name=name, feed=feed, games=games, guest=person and person.name, **values
    )
    # Each visit renews the cookie, so that a member never loses their place to its expiry.
    token = request.cookies.get(COOKIE)
    return remember(request, page, token) if token else page
