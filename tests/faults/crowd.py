"""Many spectators. They read all that they are sent but parse none of it, or the trial itself would
be busier than the nodes."""

import asyncio
from contextlib import asynccontextmanager

_HANDSHAKE = (
    "GET /api/tables/{}/ws HTTP/1.1\r\nhost: 127.0.0.1\r\nconnection: upgrade\r\n"
    "upgrade: websocket\r\nsec-websocket-version: 13\r\n"
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_STATE, _TRY_AGAIN = b'"type":"state"', (1012).to_bytes(2) + b"The server is restarting"


class _Spectator(asyncio.Protocol):
    def __init__(self):
        self.first_words = asyncio.get_running_loop().create_future()
        self._heard = b""

    def data_received(self, data):
        if not self.first_words.done():
            self._heard += data
            if _STATE in self._heard or _TRY_AGAIN in self._heard:
                self.first_words.set_result(self._heard)

    def connection_lost(self, _):
        if not self.first_words.done():
            self.first_words.set_result(self._heard)


@asynccontextmanager
async def crowd_at(node, table_ids):
    """One for each id, all at once. When each has a state, yields how many tries were refused."""
    loop, lines = asyncio.get_running_loop(), []

    async def watch(table_id):
        while True:
            line, spectator = await loop.create_connection(_Spectator, "127.0.0.1", node.port)
            lines.append(line)
            line.write(_HANDSHAKE.format(table_id).encode())
            if _STATE in (heard := await spectator.first_words):
                return
            # On a starved machine the wait for a database connection runs out. Pages try again too.
            assert _TRY_AGAIN in heard, heard
            line.abort()
            await asyncio.sleep(1)

    try:
        await asyncio.gather(*map(watch, table_ids))
        yield len(lines) - len(table_ids)
    finally:
        for line in lines:
            line.abort()
