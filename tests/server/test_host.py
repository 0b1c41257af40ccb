import pytest

from engines.core.verify import verify
from engines.registry import GAMES
from tests.support.client import seated_table

CONTROLS = [
    ("POST", "/bots", {}),
    ("POST", "/hand-over", {"seat": 0, "member": "m0"}),
    ("POST", "/remove", {"seat": 0}),
    ("POST", "/host", {"member": "m0"}),
    ("POST", "/move", {"seat": 0, "to": 1}),
    ("PATCH", "", {"settings": {"locked": True}}),
    ("POST", "/start", {}),
    ("POST", "/pause", {}),
    ("POST", "/resume", {}),
    ("POST", "/end", {}),
    ("DELETE", "", None),
]


async def configure(host, table, **changes):
    await host.call("PATCH", f"/api/tables/{table}", changes)


@pytest.mark.parametrize("started", [False, True])
async def test_every_control_refuses_anyone_else(server, started):
    table, (host, player) = await seated_table(server, start=started)
    stranger, before = await server.guest(), await host.call("GET", f"/api/tables/{table}")
    for method, route, body in CONTROLS:
        path = f"/api/tables/{table}{route}"
        assert (await server.http.request(method, path, json=body)).status_code == 401, route
        for guest in (player, stranger):
            assert (await guest.request(method, path, body)).status_code == 403, route
    assert await host.call("GET", f"/api/tables/{table}") == before


async def test_someone_removed_is_put_out_and_a_bot_takes_their_seat(server):
    table, (host, player) = await seated_table(server)
    async with player.connect(table) as socket:
        await host.do(table, "remove", member=socket.state["me"])
        assert await socket.closed() == 4403
    async with player.connect(table) as again:
        assert (await again.closed(), again.frames) == (4403, [])
    assert (await player.request("POST", f"/api/tables/{table}/seats")).status_code == 403
    seat = (await host.call("GET", f"/api/tables/{table}"))["seats"][1]
    assert (seat["member"], seat["bot"]) == (None, "normal")


async def test_a_locked_table_seats_nobody_new(server):
    host, late = await server.guest(), await server.guest()
    table = await host.create(locked=True)
    assert (await late.request("POST", f"/api/tables/{table}/seats")).json()["error"][
        "code"
    ] == "locked"
    await configure(host, table, settings={"locked": False})
    assert await late.do(table, "seats") == {"seat": 0}


async def test_barring_spectators_puts_them_out_and_keeps_them_out(server):
    table, (host, player) = await seated_table(server)
    async with server.watch(table) as gran, player.connect(table) as socket:
        await configure(host, table, settings={"spectators": False})
        assert await gran.closed() == 4403
        assert (await socket.act(socket.my_asks[0]))["type"] == "ack"
    await host.do(table, "end")
    assert (await server.http.get(f"/api/tables/{table}/replay")).status_code == 403
    assert (await player.request("GET", f"/api/tables/{table}/replay")).is_success


async def test_options_seats_and_their_order_change_only_before_the_start(server):
    table, (host, _) = await seated_table(server, start=False, options={"second_chances": [2]})
    await configure(host, table, options={"sections": 24}, seats=4)
    await host.do(table, "move", seat=0, to=3)
    await configure(host, table, seats=2)
    shown = await host.call("GET", f"/api/tables/{table}")
    assert [seat["name"] for seat in shown["seats"]] == ["Player 2", "Player 1"]
    assert (shown["options"]["sections"], shown["options"]["second_chances"]) == (24, [0, 2])
    await host.do(table, "start")
    assert (
        await host.request("PATCH", f"/api/tables/{table}", {"options": {"sections": 12}})
    ).status_code == 409
    assert (
        await host.request("POST", f"/api/tables/{table}/move", {"seat": 0, "to": 1})
    ).status_code == 409


async def test_a_pause_refuses_moves_and_stops_the_clocks(either_server):
    table, (host, _) = await seated_table(either_server, turn_seconds=600)
    async with host.connect(table) as socket:
        await host.do(table, "pause")
        paused = await socket.until(lambda state: state["paused"])
        assert paused["status"] == "playing"
        assert (await socket.act(socket.my_asks[0]))["code"] == "paused"
        async with host.connect(table) as later:
            assert later.state["timers"] == paused["timers"] != []
        await host.do(table, "resume")
        assert (await socket.act(socket.my_asks[0]))["type"] == "ack"


@pytest.mark.parametrize("scored", [False, True])
async def test_a_game_ended_early_has_winners_only_if_scored(server, scored):
    table, (host, _) = await seated_table(server)
    await host.do(table, "end", scored=scored)
    async with host.connect(table) as socket:
        assert (socket.state["status"], socket.state["asks"]) == ("finished", [])
        assert bool(socket.state["result"]["winners"]) == scored
    assert verify((await server.http.get(f"/api/tables/{table}/record")).content, GAMES)


async def test_a_deleted_table_is_gone(either_server):
    table, (host, player) = await seated_table(either_server)
    async with player.connect(table) as socket:
        await socket.say("Hello")
        await host.call("DELETE", f"/api/tables/{table}")
        assert await socket.closed() == 4404
    assert (await either_server.http.get(f"/api/tables/{table}")).status_code == 404
    assert await player.call("GET", "/api/guests/me/tables") == []
