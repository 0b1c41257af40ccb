"""The route for scripts, style sheets and pictures."""

from mimetypes import guess_type

from fastapi import APIRouter, HTTPException, Request, Response

from app.web.static_files import static_files_of

router = APIRouter()

# Python would ask the system, and the Windows registry may call a script text/plain.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@router.api_route("/static/{version}/{path:path}", methods=["GET", "HEAD"])
def static_file(request: Request, version: str, path: str) -> Response:
    static = static_files_of(request)
    if (file := static.files.get(path)) is None:
        raise HTTPException(404)
    # A page from before an upgrade gets today's file, which must not be kept under the old name.
    caching = "max-age=31536000, immutable" if version == static.build else "no-store"
    return Response(
        file.read_bytes(),
        headers={"cache-control": caching},
        media_type=_MEDIA_TYPES.get(file.suffix) or guess_type(file)[0],
    )
