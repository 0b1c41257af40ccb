"""Nobody stalls the game, and no game plays itself out."""

import asyncio
from random import Random

import pytest

from tests.support.client import seated_table
from tests.support.server import Server


def asked(state, seat):
    return any(ask["seat"] == seat and not ask.get("optional") for ask in state["asks"])


async def test_a_bot_stands_in_until_the_players_next_move(either_server):
    table, (host, blue, _) = await seated_table(either_server, people=3, pace="normal")
    async with host.connect(table) as socket:
        here = await host.request("POST", f"/api/tables/{table}/bots", {"seat": 0})
        assert here.json()["error"]["code"] == "present"
        await host.do(table, "bots", seat=2, level="easy")
        await socket.until(lambda state: not asked(state, 2))
    await host.do(table, "pause")
    await host.do(table, "bots", seat=1, level="easy")
    async with host.connect(table) as socket, blue.connect(table) as back:
        assert (back.state["you"], back.state["seats"][1]["bot"]) == ([1], "easy")
        await host.do(table, "resume")

        def taken_back(state):
            return state["seats"][1]["bot"] is None

        await asyncio.gather(*(each.play(Random(1), taken_back) for each in (socket, back)))
        assert taken_back(socket.state)


async def test_a_player_who_is_back_need_not_outrun_their_stand_in(server):
    table, (host, blue) = await seated_table(server, pace="instant")
    await host.do(table, "bots", seat=1)
    async with blue.connect(table) as back, host.connect(table) as socket:
        await socket.play(Random(1), until=lambda state: asked(state, 1) and not asked(state, 0))
        await back.reach(socket.state["seq"])
        assert (await back.act(back.my_asks[0]))["type"] == "ack"
        await socket.until(lambda state: state["seats"][1]["bot"] is None)


async def test_a_spectator_stands_in_until_the_player_is_back(server):
    table, (host, blue) = await seated_table(server)
    gran = await server.guest("Gran")
    async with gran.connect(table) as socket:
        await host.do(table, "hand-over", seat=1, member=socket.state["me"], stand_in=True)
        state = await socket.until(lambda state: state["you"] == [1])
        assert state["events"][0]["text"] == "Gran stands in for Player 2."
        assert (await socket.act(socket.my_asks[0]))["type"] == "ack"
        assert await blue.do(table, "seats") == {"seat": 1}
        await socket.until(lambda state: state["you"] == [])


async def test_the_host_gives_a_seat_to_someone_who_lost_their_cookie(server):
    table, (host, lost) = await seated_table(server)
    found = await server.guest("Player 2 again")
    async with host.connect(table) as told, found.connect(table) as socket:
        await host.do(table, "hand-over", seat=1, member=socket.state["me"])
        await socket.until(lambda state: state["you"] == [1])
        await told.wait(lambda: "gives Player 2’s seat to Player 2 again" in str(told.frames))
    async with lost.connect(table) as old:
        assert old.state["you"] == []
    assert await lost.call("GET", "/api/guests/me/tables") == []


async def test_a_host_who_leaves_passes_the_role_on_and_the_last_to_leave_ends_the_game(server):
    table, (host, blue) = await seated_table(server)
    async with blue.connect(table) as socket:
        await host.do(table, "leave")
        state = await socket.until(lambda state: state["host"] == state["me"])
        assert state["seats"][0]["bot"] == "normal"
        await blue.do(table, "leave")
        assert (await socket.until(lambda state: state["result"]))["result"]["winners"] == []


@pytest.mark.slow
async def test_a_host_who_stays_away_loses_the_role(sqlite_url):
    async with Server(sqlite_url, host_away_seconds=0.2) as server:
        table, (_, blue) = await seated_table(server, start=False)
        async with blue.connect(table) as socket:
            await socket.until(lambda state: state["host"] == state["me"])
        assert await blue.do(table, "start") == {}


async def test_when_the_turn_clock_runs_out_a_bot_makes_that_move(either_server):
    table, (red, _) = await seated_table(either_server, turn_seconds=0.2)
    async with red.connect(table) as socket:
        first = socket.state
        assert {(t["name"], t["seat"], t["total_ms"]) for t in first["timers"]} == {
            ("turn", 0, 200),
            ("turn", 1, 200),
        }
        state = await socket.reach(first["seq"] + 2)
    assert "Time is up" in state["events"][0]["text"]
    assert [seat["bot"] for seat in state["seats"]] == [None, None]


async def test_a_table_whose_people_are_all_away_rests(server):
    table, (red,) = await seated_table(
        server, people=1, bots=["easy"], turn_seconds=0.01, options={"sections": 12}
    )
    async with server.watch(table) as gran:
        await asyncio.sleep(0.3)
        assert gran.state["resting"]
        assert (await red.call("GET", f"/api/tables/{table}"))["seq"] == 4
        async with red.connect(table):
            await gran.until(lambda state: state["result"])


async def test_a_table_can_wait_for_everyone(server):
    table, (red, blue) = await seated_table(server, bots=["easy"], wait_for_everyone=True)
    async with red.connect(table) as socket:
        await asyncio.sleep(0.2)
        assert socket.state["resting"] and asked(socket.state, 2)
        async with blue.connect(table):
            await socket.until(lambda state: not state["resting"] and not asked(state, 2))


async def test_a_crowd_of_spectators_hears_every_event_once_and_in_order(server):
    table, (red, blue) = await seated_table(server, options={"sections": 12})
    crowd = [await server.watch(table).__aenter__() for _ in range(40)]
    async with red.connect(table) as one, blue.connect(table) as two:
        await asyncio.gather(one.play(Random(1)), two.play(Random(2)))

    def heard(socket):
        return [e for state in socket.of_type("state") for e in state["events"] if "only" not in e]

    for spectator in crowd:
        await spectator.until(lambda state: state["result"])
        await spectator.__aexit__()
        assert heard(spectator) == heard(one)
