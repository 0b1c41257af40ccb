"""The route that proxies and uptime monitors ask."""

from fastapi import APIRouter, Request, Response

from app.web.context import answer, node_of

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    await node_of(request).store.database.check()
    return answer({"status": "ok"})
