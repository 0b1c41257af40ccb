from tests.support.client import seated_table


async def test_a_rematch_lets_the_next_player_build_first(server):
    table_id, (host, *_) = await seated_table(server, "road-builder", people=3)
    await host.do(table_id, "end")
    rematch = await host.do(table_id, "rematch")
    table = await host.call("GET", f"/api/tables/{rematch['id']}")
    assert [seat["name"] for seat in table["seats"]] == ["Player 2", "Player 3", "Player 1"]
