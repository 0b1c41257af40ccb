"""Fills a server with tables in every condition, and notes what each then holds."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

from engines.registry import GAMES
from tests.releases.tour import SEASON
from tests.support.client import SHORT, seated_table

CHAT = "Good luck 🚗"
CONDITIONS = ("waiting", "playing", "paused", "finished")

_SHORT = SHORT | {"grandstand": {"season": "seventies", "first_event": 11}}
_PAUSED_WITH = {
    "off-road": {"course": "by-hand", "second_chances": [2]},
    "grandstand": {"pit_strategy": True},
    "right-turn": {"handicap": [0.1]},
}


async def play(table, guests, steps=None):
    """So many more steps, or to the end."""
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(guest.connect(table)) for guest in guests]
        last = sockets[0].state["seq"] + (steps or float("inf"))
        await asyncio.gather(
            *(
                socket.play(Random(seat), until=lambda state: state["seq"] >= last)
                for seat, socket in enumerate(sockets)
            )
        )


async def fill(server):
    made = []
    for condition in CONDITIONS:
        made += await asyncio.gather(*(_table(server, game, condition) for game in GAMES))
    made += [await _rematch(*made[-1]), await _with_own_season(server)]
    return [await _noted(*table) for table in made]


async def _table(server, game, condition):
    options = _SHORT[game] | (_PAUSED_WITH.get(game, {}) if condition == "paused" else {})
    bots = [] if game == "right-turn" else ["easy"]  # there, a bot takes real seconds to think
    table, guests = await seated_table(server, game, bots=bots, options=options, start=False)
    await _chat(table, guests[0])
    if condition != "waiting":
        await guests[0].do(table, "start")
        await play(table, guests, steps=None if condition == "finished" else 8)
    if condition == "paused":
        await guests[0].do(table, "pause")
    return table, guests


async def _rematch(finished, guests):
    table = (await guests[0].do(finished, "rematch"))["id"]
    for guest in guests:
        await guest.do(table, "seats", nonce=guest.id)
    await _chat(table, guests[0])
    return table, guests


async def _with_own_season(server):
    host = await server.guest("Player 1")
    files = {"file": ("ours.csv", SEASON)}
    upload = await host.request("POST", "/api/games/grandstand/content", files=files)
    options = {"season": upload.json()["id"], "drivers_each": 1, "pit_strategy": True}
    table = await host.create("grandstand", 1, options, turn_seconds=86400)
    await host.do(table, "seats", nonce=host.id)
    await _chat(table, host)
    await host.do(table, "start")
    await play(table, [host], steps=4)
    return table, [host]


async def _chat(table, guest):
    async with guest.connect(table) as socket:
        await socket.say(CHAT)


async def _noted(table, guests):
    host = guests[0]
    noted = await host.call("GET", f"/api/tables/{table}")
    noted["guests"] = [[guest.name, guest.id, guest.token] for guest in guests]
    noted["uploads"] = (await host.call("GET", "/api/games/grandstand/content"))["mine"]
    if noted["status"] == "finished":
        noted["record"] = await host.call("GET", f"/api/tables/{table}/record")
    return noted
