import csv
import io
import json
from collections import Counter

import pytest

from tests.support.client import seated_table
from tests.support.server import Server

FORMULA, MARKUP = "=1+1", "<b>Jo</b>"


async def control(socket, command):
    ask = next(ask for ask in socket.state["asks"] if ask["kind"] == "control" and "key" in ask)
    assert (await socket.act(ask, {"type": command}))["type"] == "ack"


async def section(server, table, path):
    response = await server.http.get(f"/api/tables/{table}/reports/{path}.csv")
    assert response.headers["content-type"].startswith("text/csv")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


async def after_one_race_of_two(server):
    """Between two drivers of the host's own."""
    host = await server.guest("Ann")
    file = ("family.csv", f"name,grade\n{FORMULA},A\n{MARKUP},C\n".encode())
    upload = await host.request("POST", "/api/games/grandstand/content", files={"file": file})
    assert upload.status_code == 201, upload.text
    options = {"season": upload.json()["id"], "entries": [FORMULA, MARKUP]}
    table = await host.create("grandstand", 1, {**options, "races": 2, "drivers_each": 0})
    await host.do(table, "seats")
    await host.do(table, "start")
    async with host.connect(table) as socket:
        state = await socket.until(lambda state: state["view"]["phase"] == "results")
    return table, state["view"]["race"]


@pytest.mark.slow
async def test_a_finished_race_downloads_while_the_series_goes_on_and_names_stay_text(server):
    table, race = await after_one_race_of_two(server)
    for path in ("race-1/results", "race-1/scoresheet", "race-1/qualifying", "standings/drivers"):
        rows = await section(server, table, path)
        assert {row["Driver"] for row in rows} == {f"'{FORMULA}", MARKUP}, path
    results = await section(server, table, "race-1/results")
    assert [int(row["Points"]) for row in results] == race["points"]
    assert [int(row["Total"]) for row in results] == [car[3] for car in race["cars"]]
    scoresheet = await section(server, table, "race-1/scoresheet")
    last_totals = {row["Driver"]: row[str(race["turn"])] for row in scoresheet}
    assert last_totals == {row["Driver"]: row["Total"] for row in results}


async def test_the_pages_to_print_show_names_as_they_were_typed(server):
    table, _ = await after_one_race_of_two(server)
    for report in ("race-1", "standings"):
        page = (await server.http.get(f"/t/{table}/reports/{report}")).text
        assert f">{FORMULA}<" in page
        assert "&lt;b&gt;Jo&lt;/b&gt;" in page
        assert MARKUP not in page
    too_soon = await server.http.get(f"/api/tables/{table}/reports/race-2/results.csv")
    assert too_soon.status_code == 404


@pytest.mark.slow
async def test_a_whole_season_keeps_its_messages_small_and_survives_a_restart(sqlite_url):
    async with Server(sqlite_url) as server:
        options = {"races": 0, "drivers_each": 0}
        table, (host,) = await seated_table(server, "grandstand", people=1, options=options)
        async with host.connect(table) as socket:
            await control(socket, "skip_season")
            while not socket.state["result"]:
                await socket.reach(socket.state["seq"] + 1)
        largest = Counter()
        for state in socket.of_type("state"):
            number = state["view"]["race"]["number"]
            largest[number] = max(largest[number], len(json.dumps(state)))
        assert largest[36] <= 2 * largest[1]

        standings = await section(server, table, "standings/drivers")
        assert sum(int(row["Wins"]) for row in standings) == 36
        await server.restart()
        async with server.watch(table) as again:
            for part in ("seq", "view", "result"):
                assert again.state[part] == socket.state[part]
        assert await section(server, table, "standings/drivers") == standings


async def test_the_next_race_waits_for_an_owner_who_is_away(server):
    options = {"races": 2, "drivers_each": 0}
    table, (ann, bo) = await seated_table(server, "grandstand", people=2, options=options)

    async def press_next_race(socket):
        ask = next(ask for ask in socket.state["asks"] if ask["kind"] == "ready" and "key" in ask)
        assert (await socket.act(ask, {"type": "ready"}))["type"] == "ack"

    async with ann.connect(table) as present:
        await present.until(lambda state: state["view"]["phase"] == "results")
        await press_next_race(present)
        await control(present, "hold")
        async with bo.connect(table) as late:
            assert late.state["view"]["race"]["number"] == 1
            await press_next_race(late)
            await late.until(lambda state: state["view"]["race"]["number"] == 2)
