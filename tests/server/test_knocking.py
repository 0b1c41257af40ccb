"""A guest who has lost their cookie gets back in, and only with someone else's approval."""

import pytest

from tests.support.client import seated_table
from tests.support.server import Server

CLOSED = {"spectators": False, "locked": True, "chat": False}


async def knock(guest, table, seat=None):
    """As the guest in that seat, or as the host."""
    shown = await guest.call("GET", f"/api/tables/{table}")
    member = shown["host"] if seat is None else shown["seats"][seat]["member"]
    return await guest.request("POST", f"/api/tables/{table}/knock", {"member": member})


async def let_in(guest, table, knocked, allow=True):
    return await guest.request(
        "POST", f"/api/tables/{table}/let-in", knocked.json() | {"allow": allow}
    )


def code(response):
    return response.json()["error"]["code"]


async def test_a_shared_tablet_gets_all_its_seats_back_at_a_closed_table(server):
    table, (host, tablet) = await seated_table(server, "scarlet-thunder", start=False)
    await host.call("PATCH", f"/api/tables/{table}", {"seats": 3})
    await tablet.do(table, "seats", another=True, name="Kid")
    await host.call("PATCH", f"/api/tables/{table}", {"settings": CLOSED})
    await host.do(table, "start")
    again, stranger = await server.guest("Again"), await server.guest()
    knocked = await knock(again, table, seat=2)
    async with again.connect(table) as early:
        assert await early.closed() == 4403
    assert (await let_in(again, table, knocked)).status_code == 403
    assert (await let_in(stranger, table, knocked)).status_code == 403
    async with host.connect(table) as told:
        assert [each["name"] for each in told.state["knocks"]] == ["Again"]
        assert (await let_in(host, table, knocked)).is_success
        state = await told.until(lambda state: not state["knocks"])
        assert "Player 2 is back on another device, let in by Player 1." in str(told.frames)
    assert [seat["name"] for seat in state["seats"]] == ["Player 1", "Player 2", "Kid"]
    async with again.connect(table) as back, tablet.connect(table) as old:
        assert (back.state["you"], await old.closed()) == ([1, 2], 4403)


@pytest.mark.parametrize("start", [False, True])
async def test_a_host_is_let_back_in_by_a_player_and_is_host_again(server, start):
    table, (_, blue) = await seated_table(server, start=start)
    again = await server.guest()
    assert (await let_in(blue, table, await knock(again, table))).is_success
    async with again.connect(table) as back:
        assert (back.state["you"], back.state["host"]) == ([0], back.state["me"])


async def test_nobody_can_ask_for_the_place_of_someone_who_is_here_or_of_an_opponent(server):
    table, (host, blue, green) = await seated_table(server, people=3)
    again = await server.guest()
    assert code(await knock(blue, table, seat=2)) == "opponent"
    knocked = await knock(again, table, seat=2)
    async with host.connect(table):
        assert code(await let_in(blue, table, knocked)) == "not_host"
    assert (await let_in(host, table, knocked, allow=False)).is_success
    assert (await host.call("GET", f"/api/tables/{table}"))["knocks"] == []
    async with green.connect(table):
        assert code(await knock(again, table, seat=2)) == "present"


@pytest.mark.slow
async def test_the_operator_lets_in_someone_who_plays_alone(sqlite_url):
    async with Server(sqlite_url, admin_password="key") as server:
        table, _ = await seated_table(server, people=1, bots=["easy"])
        again = await server.guest()
        member = (await knock(again, table)).json()["member"]
        signed_in = await server.http.post("/admin", data={"password": "key"})
        cookie = {"cookie": signed_in.headers["set-cookie"].partition(";")[0]}
        for link in (f"http://games.example/t/{table}#move=8", f"/t/{table}/dice"):
            listing = await server.http.get("/admin", params={"find": link}, headers=cookie)
            assert f"member={member}" in listing.text
        order = f"/admin/tables/{table}/let-in?member={member}"
        assert (await server.http.post(order)).status_code == 403
        await server.http.post(order, headers=cookie)
        async with again.connect(table) as back:
            assert back.state["you"] == [0]

        await server.http.post("/admin/sign-out", headers=cookie)
        assert (await server.http.post(order, headers=cookie)).status_code == 403


async def test_a_players_yes_is_undone_if_the_host_was_not_lost_after_all(server):
    table, (host, blue) = await seated_table(server, **CLOSED | {"locked": False})
    second = await server.guest()
    await let_in(blue, table, await knock(second, table))
    assert code(await second.request("DELETE", f"/api/tables/{table}")) == "too_soon"
    async with host.connect(table) as back:
        await back.until(lambda state: state["you"] == [0] and state["host"] == state["me"])
        assert "is here after all" in str(back.frames)
    assert (await second.request("POST", f"/api/tables/{table}/pause")).status_code == 403


async def test_a_reload_shows_no_player_a_secret_and_ends_any_knock(server):
    table, (host, blue) = await seated_table(server, "scarlet-thunder")
    async with blue.connect(table) as socket:
        async with host.connect(table):
            await socket.until(lambda state: state["seats"][0]["connected"])
        await socket.until(lambda state: not state["seats"][0]["connected"])
        assert (
            code(await let_in(blue, table, await knock(await server.guest(), table))) == "present"
        )
        await socket.until(lambda state: state["knocks"])
        async with host.connect(table):
            await socket.until(lambda state: not state["knocks"])


async def test_nobody_is_let_in_for_someone_who_has_left(server):
    table, (host, blue) = await seated_table(server, start=False)
    knocked = await knock(await server.guest(), table, seat=1)
    await blue.do(table, "leave")
    assert code(await let_in(host, table, knocked)) == "no_such_member"
