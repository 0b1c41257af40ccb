import asyncio
from random import Random

import pytest

from engines.core.verify import verify
from engines.registry import GAMES
from tests.support.client import act_message, seated_table

SHORT = {"sections": 12}


async def test_two_people_and_a_bot_finish_a_game_whose_record_verifies(either_server):
    table, (red, blue) = await seated_table(either_server, bots=["easy"], options=SHORT)
    async with (
        red.connect(table) as one,
        blue.connect(table) as two,
        either_server.watch(table) as gran,
    ):
        final, _ = await asyncio.gather(one.play(Random(1)), two.play(Random(2)))
        await gran.until(lambda state: state["result"])
    assert gran.state["view"] == final["view"]
    assert gran.state["status"] == "finished"
    for state in gran.of_type("state"):
        assert (state["you"], state["private"], state["me"]) == ([], {}, None)
        assert not any("key" in ask or "actions" in ask for ask in state["asks"])
    seqs = [state["seq"] for state in one.of_type("state")]
    assert seqs == sorted(seqs)
    record = await either_server.http.get(f"/api/tables/{table}/record")
    assert verify(record.content, GAMES)
    assert record.json()["result"] == final["result"]
    assert record.json()["commitment"] == final["commitment"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_a_table_of_bots_plays_itself_out(server, game):
    options = {"right-turn": {"cards": 21}, "road-builder": {"rounds": 1}}.get(game)
    table, _ = await seated_table(server, game, people=0, bots=["hard", "hard"], options=options)
    async with server.watch(table) as socket:
        while not socket.state["result"]:
            await socket.reach(socket.state["seq"] + 1)
    assert verify((await server.http.get(f"/api/tables/{table}/record")).content, GAMES)


async def test_an_action_sent_twice_happens_once(either_server):
    table, (red, _) = await seated_table(either_server)
    async with red.connect(table) as one, red.connect(table) as other_tab:
        message, seq = act_message(one.my_asks[0]), one.state["seq"]
        acks = [
            *await asyncio.gather(one.send(message), other_tab.send(message)),
            await one.send(message),
        ]
        assert acks == [{"type": "ack", "id": message["id"], "seq": seq + 1}] * 3
        assert (await one.send({**message, "key": "other"}))["code"] == "bad_message"
        assert (await one.say("Hello", id=message["id"]))["code"] == "bad_message"
        assert (await one.send({**message, "id": "new"}))["code"] == "stale"
    assert (await red.call("GET", f"/api/tables/{table}"))["seq"] == seq + 1
