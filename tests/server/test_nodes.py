"""Two real nodes on one Postgres."""

import asyncio
from random import Random

import pytest

from engines.core.verify import verify
from engines.registry import GAMES
from tests.support.client import SHORT, act_message, seated_table
from tests.support.postgres import empty_database
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def nodes(postgres_server):
    async with empty_database(postgres_server) as url:
        one, two = Server(url), Server(url)
        await asyncio.gather(one.__aenter__(), two.__aenter__())  # both migrate at once
        yield one, two
        outputs = one.output + two.output
        await asyncio.gather(one.__aexit__(), two.__aexit__())
        assert "Traceback" not in outputs, outputs


@pytest.mark.parametrize("game", GAMES)
async def test_players_on_different_nodes_finish_a_game_with_a_bot(nodes, game):
    table, (red, blue) = await seated_table(nodes[0], game, bots=["hard"], options=SHORT.get(game))
    async with red.connect(table) as one, blue.on(nodes[1]).connect(table) as two:
        ours, theirs = await asyncio.gather(one.play(Random(1)), two.play(Random(2)))
    assert (ours["seq"], ours["view"], ours["result"]) == (
        theirs["seq"],
        theirs["view"],
        theirs["result"],
    )
    assert verify((await nodes[1].http.get(f"/api/tables/{table}/record")).content, GAMES)


async def test_one_seat_and_one_message_count_once_across_nodes(nodes):
    guests = [await nodes[n % 2].guest() for n in range(20)]
    table = await guests[0].create()
    answers = await asyncio.gather(
        *(g.request("POST", f"/api/tables/{table}/seats", {"seat": 0}) for g in guests)
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19

    table, (red, _) = await seated_table(nodes[0])
    async with red.connect(table) as one, red.on(nodes[1]).connect(table) as two:
        message = act_message(one.my_asks[0])
        acks = await asyncio.gather(one.send(message), two.send(message))
    assert acks == [{"type": "ack", "id": message["id"], "seq": 5}] * 2


async def test_chat_presence_and_deletion_cross_nodes(nodes):
    table, (red, blue) = await seated_table(nodes[0])
    async with red.connect(table) as one, blue.on(nodes[1]).connect(table) as two:
        for socket in (one, two):
            await socket.until(lambda state: all(seat["connected"] for seat in state["seats"]))
        await asyncio.gather(one.say("Here"), two.say("There"))
        for socket in (one, two):
            await socket.wait(lambda socket=socket: len(socket.of_type("chat")) == 2)
        assert one.of_type("chat") == two.of_type("chat")
        await red.call("DELETE", f"/api/tables/{table}")
        assert await two.closed() == 4404


async def test_when_a_node_dies_its_people_are_seen_to_go_and_its_clocks_still_run(nodes):
    table, (red, blue) = await seated_table(nodes[1], options={"study_seconds": 10})
    async with red.on(nodes[0]).connect(table) as survivor, blue.connect(table):
        study = await survivor.until(lambda state: state["seats"][1]["connected"])
        nodes[1].kill()
        await survivor.until(lambda state: not state["seats"][1]["connected"])
        await survivor.reach(study["seq"] + 1)
    await nodes[1].start()
    assert (await blue.call("GET", f"/api/tables/{table}"))["seq"] > study["seq"]
