"""`glovebox bot`, as a process of its own at a real table."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager

import pytest
from msgspec import to_builtins

from app.cli import main
from app.cli.bots.as_sent import as_sent
from app.cli.bots.levels import LevelBot
from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.engines.kit import options_and_content
from tests.support.client import SHORT, seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

KEEPS_WHAT_IT_GETS = """
import json, pathlib
def choose(state, ask):
    with open(pathlib.Path(__file__).with_suffix(".log"), "a") as log:
        print(json.dumps([state, ask]), file=log)
    return ask["actions"][0]
"""


@asynccontextmanager
async def bot(link, *flags):
    command = sys.executable, "-m", "app", "bot", link, *map(str, flags)
    process = await asyncio.create_subprocess_exec(
        *command, stdout=PIPE, stderr=PIPE, env=os.environ | {"no_proxy": "*"}
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def ending(process):
    out, err = await process.communicate()
    return process.returncode, out.decode() + err.decode()


async def start_once_seated(host, table_id, process):
    assert b"sits in seat 0" in await process.stdout.readline()
    await host.do(table_id, "bots", level="easy")
    await host.do(table_id, "start")


@pytest.mark.parametrize("game_id", [game.id for game in GAMES.values() if game.files is None])
def test_a_level_chooses_from_the_sockets_json_as_it_does_on_a_server(game_id):
    game, compared = GAMES[game_id], 0
    options, content = options_and_content(game_id, SHORT.get(game_id, {}))
    heard_all = {1: lambda _, ask: ask.actions[0]}
    bots = BotGame(game, options, content, ["hard", "x.py"], "0", outsiders=heard_all)
    remote = LevelBot(game, "hard", bots.bot_seed)
    remote.take_content(json.loads(json.dumps(to_builtins(content))))
    for _ in bots.steps():
        remote.hear(state := as_sent(bots, 0, slow=False))
        for ask in (ask for ask in bots.match.asks if ask.seat == 0 and not ask.optional):
            sent = next(each for each in state["asks"] if each.get("key") == ask.id)
            turn = bots.match.turn(ask, "hard", bots.memories[0], bots.bot_seed)
            assert remote(state, sent) == game.bot.choose(turn)
            compared += 1
    assert compared > 1


async def test_a_level_plays_to_the_end_through_a_restart(sqlite_url):
    async with Server(sqlite_url, rate_limits="on") as server:
        host = await server.guest()
        table_id = await host.create("off-road")
        async with bot(f"{server.url}/t/{table_id}?from=chat", "--level", "Hard") as process:
            await start_once_seated(host, table_id, process)
            await host.do(table_id, "pause")
            server.kill()
            assert b"Trying again" in await process.stderr.readline()
            await server.start()
            await host.do(table_id, "resume")
            status, said = await ending(process)
        record = await host.call("GET", f"/api/tables/{table_id}/record")
    winner = record["players"][record["result"]["winners"][0]]
    assert (status, said) == (0, f"The game is over. Won by: {winner}.\n")
    assert record["players"][0] == "Hard bot"


async def test_a_file_gets_the_same_shapes_at_a_table_and_in_simulate(server, tmp_path):
    def kept():
        log = file.with_suffix(".log")
        calls = [json.loads(line) for line in log.read_text().splitlines()]
        log.unlink()
        assert all(ask in state["asks"] for state, ask in calls)
        state, ask = next(call for call in calls if call[1]["kind"] == "guess")
        return [sorted(part) for part in (state, ask, state["seats"][0], state["settings"])]

    file = tmp_path / "keeper.py"
    file.write_text(KEEPS_WHAT_IT_GETS)
    host = await server.guest()
    table_id = await host.create("off-road", options=SHORT["off-road"])
    async with bot(f"{server.url}/t/{table_id}", "--with", file) as process:
        await start_once_seated(host, table_id, process)
        assert (await ending(process))[0] == 0
    at_a_table = kept()
    main(["simulate", "off-road", "--games", "1", "--bots", f"{file},easy"])
    assert kept() == at_a_table


async def test_a_file_that_fails_names_its_line_and_leaves_nobody_waiting(server, tmp_path):
    (file := tmp_path / "broken.py").write_text("def choose(state, ask):\n    return 1 / 0\n")
    host = await server.guest()
    table_id = await host.create("off-road")
    async with bot(f"{server.url}/t/{table_id}", "--with", file, "--name", "Robo") as process:
        await start_once_seated(host, table_id, process)
        status, said = await ending(process)
    assert status == 1 and "broken.py, line 2: ZeroDivisionError" in said
    assert (await host.call("GET", f"/api/tables/{table_id}"))["seats"][0]["member"] is None


async def test_a_wrong_link_or_a_full_table_is_explained(server):
    full, _ = await seated_table(server, start=False)
    for link, words in [
        ("example/t/abc", "whole link"),
        (f"{server.url}/games", "not a table's link"),
        (f"{server.url}/t/{'a' * 20}", "table"),
        (f"{server.url}/t/{full}", "seat"),
    ]:
        with pytest.raises(SystemExit, match=words):
            await asyncio.to_thread(main, ["bot", link])
