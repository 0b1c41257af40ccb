"""Follows a release's docs/adding-a-game.md, which adds a game to a copy of the project."""

import re
import shutil
import sys

from tests.releases.pinned import Release
from tests.support.server import PROJECT

FIRST_MANUAL = Release("0.1.0").read("adding-a-game.md").decode()


def block(language, manual):
    return re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1]


def project_with_the_toy_game(copy, manual):
    caches = shutil.ignore_patterns("__pycache__")
    for folder in ("app", "engines", "locales", "migrations", "static", "templates", "tests"):
        shutil.copytree(PROJECT / folder, copy / folder, ignore=caches)
    shutil.copy(PROJECT / "pyproject.toml", copy)
    (copy / ".venv").symlink_to(sys.prefix)

    for path, text in re.findall(
        r"^`(\S+)`:\n\n```\w+\n(.*?)```", manual, re.DOTALL | re.MULTILINE
    ):
        assert not path.startswith("app/")
        (copy / path).parent.mkdir(exist_ok=True)
        (copy / path).write_text(text)

    before, added = (line[1:] for line in block("diff", manual).splitlines(keepends=True))
    registry = copy / "engines/registry.py"
    registry.write_text(registry.read_text().replace(before, before + added))
    return copy
