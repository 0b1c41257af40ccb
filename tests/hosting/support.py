"""Running commands as an operator would, and looking into databases."""

import asyncio
import os
import subprocess
import sys

from sqlalchemy import MetaData, select

from app.cli.database import opened
from tests.support.server import PROJECT


async def run(*command, stdin=None, cwd=PROJECT, env=None):
    """Returns the finished process, with its output as bytes."""
    return await asyncio.to_thread(
        subprocess.run,
        list(map(str, command)),
        input=stdin,
        cwd=cwd,
        env=os.environ | (env or {}),
        capture_output=True,
    )


async def succeed(*command, **options):
    done = await run(*command, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout


async def glovebox(*arguments, **options):
    return await succeed(sys.executable, "-m", "app", *arguments, **options)


async def refusal_of(*arguments, **options):
    """The one line with which the command fails."""
    done = await run(sys.executable, "-m", "app", *arguments, **options)
    lines = done.stderr.decode().splitlines()
    assert (done.returncode, len(lines)) == (1, 1), lines
    return lines[0]


async def all_rows(url):
    """Each SQL table's rows, as a set."""
    found = MetaData()
    async with opened(url) as database, database.snapshot() as connection:
        await connection.run_sync(found.reflect)
        return {
            name: set(map(tuple, await connection.execute(select(table))))
            for name, table in found.tables.items()
        }


async def execute(url, statement):
    async with opened(url) as database, database.transaction() as transaction:
        await transaction.exec_driver_sql(statement)


async def eventually(condition):
    """For what happens in another process and announces itself to nobody."""
    async with asyncio.timeout(120):
        while not (value := await condition()):
            await asyncio.sleep(0.1)
    return value
