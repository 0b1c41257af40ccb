"""Does a club of 200 members and 10,000 games open as quickly as an empty one?"""

from statistics import median
from time import perf_counter

import asyncpg
import httpx
from playwright.async_api import Page

from bench.rig import Rig
from bench.window import Figures, summarised
from engines.core import Json
from tests.browser.support import Browsers, launch_chromium
from tests.clubs.support import Club

_MEMBERS, _GAMES = 200, 10_000
_REQUESTS, _VISITS = 100, 11
_ROUTES = {
    "the page": "/c/{}",
    "the club": "/api/clubs/{}",
    "its standings": "/api/clubs/{}/standings",
    "its live view": "/api/clubs/{}/live",
}

# Copies of the club's one real game, an hour apart, each between four members chosen by a hash.
_FILL = f"""
INSERT INTO tables (
    id, game, seed, created_at, seq, chat_count, status, updated_at, waiting_for, listed, summary,
    club_id
)
SELECT 'copy' || n, game, seed, created_at - n * 3600000::bigint, seq, 0, status, updated_at, '',
       false, summary, club_id
FROM tables, generate_series(2, {_GAMES}) AS n;
INSERT INTO club_results (
    club_id, table_id, seat, game, finished_at, member, place, won, ended_early, team
)
SELECT real.club_id, 'copy' || n, seat, game, finished_at - n * 3600000::bigint, members.id,
       seat + 1, seat = 0, false, seat
FROM club_results AS real CROSS JOIN generate_series(2, {_GAMES}) AS n
JOIN members ON number = 1 + (abs(hashint4(n)::bigint) + seat * (1 + n % 49)) % {_MEMBERS};
ANALYZE;
"""
_DRAWN = """(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector)
    ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
    : setTimeout(look, 1);
  look();
})"""


async def clubs(rig: Rig) -> Json:
    """Median milliseconds, with the two clubs taking turns."""
    async with (
        rig.glovebox() as side,
        launch_chromium() as chromium,
        Browsers(chromium, side.servers[0].url) as browsers,
    ):
        server = side.servers[0]
        empty, large = await Club.of(server, 0), await Club.of(server, _MEMBERS)
        table = await large.table(large.members[:4])
        await large.guests[large.members[0]].do(table, "end", scored=True)
        connection = await asyncpg.connect(server.database_url)
        await connection.execute(_FILL)
        await connection.close()
        page, runs = await browsers.device(), []
        for _ in range(rig.runs):
            figures = {"tallying all 10,000 afresh": await _tallying(large, table)}
            for name, path in _ROUTES.items():
                urls = [server.url + path.format(club.id) for club in (empty, large)]
                times = [[await _request(side.http, u) for u in urls] for _ in range(_REQUESTS)]
                figures |= _compared(name, times)
            visits = [
                [
                    await _visit(page, f"{server.url}/c/{empty.id}", ".club-people"),
                    await _visit(page, f"{server.url}/c/{large.id}", ".club-chart"),
                ]
                for _ in range(_VISITS)
            ]
            runs.append(figures | _compared("all drawn in a browser", visits))
    return summarised(runs)


async def _tallying(club: Club, table: str) -> float:
    await club.organiser.call("PATCH", f"{club.path}/games/{table}", {"struck": False})
    began = perf_counter()
    standings = await club.get("/standings")
    elapsed = perf_counter() - began
    assert sum(row["played"] for row in standings) == 4 * _GAMES
    return 1000 * elapsed


async def _request(http: httpx.AsyncClient, url: str) -> float:
    began = perf_counter()
    (await http.get(url)).raise_for_status()
    return 1000 * (perf_counter() - began)


async def _visit(page: Page, url: str, last_drawn: str) -> float:
    await page.goto("about:blank")
    await page.goto(url, wait_until="commit")
    return float(await page.evaluate(_DRAWN, last_drawn))


def _compared(name: str, pairs: list[list[float]]) -> Figures:
    empty, large = (median(times) for times in zip(*pairs, strict=True))
    return {f"{name}, empty": empty, f"{name}, large": large, f"{name}, ratio": large / empty}
