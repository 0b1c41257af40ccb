"""A club's results, which outlive its tables. They hold no names.

New rows are given a batch number before they are tallied. That fixes the order in which games
count, however their commits crossed, so that tallying afresh gives the same ratings.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, exists, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.schema import club_results

_c = club_results.c


class ClubResult(NamedTuple):
    table_id: str
    seat: int
    game: str
    finished_at: int
    member: str | None
    bot: str | None
    place: int | None
    won: bool
    ended_early: bool
    team: int
    absence: str | None
    struck: bool | None = None
    batch: int | None = None
    hinted: bool = False


_ROWS = select(*(_c[name] for name in ClubResult._fields))
_ORDER = (_c.batch, _c.finished_at, _c.table_id, _c.seat)


def by_game(rows: Iterable[ClubResult]) -> list[list[ClubResult]]:
    return [list(seats) for _, seats in groupby(rows, lambda row: row.table_id)]


async def has_new(connection: AsyncConnection, club_id: str) -> bool:
    return bool(await connection.scalar(select(exists().where(_new(club_id)))))


async def number_new(transaction: AsyncConnection, club_id: str, batch: int) -> None:
    await transaction.execute(update(club_results).where(_new(club_id)).values(batch=batch))


async def in_order(
    connection: AsyncConnection, club_id: str, batches: range, after: ClubResult | None, limit: int
) -> list[ClubResult]:
    """A page, which may end in the middle of a game."""
    query = _ROWS.where(_c.club_id == club_id, _c.batch < batches.stop)
    if after:
        query = query.where(tuple_(*_ORDER) > tuple(getattr(after, c.name) for c in _ORDER))
    else:
        query = query.where(_c.batch >= batches.start)
    return _rows(await connection.execute(query.order_by(*_ORDER).limit(limit)))


async def latest(
    connection: AsyncConnection, club_id: str, before: ClubResult | None, limit: int
) -> list[list[ClubResult]]:
    """So many games, the latest first."""
    games = select(_c.table_id).where(_c.club_id == club_id, _c.seat == 0)
    if before:
        games = games.where(
            tuple_(_c.finished_at, _c.table_id) < (before.finished_at, before.table_id)
        )
    newest = (_c.finished_at.desc(), _c.table_id.desc())
    query = _ROWS.where(
        _c.club_id == club_id, _c.table_id.in_(games.order_by(*newest).limit(limit))
    )
    rows = _rows(await connection.execute(query))
    rows.sort(key=lambda row: (row.finished_at, row.table_id, -row.seat), reverse=True)
    return by_game(rows)


async def of_tables(
    connection: AsyncConnection, club_id: str, table_ids: Collection[str]
) -> list[ClubResult]:
    query = _ROWS.where(_c.club_id == club_id, _c.table_id.in_(table_ids))
    return _rows(await connection.execute(query))


async def strike(transaction: AsyncConnection, club_id: str, table_id: str, struck: bool) -> bool:
    statement = update(club_results).filter_by(club_id=club_id, table_id=table_id)
    return bool((await transaction.execute(statement.values(struck=struck))).rowcount)


def _new(club_id: str) -> ColumnElement[bool]:
    return (_c.club_id == club_id) & _c.batch.is_(None)


def _rows(found: Iterable[Sequence[Any]]) -> list[ClubResult]:
    return list(map(ClubResult._make, found))
