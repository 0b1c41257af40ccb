"""Playing at a real table with the coach's help."""

import asyncio

from tests.support.client import PATIENCE


async def hint(guest, table_id, ask):
    body = {"seat": ask["seat"], "key": ask["key"]}
    return await guest.request("POST", f"/api/tables/{table_id}/hint", body)


async def next_ask(socket):
    """None once the game is over."""
    await socket.until(lambda state: state["result"] or socket.my_asks)
    return None if socket.state["result"] else socket.my_asks[0]


async def answer(socket, ask, action=None):
    seq, reply = socket.state["seq"], await socket.act(ask, action)
    assert reply["type"] == "ack" or reply["code"] == "stale", reply
    await socket.reach(reply.get("seq", seq + 1))


async def drive_off_road(socket, *, well):
    """Every guess is right, or every guess is wrong."""
    while ask := await next_ask(socket):
        view, action = socket.state["view"], None
        if ask["kind"] == "study":
            road = view["face_up"]
        if ask["kind"] == "guess":
            is_dirt = road[str(view["cars"][ask["seat"]] + 1)] == "dirt"
            action = {"type": "guess", "surface": "dirt" if is_dirt == well else "asphalt"}
        await answer(socket, ask, action)
    return socket.state["result"]


async def review_of(server, table_id, **headers):
    async with asyncio.timeout(PATIENCE):
        while True:
            response = await server.http.get(f"/api/tables/{table_id}/review", headers=headers)
            if response.status_code != 202:
                return response
