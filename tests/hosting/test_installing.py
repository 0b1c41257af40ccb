"""Installed outside the checkout. The libraries are borrowed from the tests' own environment."""

from random import Random

import pytest

from app.web.static_files import StaticFiles
from engines.registry import GAMES
from tests.hosting.support import succeed
from tests.support.client import seated_table
from tests.support.installing import PIP, copy_source, installed

pytestmark = pytest.mark.slow


@pytest.fixture
def source(tmp_path):
    return copy_source(tmp_path)


async def play_a_little(server, game):
    table, (red,) = await seated_table(server, game, people=1, bots=["hard"])
    assert (await server.http.get(f"/t/{table}")).status_code == 200
    async with red.connect(table) as socket:
        seq = socket.state["seq"]
        await socket.play(Random(1), until=lambda state: state["seq"] > seq + 5)
    return socket.of_type("state")[0]["build"]


async def test_a_wheel_serves_every_game_with_all_its_files(source, tmp_path):
    await succeed(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    async with await installed(tmp_path, wheel) as server:
        for game in GAMES:
            build = await play_a_little(server, game)
            for page in ("new", "rules"):
                assert (await server.http.get(f"/games/{game}/{page}")).status_code == 200
        for path, file in StaticFiles(GAMES.values()).files.items():
            served = await server.http.get(f"/static/{build}/{path}")
            assert served.content == file.read_bytes(), file
        assert "Traceback" not in server.output


async def test_a_git_url_serves_a_game(source, tmp_path):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]):
        await succeed(*git, *arguments, cwd=source)
    async with await installed(tmp_path, f"git+{source.as_uri()}") as server:
        assert await play_a_little(server, "off-road")
