"""All that a club has, as rows for a spreadsheet."""

from collections.abc import AsyncIterator, Callable, Mapping
from datetime import UTC, datetime
from typing import TypeAlias

from app.clubs.history import name_in, names_of, seat_name
from app.clubs.live import Clubs
from app.clubs.tournaments import reading
from app.store.clubs import members, results, tournaments
from app.store.clubs.clubs import Club
from app.store.clubs.members import Member
from app.store.clubs.tallies import ALL_GAMES
from app.tables.node.node import Node
from engines.core.reports import Cell

Rows: TypeAlias = AsyncIterator[list[list[Cell]]]
"""A few at a time, so that other work gets in between. The first has the columns' names."""

_GAMES_AT_ONCE = 100


async def _members(node: Node, _: Clubs, club: Club) -> Rows:
    yield [["member", "name", "joined"]]
    yield [[each.id, each.name, _time(each.joined_at)] for each in await _people(node, club)]


async def _standings(node: Node, clubs: Clubs, club: Club) -> Rows:
    columns = ["member", "name", "played", "won", "rating"]
    yield [["game", *columns]]
    for game in (ALL_GAMES, *node.games):
        rows = [row for row in await clubs.standings.table(club, game) if row["played"] or not game]
        yield [[game or "all", *(row[column] for column in columns)] for row in rows]


async def _games(node: Node, _: Clubs, club: Club) -> Rows:
    names, last = names_of(await _people(node, club)), None
    about = ["table", "game", "finished", "ended_early", "struck"]
    yield [[*about, "seat", "member", "name", "bot", "place", "won", "absence"]]
    while True:
        async with node.store.database.connection() as connection:
            games = await results.latest(connection, club.id, last, _GAMES_AT_ONCE)
        if not games:
            return
        last = games[-1][0]
        yield [
            [
                *(
                    s.table_id,
                    s.game,
                    _time(s.finished_at),
                    int(s.ended_early),
                    int(bool(s.struck)),
                ),
                *(s.seat + 1, s.member, seat_name(names, s), s.bot, s.place, int(s.won), s.absence),
            ]
            for seats in games
            for s in seats
        ]


async def _tournaments(node: Node, _: Clubs, club: Club) -> Rows:
    columns = ["rank", "member", "name", "points", "opponents", "won", "seed"]
    yield [["tournament", "title", "game", "format", "created", "status", *columns, "withdrawn"]]
    async for each in _readings(node, club):
        found = reading.describe(each)
        about = [found[name] for name in ("id", "name", "game", "format")]
        about += [_time(found["created_at"]), found["status"]]
        yield [
            [*about, *(row[column] for column in columns), int(row["withdrawn"])]
            for row in found["standings"]
        ]


async def _rounds(node: Node, _: Clubs, club: Club) -> Rows:
    yield [["tournament", "round", "table", "seat", "member", "name"]]
    async for row, _plan, tournament, names in _readings(node, club):
        for number, dealt in enumerate(tournament.rounds, 1):
            places = [(g.id, s, m) for g in dealt.tables for s, m in enumerate(g.members, 1)]
            yield [
                [row.id, number, table, seat, member, name_in(names, member)]
                for table, seat, member in [*places, *(("bye", None, m) for m in dealt.byes)]
            ]


SHEETS: Mapping[str, Callable[[Node, Clubs, Club], Rows]] = {
    "members": _members,
    "standings": _standings,
    "games": _games,
    "tournaments": _tournaments,
    "rounds": _rounds,
}


async def _people(node: Node, club: Club) -> list[Member]:
    async with node.store.database.connection() as connection:
        return await members.of_club(connection, club.id)


async def _readings(node: Node, club: Club) -> AsyncIterator[reading.Reading]:
    async with node.store.database.connection() as connection:
        rows = await tournaments.of_club(connection, club.id, None)
    for row in rows:
        async with node.store.database.connection() as connection:
            found = await reading.read(connection, row, node.settings.max_tournament_rounds)
        yield found


def _time(ms: int) -> str:
    """In UTC, and as spreadsheets know a time."""
    return f"{datetime.fromtimestamp(ms // 1000, UTC):%Y-%m-%d %H:%M:%S}"
