import asyncio

import pytest

from tests.support.client import seated_table
from tests.support.server import Server


async def finished_table(server, **wishes):
    table, guests = await seated_table(server, **wishes)
    await guests[0].do(table, "end", scored=True)
    return table, guests


async def test_a_rematch_that_is_made_again_has_another_id(either_server):
    table, (host, blue) = await finished_table(either_server)
    first = (await host.do(table, "rematch"))["id"]
    await host.call("DELETE", f"/api/tables/{first}")
    links = await asyncio.gather(*(guest.do(table, "rematch") for guest in (host, blue) * 3))
    (second,) = {link["id"] for link in links}
    assert second != first
    assert (await host.request("GET", f"/api/tables/{first}")).status_code == 404
    assert (await host.call("GET", f"/api/tables/{table}"))["rematch"] == second
    assert {t["id"] for t in await blue.call("GET", "/api/guests/me/tables")} == {table, second}


@pytest.mark.slow
async def test_two_copies_of_one_finished_table_get_different_rematches(tmp_path):
    """So the id follows from nothing that is stored, let alone published."""
    async with Server(f"sqlite:///{tmp_path}/a.db") as server:
        table, (host, _) = await finished_table(server)
        for file in tmp_path.glob("a.db*"):
            file.with_name(file.name.replace("a.db", "b.db")).write_bytes(file.read_bytes())
        async with Server(f"sqlite:///{tmp_path}/b.db") as copy:
            ours, theirs = await host.do(table, "rematch"), await host.on(copy).do(table, "rematch")
    assert ours["id"] != theirs["id"]


@pytest.mark.slow
async def test_a_rematch_that_the_operator_deleted_stays_deleted(sqlite_url):
    async with Server(sqlite_url, admin_password="key") as server:
        table, (host, _) = await finished_table(server)
        again = (await host.do(table, "rematch"))["id"]
        signed_in = await server.http.post("/admin", data={"password": "key"})
        cookie = {"cookie": signed_in.headers["set-cookie"].partition(";")[0]}
        await server.http.post(f"/admin/tables/{again}/delete", headers=cookie)
        await server.restart()
        refused = await host.request("POST", f"/api/tables/{table}/rematch")
        assert (refused.status_code, refused.json()["error"]["code"]) == (410, "taken_down")


async def test_someone_who_left_is_not_the_winner_and_finds_their_seat_free(server):
    table, (host, blue) = await seated_table(server)
    await blue.do(table, "leave")
    await host.do(table, "end", scored=True)
    seats = (await host.call("GET", f"/api/tables/{table}"))["seats"]
    assert seats[1]["display_name"] == "Player 2’s bot"
    again = (await host.do(table, "rematch"))["id"]
    assert await blue.do(again, "seats") == {"seat": 1}


async def test_whoever_made_the_table_hosts_the_rematch_on_arriving(server):
    table, (host, blue) = await finished_table(server)
    again = (await blue.do(table, "rematch"))["id"]
    async with blue.connect(again) as child:
        assert child.state["host"] == child.state["me"]
        async with host.connect(again) as parent:
            await parent.until(lambda state: state["host"] == state["me"])
