"""A proxy on loopback that makes a server seem far away."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress


@asynccontextmanager
async def slow_link(port: int, delay: Callable[[], float]) -> AsyncIterator[int]:
    """Yields a port that leads to `port`. Each chunk, either way, takes `delay()` seconds."""
    links: list[asyncio.Task[None]] = []

    async def link(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_carry(reader, far_writer, delay), _carry(far_reader, writer, delay))

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        links.append(asyncio.create_task(link(reader, writer)))

    async with await asyncio.start_server(accept, "127.0.0.1") as proxy:
        yield proxy.sockets[0].getsockname()[1]
        await asyncio.gather(*links)


async def _carry(
    source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: Callable[[], float]
) -> None:
    # Chunks travel together and keep their order, as on a real line.
    under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def take() -> None:
        with suppress(ConnectionError):
            while chunk := await source.read(65536):
                under_way.put_nowait((time.monotonic() + delay(), chunk))
        under_way.put_nowait((0, b""))

    async def deliver() -> None:
        with closing(sink):
            while True:
                due, chunk = await under_way.get()
                if not chunk:
                    return
                await asyncio.sleep(due - time.monotonic())
                sink.write(chunk)

    await asyncio.gather(take(), deliver())
