"""A proxy in front of Postgres that can break the line in the middle of a commit."""

import asyncio
from contextlib import asynccontextmanager, closing, suppress
from itertools import cycle

STEP, ROUND, COMMIT = b'{"at":', b'"byes":', b"COMMIT"


class Cutter:
    """Deals are too rare to wait for, so it cuts two in three unasked: before and after COMMIT."""

    def __init__(self, postgres_port):
        self._postgres_port = postgres_port
        self._cut = None
        self._links = {}
        self._cuts_of_deals = cycle((ROUND, COMMIT, None))
        self.deals_cut = 0

    @asynccontextmanager
    async def running(self):
        async with await asyncio.start_server(self._link, "127.0.0.1") as proxy:
            self.port = proxy.sockets[0].getsockname()[1]
            try:
                yield self
            finally:
                for line in self._links.values():
                    line.transport.abort()
                await asyncio.gather(*self._links)

    async def cut_next_commit(self):
        """Postgres gets the steps; the node never gets the answer."""
        self._cut = asyncio.get_running_loop().create_future()
        await self._cut

    async def _link(self, from_node, to_node):
        self._links[asyncio.current_task()] = to_node
        with closing(to_node), suppress(OSError):
            from_postgres, to_postgres = await asyncio.open_connection(
                "127.0.0.1", self._postgres_port
            )
            await asyncio.gather(
                self._carry(from_node, to_postgres, asker=to_node),
                self._carry(from_postgres, to_node),
            )
        del self._links[asyncio.current_task()]

    async def _carry(self, source, sink, asker=None):
        fatal = None
        with closing(sink), suppress(OSError):
            while (chunk := await source.read(65536)) and not sink.is_closing():
                sink.write(chunk)
                if not asker:
                    continue
                if ROUND in chunk:
                    fatal = next(self._cuts_of_deals)
                if fatal and fatal in chunk:
                    asker.transport.abort()
                    self.deals_cut += 1
                elif self._cut and not self._cut.done() and STEP in chunk:
                    asker.transport.abort()
                    self._cut.set_result(None)
