"""The bot in docs/api.md, run as its reader would run it."""

import asyncio
import os
import re
import subprocess
import sys

import pytest

from engines.registry import GAMES
from tests.releases.pinned import editions
from tests.support.server import PROJECT, Server

PROGRAM = "```python\n(.+?)```"
SHORT = {
    "off-road": {"sections": 12},
    "road-builder": {"rounds": 1},
    "right-turn": {"cards": 21, "round_seconds": 1},
    "scarlet-thunder": {"boards": 4},
}


def program_in(manual):
    return re.search(PROGRAM, manual, re.DOTALL)[1]


def test_it_is_as_short_as_its_heading_says():
    assert len(program_in((PROJECT / "docs/api.md").read_text()).splitlines()) == 30


async def plays_to_the_end(server, game, program):
    host = await server.guest()
    table_id = await host.create(game, 2, SHORT.get(game))
    link = f"{server.url}/t/{table_id}"
    bot = await asyncio.create_subprocess_exec(
        sys.executable,
        "-c",
        program,
        link,
        stdout=subprocess.PIPE,
        env=os.environ | {"no_proxy": "*"},
    )
    try:
        async with host.connect(table_id) as socket:
            await socket.until(lambda state: state["seats"][0] and state["seats"][0]["connected"])
        await host.do(table_id, "bots", level="easy")
        await host.do(table_id, "start")
        said, _ = await bot.communicate()
    finally:
        if bot.returncode is None:
            bot.kill()
            await bot.wait()

    record = await host.call("GET", f"/api/tables/{table_id}/record")
    assert (bot.returncode, said.decode()) == (0, f"Winning seats: {record['result']['winners']}\n")
    assert record["players"][0] == "Robo"
    assert any(step["seat"] == 0 for step in record["steps"]), game


@pytest.mark.slow
@pytest.mark.parametrize("manual", editions("api.md", PROGRAM))
async def test_it_plays_every_game_within_the_rate_limits(manual, sqlite_url):
    async with Server(sqlite_url, rate_limits="on") as server, asyncio.TaskGroup() as tables:
        for game in GAMES:
            tables.create_task(plays_to_the_end(server, game, program_in(manual)))
