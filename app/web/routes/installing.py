"""What makes the site an app on a home screen: its manifest, its worker and the way in."""

import json

from fastapi import APIRouter, Request, Response

from app.web.addresses import root_path
from app.web.context import node_of
from app.web.rendering import render
from app.web.static_files import static_files_of

router = APIRouter()
_METHODS = ["GET", "HEAD"]


@router.api_route("/manifest.webmanifest", methods=_METHODS)
async def manifest(request: Request, here: bool = False) -> Response:
    """With `here` it names no first page, so the app opens the one that it was installed from."""
    page = render(request, "manifest.webmanifest", starts_here=here)
    return Response(page.body, media_type="application/manifest+json")


@router.api_route("/install", methods=_METHODS)
async def install(request: Request) -> Response:
    return render(request, "install.html")


@router.api_route("/worker.js", methods=_METHODS)
async def worker(request: Request) -> Response:
    """It carries the one page that it shows by itself, so it keeps no cache that could go stale."""
    static, root = static_files_of(request), root_path(node_of(request).settings)
    picture = static.files["site/dead-end.svg"].read_text(encoding="utf-8")
    given = {
        "offlinePage": bytes(render(request, "offline.html", picture=picture).body).decode(),
        "icon": f"{root}/static/{static.build}/site/icon-192.png",
    }
    source = static.files["site/keeping/worker.js"].read_text(encoding="utf-8")
    return Response(f"self.given = {json.dumps(given)};\n{source}", media_type="text/javascript")
