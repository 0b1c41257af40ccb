"""Every failure as a clear answer: JSON for the API, a friendly page otherwise."""

import asyncio

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.store.database import Unavailable
from app.tables.refusal import Refusal, invalid
from app.web.context import answer
from app.web.messages import AWAY
from app.web.rendering import render

# A script that asks again as soon as it is refused would otherwise keep the node busy refusing.
_FLOOD_PAUSE_SECONDS = 0.05
_FRAMEWORK_REFUSALS = {
    404: ("not_found", "There is nothing at this address."),
    405: ("bad_method", "This address does not take that method."),
}


async def as_json(refusal: Refusal) -> Response:
    if refusal.status == 429:
        await asyncio.sleep(_FLOOD_PAUSE_SECONDS)
    return answer({"error": {"code": refusal.code, "message": refusal.message}}, refusal.status)


async def _refuse(request: Request, refusal: Refusal) -> Response:
    path = request.scope["path"]
    if path.startswith(("/api/", "/healthz", "/static/")) or request.method not in ("GET", "HEAD"):
        return await as_json(refusal)
    status = refusal.status
    return render(request, "error.html", status, status=status, message=refusal.message, guest=None)


def handle_errors(app: FastAPI) -> None:
    async def handle(request: Request, problem: Exception) -> Response:
        return await _refuse(request, _as_refusal(problem))

    for kind in (Refusal, Unavailable, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, handle)


def _as_refusal(problem: Exception) -> Refusal:
    match problem:
        case Refusal():
            return problem
        case Unavailable():
            return Refusal("unavailable", AWAY, 503)
        case RequestValidationError():
            first = problem.errors()[0]
            return invalid(f"{first['loc'][-1]}: {first['msg']}.")
        case HTTPException(status_code=status):
            return Refusal(
                *_FRAMEWORK_REFUSALS.get(status, ("bad_request", problem.detail)), status
            )
        case _:
            return Refusal("bad_request", "The request was cut short.", 400)
