"""What programs and people are told while the database is away."""

import pytest

from tests.support.client import act_message, seated_table
from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.mark.postgres
async def test_routes_pages_and_the_socket_say_so_and_a_resent_move_counts():
    with Postgres() as postgres:
        async with Server(postgres.url) as server:
            table, (red, _) = await seated_table(server)
            async with red.connect(table) as socket:
                move = act_message(socket.my_asks[0])
                postgres.stop()
                for response in (
                    await server.http.get("/healthz"),
                    await server.http.post("/api/guests", json={"name": "Late"}),
                    await red.request("POST", "/api/tables", {"game": "off-road", "seats": 2}),
                ):
                    assert response.status_code == 503
                    assert response.json()["error"]["code"] == "unavailable"
                page = await server.http.get("/")
                assert (page.status_code, "Road closed" in page.text) == (503, True)
                assert (await socket.send(move))["code"] == "unavailable"
                await socket.wait(lambda: socket.of_type("service"))

                postgres.start()
                await socket.wait(lambda: any(f["available"] for f in socket.of_type("service")))
                assert (await socket.send(move))["type"] == "ack"
