"""Scripts, styles and pictures, under an address that changes whenever any of them does."""

import hashlib
from functools import cache

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

from app.files import STATIC

router = APIRouter()

_files = StaticFiles(directory=STATIC)


@cache
def build() -> str:
    digest = hashlib.sha256()
    for file in sorted(path for path in STATIC.rglob("*") if path.is_file()):
        digest.update(file.relative_to(STATIC).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]


@router.api_route("/static/{version}/{path:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, version: str, path: str) -> Response:
    response = await _files.get_response(path, request.scope)
    # A page from before an upgrade gets today's file, which must not be kept under the old name.
    lasting = version == build()
    response.headers["cache-control"] = "max-age=31536000, immutable" if lasting else "no-store"
    return response
