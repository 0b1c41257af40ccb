"""Scripts, styles and pictures, under an address that changes whenever any of them does."""

import hashlib
import posixpath
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles

from app.files import STATIC

router = APIRouter()

# Python would ask the system, and the Windows registry may call a script text/plain.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

_files = StaticFiles(directory=STATIC)
_IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"(\.[^"]+\.js)";', re.MULTILINE)
_SHEET_IMPORT = re.compile(r'^@import (?:url\()?"([^"]+)"\)?;', re.MULTILINE)


@cache
def build() -> str:
    digest = hashlib.sha256()
    for file in sorted(path for path in STATIC.rglob("*") if path.is_file()):
        digest.update(file.relative_to(STATIC).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:10]


@cache
def modules(*scripts: str) -> list[str]:
    """These scripts and all that they import, for a page to fetch at once and not in waves."""
    found = [script for script in scripts if (STATIC / script).is_file()]
    for script in found:
        for relative in _IMPORT.findall((STATIC / script).read_text(encoding="utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(script), relative))
            if path not in found:
                found.append(path)
    return found


@router.api_route("/static/{version}/{path:path}", methods=["GET", "HEAD"])
async def static_file(request: Request, version: str, path: str) -> Response:
    """A style sheet asked for with `?whole` has its imports in it, to save their round trips."""
    response = await _files.get_response(path, request.scope)
    if media_type := _MEDIA_TYPES.get(posixpath.splitext(path)[1]):
        response.headers["content-type"] = media_type
    is_whole = path.endswith(".css") and "whole" in request.query_params
    if is_whole and isinstance(response, FileResponse):
        response = Response(_whole_sheet(Path(response.path)), media_type="text/css")
    # The address does their work, and a table's fifty files would carry 6 KB of them.
    for name in ("etag", "last-modified", "accept-ranges"):
        del response.headers[name]
    # A page from before an upgrade gets today's file, which must not be kept under the old name.
    lasting = version == build()
    response.headers["cache-control"] = "max-age=31536000, immutable" if lasting else "no-store"
    return response


def _whole_sheet(file: Path) -> str:
    text = file.read_text(encoding="utf-8")
    return _SHEET_IMPORT.sub(lambda found: _whole_sheet(file.parent / found[1]), text)
