"""A throwaway Postgres, for the tests and the benchmarks."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _programs():
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    assert found[0], "Install Postgres, or set GLOVEBOX_TEST_DATABASE_URL."
    return Path(found[0]).parent


class Postgres:
    """Runs with its default durability. Postgres refuses to be root, so root runs it as nobody."""

    def __init__(self, parent=None):
        self.folder = Path(tempfile.mkdtemp(prefix="glovebox-pg-", dir=parent))
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(check=False)
        shutil.rmtree(self.folder)

    @property
    def process_id(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -N 200"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self, mode="immediate", check=True):
        self._run("pg_ctl", "stop", "-w", "-m", mode, check=check)

    def is_running(self):
        return self._run("pg_ctl", "status", check=False).returncode == 0

    def _run(self, program, *arguments, check=True):
        command = [_programs() / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(
            command, user=self._user, cwd=self.folder, capture_output=True, text=True
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done


@asynccontextmanager
async def empty_database(server_url):
    """Yields the URL of a new database on that server, and drops it afterwards."""
    name = f"glovebox_test_{secrets.token_hex(6)}"
    await _execute(server_url, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        await _execute(server_url, f"DROP DATABASE {name} WITH (FORCE)")


async def _execute(url, statement):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()
