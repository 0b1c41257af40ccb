"""Does the faster thinker win Right Turn, Left Turn from the far end of a slow line?

Two scripted players race on a real server. One is next to it; the other is behind a delaying proxy.
"""

import argparse
import asyncio
import os
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random
from tempfile import TemporaryDirectory

import httpx
from websockets.asyncio.client import connect

from app.cli.flags import positive
from bench.racer import Racer, Round
from bench.slow_link import slow_link
from engines.core import Json
from engines.right_turn.state import CARDS_TO_WIN

ROUND_TRIP = 0.3
REACTION = 0.8
NEAR, FAR = 0, 1


@dataclass(frozen=True)
class Scenario:
    """How the far player differs. All times are in seconds."""

    name: str
    target: tuple[float, float]
    """The share of rounds that the far player should win."""
    faster_by: float = 0
    deviation: float = 0
    jitter: float = 0
    """The most by which one crossing, either way, is early or late."""
    drawing: float = 0


SCENARIOS = (
    Scenario("100 ms faster", (0.98, 1), faster_by=0.1),
    Scenario("equal", (0.4, 0.6), deviation=0.02),
    Scenario("slow phone, 100 ms faster", (0.98, 1), faster_by=0.1, jitter=0.025, drawing=0.1),
    Scenario("slow phone, equal", (0.4, 0.6), deviation=0.02, jitter=0.025, drawing=0.1),
)


@dataclass(frozen=True)
class Venue:
    http: httpx.AsyncClient
    near_port: int
    far_port: int

    async def post(self, path: str, body: Json, guest: dict[str, str]) -> Json:
        address = f"http://127.0.0.1:{self.near_port}/api{path}"
        response = await self.http.post(address, json=body, headers=guest)
        answer: Json = response.raise_for_status().json()
        return answer


async def play_table(venue: Venue, scenario: Scenario, rounds: int, rng: Random) -> list[Round]:
    near_times, far_times = (
        [rng.gauss(mean, scenario.deviation) for _ in range(rounds)]
        for mean in (REACTION, REACTION - scenario.faster_by)
    )
    made = [await venue.post("/guests", {"name": name}, {}) for name in ("Near", "Far")]
    guests = [{"Authorization": f"Bearer {guest['token']}"} for guest in made]
    wanted = {"game": "right-turn", "seats": 2, "settings": {"pace": "instant"}}
    table = f"/tables/{(await venue.post('/tables', wanted, guests[NEAR]))['id']}"
    for guest in guests:
        await venue.post(f"{table}/seats", {}, guest)

    def dial(seat: int, port: int) -> connect:
        address = f"ws://127.0.0.1:{port}/api{table}/ws"
        return connect(address, additional_headers=guests[seat], proxy=None)

    def crossing() -> float:
        return ROUND_TRIP / 2 + rng.uniform(-1, 1) * scenario.jitter

    async with (
        slow_link(venue.far_port, crossing) as slow_port,
        dial(NEAR, venue.near_port) as near,
        dial(FAR, slow_port) as far,
    ):
        played, *_ = await asyncio.gather(
            Racer(near, near_times, 0).play(),
            Racer(far, far_times, scenario.drawing).play(),
            venue.post(f"{table}/start", {}, guests[NEAR]),
        )
    return played


async def play_scenario(venue: Venue, scenario: Scenario, rounds: int, tables: int) -> Json:
    places = asyncio.Semaphore(tables)

    async def one_table(done: int) -> list[Round]:
        rng = Random(f"{scenario.name}/{done}")
        async with places:
            # Spread out, so that the cards of all tables do not turn in the same instant.
            await asyncio.sleep(rng.random())
            return await play_table(venue, scenario, min(CARDS_TO_WIN, rounds - done), rng)

    games = await asyncio.gather(*map(one_table, range(0, rounds, CARDS_TO_WIN)))
    played = [one for game in games for one in game]
    won = sum(one.winner == FAR for one in played) / len(played)
    low, high = scenario.target
    return {
        "rounds": len(played),
        "far_won": won,
        "far_arrived_first": sum(one.first_to_arrive == FAR for one in played) / len(played),
        "far_too_late": sum(FAR not in one.in_time for one in played) / len(played),
        "target": [low, high],
        "met": low <= won <= high,
    }


@asynccontextmanager
async def node(http: httpx.AsyncClient, database_url: str) -> AsyncIterator[int]:
    """Yields the port of a new server process."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "app", "serve", "--host", "127.0.0.1", "--port", str(port)),
        env=os.environ | {"GLOVEBOX_DATABASE_URL": database_url, "GLOVEBOX_RATE_LIMITS": "off"},
        stdout=asyncio.subprocess.DEVNULL,
    )
    try:
        async with asyncio.timeout(120):
            while not await _is_healthy(http, port):
                await asyncio.sleep(0.1)
        yield port
    finally:
        server.terminate()
        await server.wait()


async def _is_healthy(http: httpx.AsyncClient, port: int) -> bool:
    with suppress(httpx.TransportError):
        return (await http.get(f"http://127.0.0.1:{port}/healthz")).is_success
    return False


async def measure(postgres_url: str | None = None, rounds: int = 200, tables: int = 18) -> Json:
    """The figures of each scenario. Given Postgres, the two players are on different nodes."""
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(httpx.AsyncClient(timeout=60, trust_env=False))
        url = postgres_url or f"sqlite:///{stack.enter_context(TemporaryDirectory())}/fairness.db"
        near = await stack.enter_async_context(node(http, url))
        far = await stack.enter_async_context(node(http, url)) if postgres_url else near
        venue = Venue(http, near, far)
        return {one.name: await play_scenario(venue, one, rounds, tables) for one in SCENARIOS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.fairness", description=__doc__)
    parser.add_argument("--postgres-url", help="an empty database, to play across two nodes")
    parser.add_argument("--rounds", type=positive, default=200, help="for each scenario")
    parser.add_argument("--tables", type=positive, default=18, help="played at once")
    figures = asyncio.run(measure(**vars(parser.parse_args())))
    print(f"{'The far player':<28}{'won':>8}{'arrived first':>15}{'too late':>15}   target")
    for name, row in figures.items():
        low, high = row["target"]
        target = f"{low:.0%} to {high:.0%}: {'met' if row['met'] else 'MISSED'}"
        arrivals = f"{row['far_arrived_first']:>15.1%}{row['far_too_late']:>15.1%}"
        print(f"{name:<28}{row['far_won']:>8.1%}{arrivals}   {target}")
    sys.exit(0 if all(row["met"] for row in figures.values()) else 1)


if __name__ == "__main__":
    main()
