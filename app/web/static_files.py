"""Where each script, style sheet and picture is, whether ours or part of an installed game."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

from starlette.requests import HTTPConnection

from app.files import STATIC
from engines.core import AnyGame

_BUNDLES = STATIC / "dist"

START_SCRIPT = (STATIC / "start.js").read_text(encoding="utf-8")
START_SCRIPT_HASH = "sha256-" + b64encode(hashlib.sha256(START_SCRIPT.encode()).digest()).decode()
"""Lets the content security policy allow this one script inside a page."""


class StaticFiles:
    def __init__(self, games: Iterable[AnyGame]) -> None:
        self.files = {
            path: file for path, file in _files_in(STATIC).items() if not path.startswith("dist/")
        }
        """By their path under /static/<build>/."""
        for game in games:
            self.files |= _files_in(game.located.board, f"games/{game.id}/")
        digests = {path: _digest(file.read_bytes()) for path, file in self.files.items()}
        # A bundle takes the place of its first file. After an edit the sources are served as they
        # are, until `make bundle` is run.
        made_from: dict[str, str] = json.loads((_BUNDLES / "sources.json").read_bytes())
        self.is_bundled = made_from.items() <= digests.items()
        if self.is_bundled:
            self.files |= _files_in(_BUNDLES)
        self.build = _digest(json.dumps([digests, self.is_bundled]).encode())[:10]
        """Changes whenever any file does. It is in their addresses, so caches may keep them."""


def _files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {prefix + file.relative_to(folder).as_posix(): file for file in files}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def static_files_of(request: HTTPConnection) -> StaticFiles:
    files: StaticFiles = request.app.state.static_files
    return files
