"""Keeps what this version writes and promises: python -m tests.releases.pin

Run it once, on the commit that is released. Its folder is never made again.
"""

import asyncio
import json
import tomllib
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from engines.grandstand.season.sheets.layouts import LAYOUTS
from engines.registry import GAMES
from tests.hosting.support import glovebox
from tests.releases.fields import fields_of_games, shortest
from tests.releases.filling import fill
from tests.releases.names import names, needed_arguments
from tests.releases.pinned import Release
from tests.releases.tour import tour
from tests.support.postgres import Postgres
from tests.support.server import PROJECT, Server


async def _databases(release, folder):
    """Returns the records of their finished games."""
    file = folder / "glovebox.db"
    async with Server(f"sqlite:///{file}") as server:
        tables = {"sqlite": await fill(server)}
        await _seasons(release, server, tables["sqlite"][-1]["options"]["season"])
        server.process.terminate()
        await asyncio.to_thread(server.process.wait)
    assert not Path(f"{file}-wal").exists()
    release.write("glovebox.db", file.read_bytes())
    with Postgres() as postgres:
        async with Server(postgres.url) as server:
            tables["backup"] = await fill(server)
            await glovebox("backup", release.path("postgres.gz"), "--database-url", postgres.url)
    release.save("tables", tables)
    return [json.dumps(table["record"]).encode() for table in tables["sqlite"] if "record" in table]


async def _seasons(release, server, uploaded):
    """An uploaded season as a workbook, and each sheet of a shipped one as CSV."""
    content, guest, sheets = "/api/games/grandstand/content", await server.guest(), {}
    workbook = await server.http.get(f"{content}/{uploaded}/export")
    release.path("season.xlsx").write_bytes(workbook.content)
    for sheet in LAYOUTS:
        data = (await server.http.get(f"{content}/seventies/export?sheet={sheet}")).content
        read = await guest.request("POST", content, files={"file": (f"{sheet}.csv", data)})
        sheets[sheet] = {"csv": data.decode(), "id": read.raise_for_status().json()["id"]}
    release.save("season", {"id": uploaded, "sheets": sheets})


async def _bots_records(folder):
    """One for each set of options that the conformance checks try."""
    for game in GAMES:
        checks = import_module(f"tests.engines.{game.replace('-', '_')}.conformance").CONFORMANCE
        for number, case in enumerate(checks.cases[:5]):
            options = [f"--option={name}={json.dumps(v)}" for name, v in case.options.items()]
            bots = ",".join(("easy", "random")[seat % 2] for seat in range(case.players))
            flags = ["--games", 1, "--bots", bots, "--players", case.players, "--seed", number]
            await glovebox("simulate", game, *flags, *options, "--records", folder / f"{number}")
    return [file.read_bytes().strip() for file in sorted(folder.glob("*/*.json"))]


async def _main(folder):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    release = Release(project["version"])
    release.path("").mkdir()
    async with Server(f"sqlite:///{folder}/tour.db") as server:
        release.promise("answers", shortest(await tour(server)))
    release.promise("names", names())
    release.save("arguments", needed_arguments())
    for page in ("api.md", "adding-a-game.md"):
        release.write(page, (PROJECT / "docs" / page).read_bytes())
    records = await _databases(release, folder) + await _bots_records(folder)
    release.write("records.jsonl", b"\n".join(records))
    release.promise("games", shortest(fields_of_games(records)))
    print(f"Pinned {release.version} in {release.path('')}.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(_main(Path(scratch)))
