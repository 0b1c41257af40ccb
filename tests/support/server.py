"""A real `glovebox serve` process."""

import asyncio
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.client import Guest, Socket
from tests.support.postgres import free_port

PROJECT = Path(__file__).parents[2]


class Server:
    """Use with `async with`. Keywords are settings: Server(url, rate_limits="on")."""

    def __init__(
        self, database_url, *, command=(sys.executable, "-m", "app"), cwd=PROJECT, **settings
    ):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database_url = database_url
        self.process = None
        self._command, self._cwd = command, cwd
        self._settings = {"database_url": database_url, "rate_limits": "off", **settings}

    async def __aenter__(self):
        self._output = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115 - closed on exit
        # No cookie jar and no kept connections: guests are many, and the server may be killed.
        self.http = httpx.AsyncClient(
            base_url=self.url,
            timeout=60,
            limits=httpx.Limits(max_keepalive_connections=0),
            event_hooks={"request": [self._forget_cookies], "response": [self._forget_cookies]},
            trust_env=False,
        )
        await self.start()
        return self

    async def __aexit__(self, *_):
        self.kill()
        await self.http.aclose()
        self._output.close()

    async def start(self):
        settings = {
            f"GLOVEBOX_{name.upper()}": str(value) for name, value in self._settings.items()
        }
        arguments = ["serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self.process = self._launch(arguments, os.environ | settings)
        async with asyncio.timeout(120):
            while self.process.poll() is None:
                with suppress(httpx.TransportError):
                    if (await self.http.get("/healthz")).is_success:
                        return
                await asyncio.sleep(0.1)
        raise AssertionError(f"The server did not start:\n{self.output}")

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.wait()

    async def restart(self):
        self.kill()
        await self.start()

    @property
    def output(self):
        self._output.seek(0)
        return self._output.read()

    async def guest(self, name="Red"):
        response = await self.http.post("/api/guests", json={"name": name})
        assert response.status_code == 201, response.text
        return Guest(self, name, **response.json())

    def watch(self, table_id, **options):
        """A socket with no guest: `async with server.watch(id) as socket`."""
        return Socket(self, table_id, None, **options)

    def _launch(self, arguments, environment):
        return subprocess.Popen(
            [*self._command, *arguments],
            env=environment,
            cwd=self._cwd,
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )

    async def _forget_cookies(self, _):
        self.http.cookies.clear()
