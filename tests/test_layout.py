"""The folders are as docs/architecture.md describes them. `make lint` checks Python's imports."""

import json
import re
import subprocess
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from engines.registry import GAMES

PROJECT = Path(__file__).parents[1]


MOST_FILES = 20
ENGINE_FILES = [
    "options",
    "components",
    "state",
    "events",
    "rules",
    "evolve",
    "asks",
    "view",
    "narration",
    "bot",
    "statistics",
]
BOARD_FILES = ["board", "geometry", "pieces", "dock", "animation", "words", "types"]
# Each may import from those after it. A file is in the longest that its path starts with.
LAYERS = [
    "static/games",
    "static/table",
    "static/table/after",
    "static/table/waiting",
    "static/table/menu",
    "static/table/play",
    "static/table/people",
    "static/table/widgets",
    "static/table/connection",
    "static/club",
    "static/club/home",
    "static/club/screen",
    "static/club/parts",
    "static/coach",
    "static/site/dice",
    "static/site",
    "static/kit",
    "static/vendor",
]


def sources(*folders, kinds=(".py", ".js", ".css", ".svg")):
    files = [f.relative_to(PROJECT) for folder in folders for f in (PROJECT / folder).rglob("*")]
    assert files
    return [f for f in files if f.suffix in kinds and not f.is_relative_to("static/dist")]


@pytest.fixture(scope="module")
def imports(tmp_path_factory):
    """For each script, those that it imports, at once or later with `import()`."""
    folder = tmp_path_factory.mktemp("imports")
    scripts = sources("static", kinds=[".js"])
    how = ["--bundle", "--format=esm", f"--outdir={folder}", f"--metafile={folder / 'meta.json'}"]
    subprocess.run(["node_modules/.bin/esbuild", *scripts, *how], cwd=PROJECT, check=True)
    inputs = json.loads((folder / "meta.json").read_text())["inputs"]
    return {
        script: [each["path"] for each in facts["imports"] if each["path"] in inputs]
        for script, facts in inputs.items()
    }


def test_the_server_and_the_shell_know_no_game_by_name():
    names = re.compile("|".join(game.replace("-", ".?") for game in GAMES), re.IGNORECASE)
    shell = [
        f"static/{folder}" for folder in ("kit", "coach", "site", "table", "style", "admin", "club")
    ]
    pages = [file for file in sources("templates", kinds=[".html"]) if file.parent.name != "rules"]
    files = [*sources("app", *shell), *pages]
    assert [file for file in files if names.search((PROJECT / file).read_text())] == []


def test_no_scripts_import_in_a_circle(imports):
    assert "static/table/menu/menu.js" in imports["static/table/main.js"]  # a late one
    TopologicalSorter(imports).prepare()  # raises, naming the circle


def test_the_scripts_folders_import_one_way(imports):
    def depth(script):
        return LAYERS.index(max(filter(Path(script).is_relative_to, LAYERS), key=len))

    table_folders = {str(file.parent) for file in sources("static/table")}
    assert table_folders <= set(LAYERS)
    pairs = [(script, used) for script in imports for used in imports[script]]
    assert [(script, used) for script, used in pairs if depth(used) < depth(script)] == []


def test_no_folder_is_crowded():
    counts = Counter(file.parent for file in sources("app", "engines", "static"))
    assert [folder for folder in counts if counts[folder] > MOST_FILES] == []


@pytest.mark.parametrize("game", sorted(GAMES))
def test_every_game_has_the_same_files_for_the_same_jobs(game):
    engine, board = PROJECT / "engines" / game.replace("-", "_"), PROJECT / "static/games" / game
    modules = {file.stem for file in engine.glob("*.py")}
    packages = {file.parent.name for file in engine.glob("*/__init__.py")}
    assert set(ENGINE_FILES) - modules - packages == set()
    assert set(BOARD_FILES) - {file.stem for file in board.glob("*.js")} == set()
