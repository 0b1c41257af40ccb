"""A guest's lasting key, their devices, and being forgotten."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.support.client import seated_table
from tests.support.server import Server

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1"


async def claim(guest, secret):
    return await guest.server.http.post(
        "/api/guests/claim", json={"secret": secret}, headers={"user-agent": IPHONE}
    )


async def test_a_key_works_again_and_again_until_a_new_one_is_made(either_server):
    red = await either_server.guest()
    made = await red.request("POST", "/api/guests/me/key")
    key = made.json()
    assert (made.status_code, key["url"].endswith(f"/continue#{key['secret']}")) == (201, True)
    await red.call("POST", "/api/guests/me/links", {})
    assert [(await claim(red, key["secret"])).json()["id"] for _ in range(2)] == [red.id] * 2
    newer = await red.call("POST", "/api/guests/me/key")
    assert (await claim(red, key["secret"])).status_code == 410
    assert (await claim(red, "")).status_code == 410
    assert (await claim(red, newer["secret"])).status_code == 200


async def test_signing_a_device_out_cuts_it_off_on_every_node(postgres_url):
    async with Server(postgres_url, max_guest_devices=2) as one, Server(postgres_url) as two:
        table, (red, blue) = await seated_table(one, slow=True)
        secret = (await red.call("POST", "/api/guests/me/key"))["secret"]
        phone = replace(red, server=two, token=(await claim(red, secret)).json()["token"])
        lost, own = (await red.call("GET", "/api/guests/me/devices"))["devices"]
        assert (lost["description"], lost["current"], own["current"]) == (
            "Safari, iPhone",
            False,
            True,
        )
        path = f"/api/guests/me/devices/{lost['id']}"
        assert (await blue.request("DELETE", path)).status_code == 404
        async with phone.connect(table) as socket:
            await red.call("DELETE", path)
            assert await socket.closed() == 1012
        assert await phone.call("GET", "/api/guests/me") is None
        for _ in range(3):
            token = (await claim(red, secret)).json()["token"]
        last = replace(red, token=token)
        assert len((await last.call("GET", "/api/guests/me/devices"))["devices"]) == 2


@pytest.mark.slow
async def test_a_device_that_makes_way_for_another_is_cut_off(sqlite_url):
    async with Server(sqlite_url, max_guest_devices=1) as server:
        table, (red, _) = await seated_table(server)
        secret = (await red.call("POST", "/api/guests/me/key"))["secret"]
        async with red.connect(table) as socket:
            await claim(red, secret)
            assert await socket.closed() == 1012


async def test_forget_me_leaves_no_name_on_a_seat_or_a_result(server):
    over, (red, blue) = await seated_table(server)
    await red.do(over, "end", scored=True)
    playing, waiting = await red.create(slow=True), await red.create()
    for table in playing, waiting:
        for guest in red, blue:
            await guest.do(table, "seats")
    await red.do(playing, "start")
    left = await blue.create()
    for guest in red, blue:
        await guest.do(left, "seats")
    for guest, order in (blue, "start"), (red, "leave"), (blue, "end"):
        await guest.do(left, order)
    secret = (await red.call("POST", "/api/guests/me/key"))["secret"]

    await red.call("DELETE", "/api/guests/me")

    assert await red.call("GET", "/api/guests/me") is None
    assert (await claim(red, secret)).status_code == 410
    for path in f"{over}/record", over, playing, waiting, left:
        assert red.name not in (await blue.request("GET", f"/api/tables/{path}")).text
    assert red.name not in (await blue.request("GET", "/api/guests/me/tables")).text
    shown = await blue.call("GET", f"/api/tables/{playing}")
    assert (shown["seats"][0]["bot"], shown["host"]) == ("normal", shown["seats"][1]["member"])
    with closing(sqlite3.connect(server.database_url.removeprefix("sqlite:///"))) as database:
        for table in over, left:
            query = "SELECT guest_id, name FROM results WHERE table_id = ? ORDER BY seat"
            assert database.execute(query, [table]).fetchall() == [(None, ""), (blue.id, blue.name)]


async def test_a_race_of_reactions_refuses_to_be_slow(server):
    red = await server.guest()
    wanted = {"game": "right-turn", "seats": 2, "settings": {"slow": True}}
    made = await red.request("POST", "/api/tables", wanted)
    changed = await red.request("PATCH", f"/api/tables/{await red.create('right-turn')}", wanted)
    for refused in made, changed:
        assert (refused.status_code, "race of reactions" in refused.text) == (422, True)
