"""A league over HTTP: corrections, latecomers and the link to its standings."""

import asyncio
from random import Random

import pytest

from engines.core.verify import verify
from engines.registry import GAMES
from tests.hosting.support import eventually
from tests.support.client import seated_table

pytestmark = pytest.mark.slow

OPTIONS = {"races": 2, "drivers_each": 1, "first_event": 11}


async def order(socket, kind, **action):
    ask = next(ask for ask in socket.state["asks"] if ask["kind"] == kind and "key" in ask)
    reply = await socket.act(ask, action)
    assert reply["type"] == "ack", reply
    await socket.reach(reply["seq"])


async def after_one_race(server, **settings):
    table, (ann,) = await seated_table(server, "grandstand", 1, ["easy"], OPTIONS, **settings)
    async with ann.connect(table) as socket:
        await socket.play(Random(0), until=lambda state: state["view"]["phase"] == "results")
    return table, ann


async def refused(guest, table, route, **body):
    response = await guest.request("POST", f"/api/tables/{table}/{route}", body)
    return response.status_code, response.json()["error"]["message"]


async def test_a_latecomer_and_a_penalty_reach_the_result_the_record_and_the_next_season(
    either_server,
):
    server = either_server
    table, ann = await after_one_race(server)
    cy = await server.guest("Cy")
    async with ann.connect(table) as host, cy.connect(table) as late:
        await ann.do(table, "latecomers", member=late.state["me"])
        await ann.do(table, "latecomers", member=late.state["me"])
        await ann.do(table, "corrections", seat=2, points=900, reason="=A fair start")
        await late.until(lambda state: state["you"] == [2] and state["view"]["owners"][2]["score"])
        await late.play(Random(0), until=lambda state: state["view"]["phase"] == "results")
        await order(late, "crew", type="crew_chief", on=True)
        await order(late, "ready", type="ready")
        result = (await host.play(Random(0)))["result"]
    assert (result["winners"], len(result["places"])) == ([2], 3)
    path = f"/api/tables/{table}"
    record = await ann.request("GET", f"{path}/record")
    assert record.json()["players"][2] == "Cy" and verify(record.content, GAMES)
    assert len((await ann.call("GET", f"{path}/replay?limit=500"))[-1]["seats"]) == 3
    sheet = await ann.request("GET", f"{path}/reports/standings/corrections.csv")
    assert "1,Cy,900,'=A fair start" in sheet.text

    following = await ann.call("GET", f"/api/tables/{(await cy.do(table, 'rematch'))['id']}")
    assert [seat["name"] for seat in following["seats"]] == record.json()["players"]


async def test_only_the_host_of_a_league_corrects_and_must_say_why(server):
    table, ann = await after_one_race(server)
    fine = {"seat": 1, "points": -5, "reason": "Why not"}
    assert (await refused(await server.guest(), table, "corrections", **fine))[0] == 403
    for wrong in ({"reason": " "}, {"points": 0}, {"seat": 2}, {"reason": "x" * 501}):
        assert (await refused(ann, table, "corrections", **fine | wrong))[0] == 422
    other, (host, _) = await seated_table(server)
    assert await refused(host, other, "corrections", **fine) == (
        409,
        "This game is not run as a league.",
    )


async def test_shared_standings_do_not_lead_to_the_table_and_can_be_withdrawn(either_server):
    server = either_server
    table, ann = await after_one_race(server, spectators=False)
    assert (await refused(await server.guest(), table, "reports/standings/link"))[0] == 403
    url = (await ann.do(table, "reports/standings/link"))["url"]
    assert (await ann.do(table, "reports/standings/link"))["url"] == url
    await ann.do(table, "corrections", seat=0, points=-5, reason="<b>Late</b>")
    page = await server.http.get(url)
    assert "Standings after race 1 of 2" in page.text and "&lt;b&gt;Late" in page.text
    assert table not in url + page.text + str(page.headers)
    assert "Player 1" in (await server.http.get(f"{url}/owners.csv")).text
    await ann.call("DELETE", f"/api/tables/{table}/reports/standings/link")
    assert (await server.http.get(url)).status_code == 404


async def test_a_slow_league_races_on_orders_with_nobody_there(server):
    options = OPTIONS | {"race_days": 7, "pit_strategy": True}
    table, (ann,) = await seated_table(server, "grandstand", 1, ["easy"], options, slow=True)
    async with ann.connect(table) as socket:
        await socket.play(Random(0), until=lambda state: state["view"]["phase"] != "draft")
        await socket.until(lambda state: any(ask["kind"] == "pit" for ask in socket.my_asks))
        await order(socket, "orders", type="order", matter="charge", order="never")
        await order(socket, "orders", type="order", matter="pit", order="on_worn_tyres")

    async def standings():
        return (await server.http.get(f"/api/tables/{table}/reports/standings")).is_success

    await eventually(standings)
    async with ann.connect(table) as socket:
        (wait,) = (timer for timer in socket.state["timers"] if timer["name"] == "next_race")
    assert wait["total_ms"] == 7 * 86_400_000


async def test_a_clubs_latecomer_is_its_member_and_a_locked_club_keeps_its_standings(server):
    ann, cy = await server.guest("Ann"), await server.guest("Cy")
    club = (await ann.call("POST", "/api/clubs", {"name": "Garage"}))["id"]
    for guest in ann, cy:
        await guest.call("POST", f"/api/clubs/{club}/members", {})
    wanted = {"game": "grandstand", "seats": 1, "options": OPTIONS, "club": club}
    table = (await ann.call("POST", "/api/tables", wanted | {"settings": {"pace": "instant"}}))[
        "id"
    ]
    await ann.do(table, "seats")
    await ann.do(table, "start")
    async with ann.connect(table) as host, cy.connect(table) as late:
        await host.play(Random(0), until=lambda state: state["view"]["phase"] == "results")
        await ann.do(table, "latecomers", member=late.state["me"])
        await asyncio.gather(host.play(Random(0)), late.play(Random(0)))
    standings = await ann.call("GET", f"/api/clubs/{club}/standings")
    assert {row["name"]: row["played"] for row in standings} == {"Ann": 1, "Cy": 1}

    url = (await cy.do(table, "reports/standings/link"))["url"]
    assert club not in (await server.http.get(url)).text
    await ann.call("PATCH", f"/api/clubs/{club}", {"locked": True})
    assert (await server.http.get(url)).status_code == 403
    assert (await cy.request("GET", url)).status_code == 200
