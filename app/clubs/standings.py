"""A club's standings. They are kept as tallies, which catch up with the results when read."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Collection
from weakref import WeakValueDictionary

import msgspec

from app.clubs.access import no_such_club
from app.clubs.tally import Tally, count_game, counted
from app.store.clubs import clubs, results, tallies
from app.store.clubs.clubs import Club
from app.store.clubs.results import ClubResult
from app.store.clubs.tallies import ALL_GAMES, TallyRow
from app.tables.node.node import Node
from engines.core import Json

_ROWS_AT_ONCE = 500
_FIRST_RATING = Tally().rating


class Standings:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._database = node.store.database
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def table(self, club: Club, game: str) -> list[Json]:
        """The best first: by rating if the club shows them, or else by wins."""
        await self.catch_up(club)
        async with self._database.connection() as connection:
            rows = await tallies.totals(connection, club.id, game)
        shown = club.shows_ratings
        rows.sort(key=lambda row: (not row[2], -((shown and row[4]) or 0), -row[3], row[2]))
        return [
            {
                "member": member,
                "name": name,
                "played": played,
                "won": won,
                "rating": (_FIRST_RATING if rating is None else rating) if shown else None,
            }
            for member, name, played, won, rating in rows
        ]

    async def of(self, club: Club, game: str, among: Collection[str]) -> dict[str, Tally]:
        await self.catch_up(club)
        found = await self._stored(club, [game], among)
        return {member: found.get((game, member), Tally()) for member in among}

    async def catch_up(self, club: Club) -> None:
        """The sums are done outside any transaction, and thrown away if another node was first."""
        async with self._database.connection() as connection:
            has_new = await results.has_new(connection, club.id)
            current = await clubs.by_id(connection, club.id)
        if current and not has_new and current.tallied == current.batches:
            return
        async with self._locks.setdefault(club.id, asyncio.Lock()):
            while (club := await self._with_new_numbered(club)).tallied < club.batches:
                if await self._store(club, await self._tallied(club)):
                    return

    async def _with_new_numbered(self, club: Club) -> Club:
        async with self._database.transaction() as transaction:
            if (locked := await clubs.change(transaction, club.id)) is None:
                raise no_such_club()
            if not await results.has_new(transaction, club.id):
                return locked
            await results.number_new(transaction, club.id, locked.batches + 1)
            await clubs.change(transaction, club.id, batches=locked.batches + 1)
        return locked._replace(batches=locked.batches + 1)

    async def _tallied(self, club: Club) -> list[TallyRow]:
        background, began = self._node.services.background, self._node.clock.ticks()
        changed: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
        async for games in self._untallied(club):
            if club.tallied:
                seats = [seat for game in games for seat in game]
                kinds, who = {seat.game for seat in seats}, {seat.member or "" for seat in seats}
                stored = await self._stored(club, {ALL_GAMES, *kinds}, who)
                changed.update({key: stored[key] for key in stored.keys() - changed.keys()})
            for seats in games:
                for kind in (ALL_GAMES, seats[0].game):
                    count_game(seats, {s.member: changed[kind, s.member or ""] for s in seats})
                began = await background.slice(began)
        return [
            TallyRow(*key, each.played, each.won, each.rating, msgspec.json.encode(each).decode())
            for key, each in changed.items()
        ]

    async def _untallied(self, club: Club) -> AsyncIterator[list[list[ClubResult]]]:
        """Pages of games, each as the seats that count."""
        batches, last = range(club.tallied + 1, club.batches + 1), None
        while True:
            async with self._database.connection() as connection:
                rows = await results.in_order(connection, club.id, batches, last, _ROWS_AT_ONCE)
            games = results.by_game(rows)
            if len(rows) < _ROWS_AT_ONCE:
                yield list(filter(None, map(counted, games)))
                return
            yield list(filter(None, map(counted, games[:-1])))
            last = games[-2][-1]

    async def _stored(
        self, club: Club, games: Collection[str], among: Collection[str]
    ) -> dict[tuple[str, str], Tally]:
        async with self._database.connection() as connection:
            bodies = await tallies.bodies(connection, club.id, games, among)
        return {key: msgspec.json.decode(body, type=Tally) for key, body in bodies.items()}

    async def _store(self, club: Club, rows: list[TallyRow]) -> bool:
        async with self._database.transaction() as transaction:
            locked = await clubs.change(transaction, club.id)
            if locked is None or (locked.batches, locked.tallied) != (club.batches, club.tallied):
                return False
            if not club.tallied:
                await tallies.clear(transaction, club.id)
            await tallies.put(transaction, club.id, rows)
            await clubs.change(transaction, club.id, tallied=club.batches)
        return True
