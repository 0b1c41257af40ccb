"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import asyncio
import base64
import json
import os
import signal
import subprocess
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress

import httpx

from tests.hosting.support import eventually
from tests.support.postgres import free_port

# Each command's name in Firefox's own protocol, Marionette, and its route in WebDriver.
COMMANDS = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "TakeScreenshot": ("GET", "screenshot"),
}


class Window:
    def __init__(self, send):
        self._send = send

    async def goto(self, url):
        await self._send("Navigate", url=url)

    async def evaluate(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return await self._send("ExecuteScript", script=script, args=arguments, sandbox=None)

    async def click(self, x, y):
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        await self._send("PerformActions", actions=[{**mouse, "actions": steps}])

    async def screenshot(self):
        return base64.b64decode(await self._send("TakeScreenshot", full=False))


@contextmanager
def _running(folder, *command):
    """A browser is many processes, so it gets a group of its own, and `folder` as its home."""
    env = os.environ | {"HOME": str(folder), "TMPDIR": str(folder)}
    with subprocess.Popen(command, env=env, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


async def _connect(port):
    async def connection():
        with suppress(ConnectionRefusedError):
            return await asyncio.open_connection("127.0.0.1", port)

    return await eventually(connection)


@asynccontextmanager
async def firefox(folder):
    """Debian has no geckodriver, so this speaks Marionette: JSON, with its length before it."""
    port = free_port()
    # Left to itself, Firefox calls its maker's servers.
    choices = {"marionette.port": port, "network.dns.disabled": "true", "network.proxy.type": 0}
    lines = [f'user_pref("{name}", {value});' for name, value in choices.items()]
    (folder / "user.js").write_text("\n".join(lines))
    program = os.environ.get("GLOVEBOX_TEST_FIREFOX", "firefox-esr")
    with _running(folder, program, "--headless", "--marionette", "--profile", folder):
        reader, writer = await _connect(port)

        async def receive():
            length = await reader.readuntil(b":")
            return json.loads(await reader.readexactly(int(length[:-1])))

        async def send(command, **parameters):
            message = json.dumps([0, 1, f"WebDriver:{command}", parameters])
            writer.write(f"{len(message)}:{message}".encode())
            _, _, error, answer = await receive()
            assert not error, error
            return answer.get("value")

        try:
            await receive()  # its greeting
            await send("NewSession")
            yield Window(send)
        finally:
            writer.close()


@asynccontextmanager
async def webkit(folder):
    port = free_port()
    with _running(folder, "xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"):
        _, writer = await _connect(port)
        writer.close()
        http = httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)

        async def call(method, route, body):
            response = await http.request(method, route, json=body if method == "POST" else None)
            assert response.is_success, response.text
            return response.json()["value"]

        async def send(command, **parameters):
            method, route = COMMANDS[command]
            return await call(method, f"/session/{session['sessionId']}/{route}", parameters)

        async with aclosing(http):
            session = await call("POST", "/session", {"capabilities": {}})
            yield Window(send)
