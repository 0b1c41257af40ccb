import asyncio
import json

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


async def test_changes_to_different_options_that_arrive_together_all_hold(either_server):
    table, (host, _) = await seated_table(either_server, start=False)
    together = asyncio.Barrier(3)

    async def body(options):
        yield b" "
        await together.wait()
        await asyncio.sleep(0.1)
        yield json.dumps({"options": options}).encode()

    changes = {"sections": 24, "study_seconds": 30, "course": "by-hand"}
    path = f"/api/tables/{table}"
    await asyncio.gather(
        *(host.request("PATCH", path, content=body(dict([c]))) for c in changes.items())
    )
    assert changes.items() <= (await host.call("GET", path))["options"].items()


async def test_a_locked_table_seats_nobody_new_on_a_players_device_either(server):
    table, (host, blue) = await seated_table(server, start=False)
    await configure(host, table, seats=4, settings={"locked": True})
    for guest in (host, blue):
        refused = await guest.request("POST", f"/api/tables/{table}/seats", {"another": True})
        assert refused.json()["error"]["code"] == "locked"


async def test_a_host_who_gives_up_one_seat_is_still_the_host(server):
    table, (host, _) = await seated_table(server, start=False)
    await host.do(table, "leave", seat=0)
    await host.do(table, "bots")
    assert [each["id"] for each in await host.call("GET", "/api/guests/me/tables")] == [table]


async def test_a_wrong_setting_is_refused_in_our_own_words(server):
    table, (host, _) = await seated_table(server)
    changes = {"settings": {"turn_seconds": 99_999_999}}
    refused = await host.request("PATCH", f"/api/tables/{table}", changes)
    assert refused.json()["error"]["message"].endswith("at most 31 days, or none.")


async def test_seats_that_one_guest_held_may_pass_together_and_no_other_with_them(server):
    host, tablet, lone = [await server.guest(name) for name in ("Host", "Ann", "Cy")]
    table = await host.create("scarlet-thunder", 4)
    for guest, name in ((host, "Host"), (tablet, "Ann"), (tablet, "Ben"), (lone, "Cy")):
        await guest.do(table, "seats", name=name, another=True)
    await host.do(table, "start")
    async with (await server.guest("Ann")).connect(table) as again:
        path, member = f"/api/tables/{table}/hand-over", again.state["me"]
        answers = [
            await host.request("POST", path, {"seat": s, "member": member}) for s in (1, 3, 2)
        ]
        assert [answer.status_code for answer in answers] == [200, 409, 200]
        state = await again.until(lambda state: state["you"] == [1, 2])
    assert [seat["name"] for seat in state["seats"]] == ["Host", "Ann", "Ben", "Cy"]
