import asyncio
import hashlib
from random import Random

import pytest

from tests.support.client import seated_table


async def test_when_twenty_guests_take_one_seat_at_once_exactly_one_gets_it(either_server):
    guests = [await either_server.guest(f"Guest {n}") for n in range(20)]
    table = await guests[0].create(seats=4)
    answers = await asyncio.gather(
        *(g.request("POST", f"/api/tables/{table}/seats", {"seat": 2}) for g in guests)
    )
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19
    winner = next(guest for guest, answer in zip(guests, answers, strict=True) if answer.is_success)
    seats = (await winner.call("GET", f"/api/tables/{table}"))["seats"]
    assert [seat and seat["name"] for seat in seats] == [None, None, winner.name, None]


async def test_a_guest_gets_their_own_seat_again_unless_they_ask_for_another(server):
    red = await server.guest()
    table = await red.create(seats=2)
    assert await red.do(table, "seats") == await red.do(table, "seats") == {"seat": 0}
    assert await red.do(table, "seats", another=True, name="Kid") == {"seat": 1}
    full = await (await server.guest()).request("POST", f"/api/tables/{table}/seats")
    assert (full.status_code, full.json()["error"]["code"]) == (409, "full")
    async with red.connect(table) as socket:
        assert socket.state["you"] == [0, 1]


async def test_starting_drops_empty_seats_and_options_follow_their_players(server):
    red, blue = await server.guest("Red"), await server.guest("Blue")
    table = await red.create(seats=4, options={"second_chances": [0, 1, 0, 3]})
    await red.do(table, "seats", seat=1)
    assert (await red.request("POST", f"/api/tables/{table}/start")).status_code == 409
    await blue.do(table, "seats", seat=3)
    await red.do(table, "start")
    async with blue.connect(table) as socket:
        assert socket.state["you"] == [1]
        assert socket.state["options"]["second_chances"] == [1, 3]


async def test_two_people_of_one_name_stay_two_people(server):
    one, two = await server.guest("Sam"), await server.guest("sam")
    table = await one.create()
    await one.do(table, "seats")
    await two.do(table, "seats")
    async with one.connect(table) as socket:
        first, second = socket.state["seats"]
        assert socket.state["log"] == ["Sam sits down.", "sam (2) sits down."]
    assert (second["name"], second["display_name"]) == ("sam", "sam (2)")
    assert first["member"] != second["member"]


async def test_nobody_is_shown_a_token_a_guest_id_or_the_seed(server):
    table, (red, blue) = await seated_table(server)
    async with red.connect(table) as socket, blue.connect(table) as other:
        await other.say("Hello")
        await other.act(other.my_asks[0])
        await socket.reach(other.state["seq"])
        shown = str(socket.frames) + (await server.http.get(f"/api/tables/{table}")).text
    for route in ("record", "replay"):
        assert (await server.http.get(f"/api/tables/{table}/{route}")).status_code == 409
    await red.do(table, "end")
    record = await red.call("GET", f"/api/tables/{table}/record")
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() == socket.state["commitment"]
    assert not [s for s in (blue.id, blue.token, red.id, record["seed"]) if s in shown]
    assert not [s for s in (blue.id, blue.token, "Hello") if s in str(record)]


async def test_nobody_can_move_for_someone_else(server):
    table, (red, blue) = await seated_table(server)
    async with red.connect(table) as one, blue.connect(table) as two, server.watch(table) as gran:
        ask = one.my_asks[0]
        assert (await two.act(ask))["code"] == (await gran.act(ask))["code"] == "not_your_seat"
        assert (await two.act(ask, seat=1))["code"] == "stale"
        assert (await one.act(ask, {"type": "win"}))["code"] == "illegal"


async def test_presence_is_shown_and_never_moves_seq(either_server):
    table, (red, blue) = await seated_table(either_server)
    gran = await either_server.guest("Gran")
    async with red.connect(table) as socket:
        async with blue.connect(table), gran.connect(table), either_server.watch(table):
            state = await socket.until(lambda state: state["watchers"]["count"] == 2)
            assert state["seats"][1]["connected"]
            assert [person["name"] for person in state["watchers"]["people"]] == ["Gran"]
        await socket.until(lambda state: not state["seats"][1]["connected"])
    assert len({state["seq"] for state in socket.of_type("state")}) == 1


async def test_a_link_lets_one_more_device_in_as_the_same_guest(either_server):
    table, (red, _) = await seated_table(either_server)
    link = await red.call("POST", "/api/guests/me/links", {"table": table})
    claim = {"secret": link["url"].partition("/continue#")[2]}
    answers = await asyncio.gather(
        *(either_server.http.post("/api/guests/claim", json=claim) for _ in range(4))
    )
    assert sorted(answer.status_code for answer in answers) == [200, 410, 410, 410]
    won = next(answer for answer in answers if answer.is_success)
    assert (won.json()["id"], won.json()["table"]) == (red.id, table)
    cookie = won.headers["set-cookie"]
    assert "HttpOnly" in cookie
    async with either_server.watch(table, headers={"cookie": cookie.partition(";")[0]}) as phone:
        assert phone.state["you"] == [0]


async def test_your_tables_put_your_turn_first_and_the_lobby_shows_only_listed_ones(either_server):
    playing, (red, blue) = await seated_table(either_server)
    listed = await red.create(seats=3, listed=True)
    await red.do(listed, "seats")
    mine = await red.call("GET", "/api/guests/me/tables")
    assert [(t["id"], t["your_turn"]) for t in mine] == [(playing, True), (listed, False)]
    lobby = {t["id"]: t for t in await blue.call("GET", "/api/lobby")}
    assert playing not in lobby
    assert (lobby[listed]["players"], lobby[listed]["open_seats"]) == ([red.name], 2)


async def test_however_many_ask_for_a_rematch_there_is_one_with_fresh_dice(either_server):
    table, (red, blue) = await seated_table(either_server, bots=["easy"], options={"sections": 12})
    assert (await red.request("POST", f"/api/tables/{table}/rematch")).status_code == 409
    async with red.connect(table) as one, blue.connect(table) as two:
        old, _ = await asyncio.gather(one.play(Random(1)), two.play(Random(2)))
        links = await asyncio.gather(*(guest.do(table, "rematch") for guest in (red, blue) * 4))
        await two.until(lambda state: state["rematch"])
    assert {link["id"] for link in links} == {two.state["rematch"]}
    stranger = await either_server.guest()
    assert (await stranger.request("POST", f"/api/tables/{table}/rematch")).status_code == 403
    again = links[0]["id"]
    assert await blue.do(again, "seats", nonce="fresh") == {"seat": 1}
    new = await red.call("GET", f"/api/tables/{again}")
    assert (new["status"], new["options"]) == ("waiting", old["options"])
    assert new["commitment"] != old["commitment"]
    assert [seat["confirmed"] for seat in new["seats"]] == [False, True, True]
    assert [seat["wins"] for seat in new["seats"]] == [
        int(s in old["result"]["winners"]) for s in range(3)
    ]
    await red.do(again, "start")
    await red.do(again, "end")
    assert (await red.call("GET", f"/api/tables/{again}/record"))["nonces"] == ["", "fresh", ""]


async def test_a_replay_has_every_step_of_the_game_and_can_be_paged(server):
    table, (red,) = await seated_table(server, people=1, bots=["easy"], options={"sections": 12})
    async with red.connect(table) as socket:
        final = await socket.play(Random(1))
    states = await red.call("GET", f"/api/tables/{table}/replay?limit=500")
    assert [state["seq"] for state in states] == list(range(states[0]["seq"], final["seq"] + 1))
    assert (states[0]["result"], states[-1]["result"]) == (None, final["result"])
    assert (
        await red.call("GET", f"/api/tables/{table}/replay?from={states[5]['seq']}&limit=3")
        == states[5:8]
    )


@pytest.mark.slow
async def test_any_page_of_a_long_replay_is_the_same_as_in_the_whole(server):
    table, _ = await seated_table(server, "road-builder", people=0, bots=["random"] * 3)
    async with server.watch(table) as socket:
        last = (await socket.until(lambda state: state["result"]))["seq"]

    async def page(query):
        return (await server.http.get(f"/api/tables/{table}/replay?{query}")).json()

    whole = await page("limit=500")
    assert last > 140 and await page("from=&limit=") == whole[:100]
    for start in (127, 128, 129, 130):
        assert await page(f"from={start}&limit=2") == [
            s for s in whole if 0 <= s["seq"] - start < 2
        ]
    assert await page(f"from={last + 1}") == []
