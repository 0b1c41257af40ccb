"""Each member's totals, for each game and for all. They only restate the club's results."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import and_, delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.schema import members, tallies

ALL_GAMES = ""

_c = tallies.c


class TallyRow(NamedTuple):
    game: str
    member: str
    played: int
    won: int
    rating: int
    body: str


async def totals(
    connection: AsyncConnection, club_id: str, game: str
) -> list[tuple[str, str, int, int, int | None]]:
    """Every member's handle, name, games played, games won and rating."""
    theirs = and_(_c.club_id == members.c.club_id, _c.member == members.c.id, _c.game == game)
    counts = (func.coalesce(_c.played, 0), func.coalesce(_c.won, 0))
    query = (
        select(members.c.id, members.c.name, *counts, _c.rating)
        .outerjoin(tallies, theirs)
        .where(members.c.club_id == club_id)
        .order_by(members.c.number)
    )
    return list((await connection.execute(query)).all())


async def bodies(
    connection: AsyncConnection, club_id: str, games: Collection[str], among: Collection[str]
) -> dict[tuple[str, str], str]:
    """By game and member."""
    query = select(_c.game, _c.member, _c.body).where(
        _c.club_id == club_id, _c.game.in_(games), _c.member.in_(among)
    )
    return {(game, member): body for game, member, body in await connection.execute(query)}


async def clear(transaction: AsyncConnection, club_id: str) -> None:
    await transaction.execute(delete(tallies).filter_by(club_id=club_id))


async def put(transaction: AsyncConnection, club_id: str, rows: Sequence[TallyRow]) -> None:
    for game in {row.game for row in rows}:
        changed = _c.member.in_([row.member for row in rows if row.game == game])
        await transaction.execute(
            delete(tallies).filter_by(club_id=club_id, game=game).where(changed)
        )
    if rows:
        values = [row._asdict() | {"club_id": club_id} for row in rows]
        await transaction.execute(insert(tallies), values)
