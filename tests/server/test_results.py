"""A finished game's result is in rows of its own, which go with its table."""

from random import Random

import pytest

from app.store.steps.entry import SeatResult
from tests.hosting.support import all_rows
from tests.support.client import SHORT, seated_table


async def rows_of(server, table):
    rows = (await all_rows(server.database_url)).get("results", [])
    return sorted(SeatResult(*row) for row in rows if row[0] == table)


async def test_the_last_move_also_stores_who_sat_where_and_each_place(either_server):
    table, (red,) = await seated_table(
        either_server, people=1, bots=["easy", "hard"], options=SHORT["off-road"]
    )
    async with red.connect(table) as socket:
        assert await rows_of(either_server, table) == []
        result = (await socket.play(Random(1)))["result"]
    await red.do(table, "rematch")
    rows = await rows_of(either_server, table)
    assert [(row.guest_id, row.bot) for row in rows] == [
        (red.id, None),
        (None, "easy"),
        (None, "hard"),
    ]
    assert [row.place for row in rows] == result["places"]
    assert [row.seat for row in rows if row.won] == result["winners"]
    assert (await red.call("GET", f"/api/tables/{table}/record"))["result"] == result
    await red.call("DELETE", f"/api/tables/{table}")
    assert await rows_of(either_server, table) == []


@pytest.mark.parametrize(("scored", "places"), [(True, [1, 1]), (False, None)])
async def test_a_game_ended_early_has_places_only_if_it_is_scored(either_server, scored, places):
    table, (host, _) = await seated_table(either_server)
    await host.do(table, "end", scored=scored)
    async with host.connect(table) as socket:
        assert socket.state["result"]["places"] == places
    rows = await rows_of(either_server, table)
    assert [row.place for row in rows] == (places or [None, None])
    assert all(row.ended_early for row in rows)
