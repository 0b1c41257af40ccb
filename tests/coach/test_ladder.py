"""One's record against the bots, and the games that are left out of it."""

import asyncio

import pytest

from app.coach.ladder import ladder
from app.store.reviews import BoutRow
from tests.coach.support import answer, drive_off_road, hint, next_ask
from tests.support.client import SHORT
from tests.support.server import Server


def test_the_next_level_is_above_the_best_beaten_and_bests_are_kept():
    games = ["normal lost 1", "normal won 90", "normal won 70", "easy won 5", "easy lost 1"]
    rows = [
        BoutRow(str(number), "game", level, outcome == "won", int(ms))
        for number, (level, outcome, ms) in enumerate(map(str.split, games))
    ]
    rows += [BoutRow("two", "game", level, False, 1) for level in ("easy", "hard")]
    rows += [BoutRow("no rung", "other", "random", True, 1)]
    assert ladder(rows) == [
        {
            "game": "game",
            "levels": [
                {"level": "easy", "played": 2, "won": 1},
                {"level": "normal", "played": 3, "won": 2},
                {"level": "hard", "played": 1, "won": 0},
            ],
            "next": "hard",
            "beaten": "normal",
            "longest_streak": 3,
            "quickest_win_ms": 70,
        }
    ]


async def table_of(guest, *others):
    table_id = await guest.create("off-road", 2 + len(others), SHORT["off-road"])
    for each in guest, *others:
        await each.do(table_id, "seats")
    await guest.do(table_id, "bots", level="easy")
    await guest.do(table_id, "start")
    return table_id


@pytest.mark.slow
async def test_only_a_game_played_out_alone_and_unhinted_counts(either_server):
    ann, ben = await either_server.guest("Ann"), await either_server.guest("Ben")
    await ann.do(await table_of(ann), "end", scored=True)
    async with ann.connect(table_id := await table_of(ann)) as socket:
        assert (await hint(ann, table_id, await next_ask(socket))).is_success
        await drive_off_road(socket, well=True)
    table_id = await table_of(ann, ben)
    async with ann.connect(table_id) as one, ben.connect(table_id) as other:
        await asyncio.gather(drive_off_road(one, well=True), drive_off_road(other, well=True))
    assert await ann.call("GET", "/api/guests/me/ladder") == []

    async with ann.connect(await table_of(ann)) as socket:
        won = 0 in (await drive_off_road(socket, well=True))["winners"]
    (record,) = await ann.call("GET", "/api/guests/me/ladder")
    assert record["levels"][0] == {"level": "easy", "played": 1, "won": int(won)}
    assert record["next"] == ("normal" if won else "easy")
    assert f'value="{record["next"]}" selected' in (await ann.request("GET", "/")).text


@pytest.mark.slow
async def test_a_guided_game_has_the_same_dice_each_time_and_leaves_no_result(server):
    ann, roads = await server.guest("Ann"), []
    for _ in range(2):
        table_id = (await ann.call("POST", "/api/games/off-road/lessons", {}))["id"]
        path = f"/api/tables/{table_id}"
        await ann.call("PATCH", path, {"settings": {"pace": "instant"}})
        async with ann.connect(table_id) as socket:
            assert socket.state["lesson"] and not socket.state["offers_hints"]
            while ask := await next_ask(socket):
                await answer(socket, ask, (await ann.call("GET", f"{path}/lesson"))["action"])
            assert socket.state["result"]["winners"] == [0]
            roads.append((socket.state["view"], socket.state["seq"]))
        assert (await ann.call("GET", f"{path}/lesson"))["over"]
        for route in f"{path}/record", f"/t/{table_id}/dice":
            refused = await ann.request("GET", route)
            assert refused.status_code == 409 and "dice are fixed" in refused.text
    assert roads[0] == roads[1]
    assert await ann.call("GET", "/api/guests/me/ladder") == []
    assert await ann.call("GET", "/api/guests/me/tables") == []


@pytest.mark.slow
async def test_behind_a_passphrase_only_someone_invited_may_take_a_lesson(sqlite_url):
    async with Server(sqlite_url, create_passphrase="sesame") as server:
        host, ben = await server.guest("Ann"), await server.guest("Ben")
        wish = {"game": "off-road", "seats": 2, "passphrase": "sesame"}
        table_id = (await host.call("POST", "/api/tables", wish))["id"]

        async def status(**body):
            return (await ben.request("POST", "/api/games/off-road/lessons", body)).status_code

        assert [await status(), await status(table=table_id)] == [403, 403]
        await ben.do(table_id, "seats")
        assert await status(table=table_id) == 201
