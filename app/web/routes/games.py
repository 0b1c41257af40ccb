"""Routes for the games and their content."""

import re
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from typing import Annotated, Any, TypeVar, cast

from fastapi import APIRouter, Path, Request, Response
from starlette.datastructures import UploadFile
from starlette.types import Message

from app.store.contents import Uploaded
from app.tables.model.refusal import Refusal, describe_size, invalid, past_limit
from app.tables.model.stored_sentences import summaries_of
from app.tables.model.words import say
from app.tables.node.expiry import make_room_for_an_upload
from app.tables.room.content import content_kind
from app.tables.room.workers import Workers
from app.web.context import answer, game_of, guest_of, large_answer, node_of, visitor
from app.web.downloads import download
from app.web.languages import in_language
from app.web.middleware.limits import CHANGE, HEAVY, address_of, limits_of
from app.web.parsing import read_bytes, upload_body_limit
from engines.core import AnyGame, ContentError, Json, Upload
from engines.core.errors import ChoiceNeeded
from engines.core.messages import text_of

Argument = TypeVar("Argument")
Answer = TypeVar("Answer")

router = APIRouter(prefix="/api/games")


def describe_game(game: AnyGame) -> Json:
    about = game.about
    return {
        "id": game.id,
        "name": about.name,
        "tagline": about.tagline,
        "min_players": about.min_players,
        "max_players": about.max_players,
        "minutes": about.minutes,
        "min_age": about.min_age,
        "options": _schema_of(game),
    }


@cache
def _schema_of(game: AnyGame) -> Json:
    """Pydantic writes messages into a schema as plain English, so they are put back."""
    schema: Json = game.options.model_json_schema()
    for name, field in game.options.model_fields.items():
        words = {"title": field.title, "description": field.description}
        if isinstance(field.json_schema_extra, dict):
            words |= cast(Json, field.json_schema_extra)
        schema["properties"][name] |= {key: word for key, word in words.items() if word is not None}
    return schema


@router.get("")
async def list_games(request: Request) -> Response:
    return answer(
        in_language(request, [describe_game(game) for game in node_of(request).games.values()])
    )


@router.get("/{game_id}/content")
async def list_content(request: Request, game_id: str) -> Response:
    game = game_of(request, game_id)
    kind, person = content_kind(game), await visitor(request)
    uploads = (
        await node_of(request).store.contents.uploads_of(person.guest, game_id) if person else []
    )
    mine = [
        {
            "id": u.content_id,
            "filename": u.filename,
            "summary": summaries_of(game).decode(u.summary),
        }
        for u in uploads
    ]
    return answer(
        {"option": kind.option, "shipped": list(kind.shipped), "mine": in_language(request, mine)}
    )


@router.post("/{game_id}/content", dependencies=[HEAVY])
async def upload_content(request: Request, game_id: str) -> Response:
    node, game = node_of(request), game_of(request, game_id)
    kind, person = content_kind(game), await guest_of(request)
    limits_of(request).uploads.spend(address_of(request))
    await make_room_for_an_upload(node.store, node.settings, node.clock.now())
    upload = await _read_upload(request)
    try:
        async with node.services.background.spaced("uploads"):
            parsed = await _in_a_worker(request, kind.parse, upload)
    except ChoiceNeeded as question:
        choice = {"name": question.choice, "values": question.values}
        error = {"code": "bad_content", "message": text_of(question), "choice": choice}
        return answer({"error": in_language(request, error)}, 422)
    except ContentError as problem:
        raise Refusal("bad_content", text_of(problem), 422) from None
    digest = await node.content.keep(game, parsed.content)
    summary = summaries_of(game).encode(parsed.summary)
    await node.store.contents.note_upload(
        person.guest, Uploaded(digest, upload.filename, summary, node.clock.now())
    )
    return answer({"id": digest, "summary": in_language(request, parsed.summary)}, 201)


@router.get("/{game_id}/content/{name}", dependencies=[HEAVY])
async def show_content(request: Request, game_id: str, name: str) -> Response:
    return await large_answer(request, await _content(request, game_id, name))


@router.delete("/{game_id}/content/{name}", dependencies=[CHANGE])
async def forget_content(request: Request, game_id: str, name: str) -> Response:
    content_kind(game_of(request, game_id))
    guest = (await guest_of(request)).guest
    if name.isalnum():
        await node_of(request).store.contents.forget_upload(guest, name)
    return answer({})


@router.get("/{game_id}/content/{name}/trials/{number}", dependencies=[HEAVY])
async def try_content(
    request: Request, game_id: str, name: str, number: Annotated[int, Path(ge=0, le=999)]
) -> Response:
    if (trial := content_kind(game_of(request, game_id)).trial) is None:
        raise Refusal("not_found", say("nothing-here"), 404)
    content = await _content(request, game_id, name)
    return answer(await _in_a_worker(request, partial(trial, content), number))


@router.get("/{game_id}/content/{name}/export", dependencies=[HEAVY])
async def export_content(
    request: Request, game_id: str, name: str, sheet: str | None = None
) -> Response:
    content = await _content(request, game_id, name)
    kind = content_kind(game_of(request, game_id))
    export = partial(kind.export, content)
    try:
        data = await _in_a_worker(request, export, sheet)
    except ContentError as problem:
        raise Refusal("not_found", text_of(problem), 404) from None
    title = kind.title(content) if kind.title and name not in kind.shipped else name[:12]
    stem = "-".join(re.findall(r"[A-Za-z0-9]+", f"{game_id} {title}"))
    return download(data, stem + (f"-{sheet}.csv" if sheet else ".xlsx"))


async def _in_a_worker(
    request: Request, job: Callable[[Argument], Answer], argument: Argument
) -> Answer:
    readers: Workers = request.app.state.readers
    try:
        return await readers.run(job, argument)
    except BrokenProcessPool:
        raise Refusal("bad_content", say("file-out-of-memory"), 413) from None
    except TimeoutError:
        limit = say("limit-file-seconds", most=node_of(request).settings.max_file_seconds)
        raise past_limit(limit, "max_file_seconds", "bad_content", 422) from None


async def _content(request: Request, game_id: str, name: str) -> Any:
    if (content := await node_of(request).content.named(game_of(request, game_id), name)) is None:
        raise Refusal("not_found", say("no-such-content"), 404)
    return content


async def _read_upload(request: Request) -> Upload:
    settings = node_of(request).settings
    limit = settings.max_upload_bytes
    try:
        # Taken out as it is parsed, since the parser's errors keep this frame alive.
        body = [await read_bytes(request, upload_body_limit(settings))]
    except Refusal:
        raise _too_big(limit) from None

    async def replay_body() -> Message:
        return {"type": "http.request", "body": body.pop()}

    async with Request(request.scope, replay_body).form(max_files=1, max_fields=20) as form:
        if not isinstance(file := form.get("file"), UploadFile):
            raise invalid(say("file-field"))
        if len(data := await file.read()) > limit:
            raise _too_big(limit)
        fields = {name: value for name, value in form.items() if isinstance(value, str)}
    filename = "".join(filter(str.isprintable, file.filename or "upload"))[-100:]
    return Upload(filename, data, fields, settings.max_unpacked_bytes)


def _too_big(limit: int) -> Refusal:
    return Refusal("too_big", say("limit-file", size=describe_size(limit)), 413)
