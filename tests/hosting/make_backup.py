"""Writes this version's backup for test_compatibility.py: python -m tests.hosting.make_backup"""

import asyncio
import json
import tomllib
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engines.registry import GAMES
from tests.hosting.support import glovebox
from tests.support.client import seated_table
from tests.support.server import PROJECT, Server

BACKUPS = Path(__file__).parent / "backups"

_SHORT_GAMES = {
    "off-road": {"sections": 12},
    "road-builder": {"rounds": 1},
    "right-turn": {"cards": 21},
    "scarlet-thunder": {"boards": 4},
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


async def _make_table(server, game, status):
    table, guests = await seated_table(
        server, game, bots=["normal"], options=_SHORT_GAMES.get(game), start=False
    )
    async with guests[0].connect(table) as socket:
        await socket.say("Good luck 🚗")
    if status != "waiting":
        await guests[0].do(table, "start")
        await play(table, guests, steps=8 if status == "playing" else None)
    shown = await guests[0].call("GET", f"/api/tables/{table}")
    assert shown["status"] == status
    made = {name: shown[name] for name in ("id", "game", "status", "seq", "commitment")}
    made["guests"] = [[guest.name, guest.id, guest.token] for guest in guests]
    if status == "finished":
        made["result"] = (await guests[0].call("GET", f"/api/tables/{table}/record"))["result"]
    return made


async def _main():
    BACKUPS.mkdir(exist_ok=True)
    version = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
    backup = BACKUPS / f"{version}.gz"
    with TemporaryDirectory() as folder:
        async with Server(f"sqlite:///{folder}/glovebox.db") as server:
            tables = []
            for status in ("finished", "playing", "waiting"):
                tables += await asyncio.gather(*(_make_table(server, g, status) for g in GAMES))
            await glovebox("backup", backup, "--database-url", server.database_url)
    backup.with_suffix(".jsonl").write_text("".join(json.dumps(table) + "\n" for table in tables))
    print(f"Wrote {backup} and its list of {len(tables)} tables.")


if __name__ == "__main__":
    asyncio.run(_main())
