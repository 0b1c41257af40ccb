"""Routes for checking on the server: for uptime monitors, and for `glovebox doctor`."""

from fastapi import APIRouter, Request, Response

from app.web.addresses import base_url
from app.web.context import answer, node_of
from app.web.middleware.limits import HEAVY
from app.web.parsing import read_bytes, upload_body_limit

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    await node_of(request).store.database.check()
    return answer({"status": "ok"})


@router.post("/api/echo", dependencies=[HEAVY])
async def echo(request: Request) -> Response:
    """Says how a request looks by the time that it gets here. Its body is only counted."""
    settings = node_of(request).settings
    return answer(
        {
            "address": request.client and request.client.host,
            # The server gives an address that it took from a proxy's header the port 0.
            "is_forwarded": request.client and request.client.port == 0,
            "forwarded_for": request.headers.get("x-forwarded-for"),
            "forwarded_proto": request.headers.get("x-forwarded-proto"),
            "base_url": base_url(request, settings),
            "has_public_url": settings.public_url is not None,
            "body_bytes": len(await read_bytes(request, upload_body_limit(settings))),
            "max_upload_bytes": settings.max_upload_bytes,
        }
    )
