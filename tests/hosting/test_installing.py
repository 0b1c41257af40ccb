"""Installed outside the checkout. The libraries are borrowed from the tests' own environment."""

import re
import shutil
import sys
import sysconfig
from functools import partial
from pathlib import Path
from random import Random

import pytest

from engines.registry import GAMES
from tests.hosting.support import succeed
from tests.support.client import seated_table
from tests.support.server import PROJECT, Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def pip(tmp_path_factory):
    home = tmp_path_factory.mktemp("pip")
    await succeed(sys.executable, "-m", "venv", home)
    return partial(succeed, home / "bin/pip", "--disable-pip-version-check")


@pytest.fixture
def source(tmp_path):
    """What .dockerignore lets into an image, which must be enough to build from."""
    source = tmp_path / "source"
    for name in re.findall(r"^!(.+)", (PROJECT / ".dockerignore").read_text(), re.MULTILINE):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        if (PROJECT / name).is_dir():
            shutil.copytree(PROJECT / name, source / name, ignore=lambda *_: ["__pycache__"])
        else:
            shutil.copy(PROJECT / name, source / name)
    return source


async def installed(pip, requirement, folder):
    """The server that `pip install` makes of it."""
    home = folder / "venv"
    await succeed(sys.executable, "-m", "venv", "--without-pip", home)
    await pip("--python", home, "install", "--no-deps", "--no-compile", requirement)
    # A path in a .pth file is not searched for more of them, so the checkout stays out of reach.
    libraries = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Server(f"sqlite:///{folder}/glovebox.db", command=[home / "bin/glovebox"], cwd=folder)


async def play_a_little(server, game):
    table, (red,) = await seated_table(server, game, people=1, bots=["hard"])
    assert (await server.http.get(f"/t/{table}")).status_code == 200
    async with red.connect(table) as socket:
        seq = socket.state["seq"]
        await socket.play(Random(1), until=lambda state: state["seq"] > seq + 5)
    return socket.of_type("state")[0]["build"]


async def test_a_wheel_serves_every_game_with_all_its_files(pip, source, tmp_path):
    await pip("wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    async with await installed(pip, wheel, tmp_path) as server:
        for game in GAMES:
            build = await play_a_little(server, game)
            for page in ("new", "rules"):
                assert (await server.http.get(f"/games/{game}/{page}")).status_code == 200
        for file in filter(Path.is_file, (source / "static").rglob("*")):
            served = await server.http.get(f"/static/{build}/{file.relative_to(source / 'static')}")
            assert served.content == file.read_bytes(), file
        assert "Traceback" not in server.output


async def test_a_git_url_serves_a_game(pip, source, tmp_path):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]):
        await succeed(*git, *arguments, cwd=source)
    async with await installed(pip, f"git+{source.as_uri()}", tmp_path) as server:
        assert await play_a_little(server, "off-road")
