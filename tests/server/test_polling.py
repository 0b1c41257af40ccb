"""Playing without a WebSocket."""

import asyncio
import os
import re
from random import Random

import pytest

from engines.registry import GAMES
from tests.hosting.support import succeed
from tests.support.client import SHORT, act_message, seated_table
from tests.support.server import PROJECT, Server

SHORT_RACE = {"season": "seventies", "first_event": 11, "drivers_each": 1}


def state_of(guest, table, **query):
    return guest.call(
        "GET", f"/api/tables/{table}/state?" + "&".join(f"{k}={v}" for k, v in query.items())
    )


def send(guest, table, message):
    return guest.call("POST", f"/api/tables/{table}/messages", message)


def own_asks(state):
    return [ask for ask in state["asks"] if "key" in ask and not ask.get("optional")]


async def play(guests, table, rng):
    """Each request goes through any one of the guest's nodes. Returns every state."""
    states = [await state_of(guests[0], table)]
    while not (state := states[-1])["result"]:
        for ask in own_asks(state)[:1]:
            reply = await send(
                rng.choice(guests), table, act_message(ask, rng.choice(ask["actions"]))
            )
            assert reply["type"] == "ack" or reply["code"] == "stale", reply
        states.append(await state_of(rng.choice(guests), table, after=state["seq"]))
    return states


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_is_played_and_each_event_comes_once(server, game):
    options = SHORT.get(game, SHORT_RACE) | ({"round_seconds": 1} if game == "right-turn" else {})
    table, guests = await seated_table(server, game, options=options, start=False)
    async with server.watch(table) as socket:
        for guest in guests:
            await state_of(guest, table)
        await guests[0].do(table, "start")
        seen, _ = await asyncio.gather(*(play([g], table, Random(1)) for g in guests))
        await socket.until(lambda state: state["result"])

    def public(states):
        return [event for state in states for event in state["events"] if "only" not in event]

    assert public(seen) == public(socket.of_type("state")) != []


async def test_what_is_shown_once_cannot_be_fetched_again(server):
    table, (red,) = await seated_table(server, people=1, bots=["easy"], options=SHORT["off-road"])
    states = await play([red], table, Random(1))
    assert any("face" in event for state in states for event in state["events"])
    for query in ({}, {"after": 0}, {"after": 0, "session": "new"}):
        assert (await state_of(red, table, **query))["events"] == []
        assert (await server.http.get(f"/api/tables/{table}/state", params=query)).json()[
            "events"
        ] == []
    frames = await red.call("GET", f"/api/tables/{table}/frames?session=newer&after=0")
    assert [frame["events"] for frame in frames if frame["type"] == "state"] == [[]]


async def test_a_guest_who_waits_counts_as_connected_until_they_hang_up(server):
    table, (red, blue) = await seated_table(server)
    async with red.connect(table) as socket:
        waiting = asyncio.create_task(state_of(blue, table, after=socket.state["seq"]))
        await socket.until(lambda state: state["seats"][1]["connected"])
        assert not waiting.done()
        await socket.act(socket.my_asks[0])
        assert (await waiting)["seq"] == socket.state["seq"]
        waiting = asyncio.create_task(state_of(blue, table, after=10**30))
        await asyncio.sleep(0.2)
        waiting.cancel()
        await socket.until(lambda state: not state["seats"][1]["connected"])


async def test_a_new_connection_that_is_up_to_date_still_gets_the_state(server):
    table, (red, _) = await seated_table(server)
    seq = (await state_of(red, table))["seq"]
    frames = await red.call("GET", f"/api/tables/{table}/frames?session=new&after={seq}")
    assert [frame["seq"] for frame in frames if frame["type"] == "state"] == [seq]


@pytest.mark.slow
async def test_a_wait_ends_by_itself_with_the_state_as_it_is(server):
    table, (red, _) = await seated_table(server, turn_seconds=600)
    first = await state_of(red, table)
    later = await state_of(red, table, after=first["seq"])
    assert (later["seq"], "log" in first, "log" in later) == (first["seq"], True, False)
    assert later["timers"][0]["left_ms"] < first["timers"][0]["left_ms"] - 20_000


async def test_messages_get_the_answers_that_a_socket_would(either_server):
    table, (red, blue) = await seated_table(either_server)
    move = act_message(own_asks(await state_of(red, table))[0])
    acks = await asyncio.gather(*(send(red, table, move) for _ in range(3)))
    async with red.connect(table) as socket:
        assert acks == [await socket.send(move)] * 3
        assert (await send(blue, table, {"type": "chat", "id": "1", "text": "Hi"}))["type"] == "ack"
        await socket.wait(lambda: socket.of_type("chat"))
    assert (await send(blue, table, move))["code"] == "not_your_seat"
    assert (await send(blue, table, {"type": "dance"}))["code"] == "bad_message"
    path = f"/api/tables/{table}/messages"
    assert (await either_server.http.post(path, json=move)).json()["code"] == "not_your_seat"
    assert (await red.request("POST", path, content=b" " * 20_000)).status_code == 413
    foreign = await red.request("POST", path, move, headers={"origin": "https://other.test"})
    assert foreign.status_code == 403


@pytest.mark.parametrize(("order", "status"), [("barred", 403), ("deleted", 404)])
async def test_a_wait_ends_when_the_table_is_closed_to_the_one_who_waits(server, order, status):
    table, (host, _) = await seated_table(server)
    path = f"/api/tables/{table}"
    async with host.connect(table) as socket:
        waiting = asyncio.create_task(server.http.get(f"{path}/state?after=999"))
        await socket.until(lambda state: state["watchers"]["count"])
    if order == "barred":
        await host.call("PATCH", path, {"settings": {"spectators": False}})
    else:
        await host.call("DELETE", path)
    assert (
        (await waiting).status_code
        == (await server.http.get(f"{path}/state")).status_code
        == status
    )


async def test_a_device_that_is_signed_out_loses_its_seat_at_once(server):
    table, (red, _) = await seated_table(server)
    assert [(await state_of(red, table))["you"] for _ in range(2)] == [[0], [0]]
    (device,) = (await red.call("GET", "/api/guests/me/devices"))["devices"]
    await red.call("DELETE", f"/api/guests/me/devices/{device['id']}")
    assert (await state_of(red, table))["you"] == []


@pytest.mark.parametrize(
    ("route", "name"),
    [
        ("state?after=soon", "after"),
        ("frames", "session"),
        (f"state?session={'x' * 65}", "session"),
    ],
)
async def test_a_wrong_parameter_is_named(server, route, name):
    answer = await server.http.get(f"/api/tables/{await (await server.guest()).create()}/{route}")
    assert (answer.status_code, answer.headers["cache-control"]) == (422, "no-store")
    assert name in answer.json()["error"]["message"]


async def test_a_route_ignores_parameters_that_are_not_its_own(server):
    table, (red, _) = await seated_table(server)
    assert (await state_of(red, table, pong="x"))["you"] == [0]
    line = {"type": "chat", "id": "1", "text": "Hello"}
    assert (await red.call("POST", f"/api/tables/{table}/messages?after=null", line))[
        "type"
    ] == "ack"


async def test_a_large_answer_is_compressed(server):
    table, (red, _) = await seated_table(server, "grandstand")
    answer = await red.request("GET", f"/api/tables/{table}/state")
    assert (answer.headers["content-encoding"], answer.json()["you"]) == ("gzip", [0])


@pytest.mark.slow
async def test_requests_may_go_to_any_node_and_no_event_comes_twice(postgres_url):
    async with Server(postgres_url) as one, Server(postgres_url) as two:
        table, guests = await seated_table(one, options=SHORT["off-road"])
        async with one.watch(table) as socket:
            seen, _ = await asyncio.gather(
                *(play([g, g.on(two)], table, Random(1)) for g in guests)
            )
            await socket.until(lambda state: state["result"])
    everything = iter(e for state in socket.of_type("state") for e in state["events"])
    assert all(e in everything for state in seen for e in state["events"] if "only" not in e)


@pytest.mark.slow
async def test_the_manuals_shell_script_plays_a_game_with_curl(server, tmp_path):
    script = re.search(r"```sh\n(.*?)```", (PROJECT / "docs/api.md").read_text(), re.DOTALL)[1]
    output = await succeed("sh", "-ec", script, env=os.environ | {"SITE": server.url}, cwd=tmp_path)
    assert b'"winners"' in output
