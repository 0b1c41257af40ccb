"""Where each script, style sheet and picture is, whether ours or part of an installed game."""

import hashlib
import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from starlette.requests import HTTPConnection

from app.files import STATIC
from engines.core import AnyGame

_IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"(\.[^"]+\.js)";', re.MULTILINE)


class StaticFiles:
    def __init__(self, games: Iterable[AnyGame]) -> None:
        folders = {"": STATIC} | {f"games/{game.id}/": game.located.board for game in games}
        self.files: dict[str, Path] = {
            prefix + file.relative_to(folder).as_posix(): file
            for prefix, folder in folders.items()
            for file in sorted(folder.rglob("*"))
            if file.is_file()
        }
        """By their path under /static/<build>/."""
        digest = hashlib.sha256()
        for path, file in self.files.items():
            digest.update(path.encode() + file.read_bytes())
        self.build = digest.hexdigest()[:10]
        """Changes whenever any file does. It is in their addresses, so caches may keep them."""
        self.modules = cache(self._modules)

    def _modules(self, *scripts: str) -> list[str]:
        """These scripts and all that they import, so that a page can ask for them all at once."""
        found = [script for script in scripts if script in self.files]
        for script in found:
            for relative in _IMPORT.findall(self.files[script].read_text(encoding="utf-8")):
                path = posixpath.normpath(posixpath.join(posixpath.dirname(script), relative))
                if path not in found:
                    found.append(path)
        return found


def static_files_of(request: HTTPConnection) -> StaticFiles:
    files: StaticFiles = request.app.state.static_files
    return files
