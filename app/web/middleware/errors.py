"""Every failure as a clear answer: JSON for the API, a friendly page otherwise."""

import asyncio
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.store.database import Unavailable
from app.tables.model.refusal import Refusal, database_away, invalid
from app.tables.model.words import say
from app.web.context import answer
from app.web.languages import in_language
from app.web.rendering import render

EXPECTED = (Refusal, Unavailable, HTTPException, RequestValidationError, ClientDisconnect)
# A script that asks again as soon as it is refused would otherwise keep the node busy refusing.
_FLOOD_PAUSE_SECONDS = 0.05
_FRAMEWORK_REFUSALS = {
    404: ("not_found", say("nothing-here")),
    405: ("bad_method", say("wrong-method")),
}


async def as_json(request: Request, refusal: Refusal) -> Response:
    if refusal.status == 429:
        await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
    return answer(
        in_language(request, {"error": {"code": refusal.code, "message": refusal.message}}),
        refusal.status,
    )


async def _refuse(request: Request, refusal: Refusal) -> Response:
    path = request.scope["path"]
    if path.startswith(("/api/", "/healthz", "/static/")) or request.method not in ("GET", "HEAD"):
        return await as_json(request, refusal)
    status = refusal.status
    return render(request, "error.html", status, status=status, message=refusal.message, guest=None)


def handle_errors(app: FastAPI) -> None:
    async def handle(request: Request, problem: Exception) -> Response:
        return await _refuse(request, as_refusal(problem))

    for kind in EXPECTED:
        app.add_exception_handler(kind, handle)


def wrong_parameter(error: Mapping[str, Any]) -> Refusal:
    return invalid(say("wrong-parameter", name=str(error["loc"][-1]), detail=error["msg"]))


def as_refusal(problem: Exception) -> Refusal:
    match problem:
        case Refusal():
            return problem
        case Unavailable():
            return database_away()
        case RequestValidationError():
            return wrong_parameter(problem.errors()[0])
        case HTTPException(status_code=status):
            return Refusal(
                *_FRAMEWORK_REFUSALS.get(status, ("bad_request", problem.detail)), status
            )
        case _:
            return Refusal("bad_request", say("cut-short"), 400)
