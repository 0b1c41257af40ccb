"""Tournaments, their entrants and the rounds that have been dealt."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.schema import entrants, rounds, tournaments


class TournamentRow(NamedTuple):
    id: str
    club_id: str
    created_at: int
    plan: str


_ROWS = select(*(tournaments.c[name] for name in TournamentRow._fields))


async def add(transaction: AsyncConnection, row: TournamentRow) -> None:
    await transaction.execute(insert(tournaments).values(row._asdict()))


async def set_plan(transaction: AsyncConnection, tournament_id: str, plan: str) -> None:
    await transaction.execute(update(tournaments).filter_by(id=tournament_id).values(plan=plan))


async def remove(transaction: AsyncConnection, tournament_id: str) -> None:
    await transaction.execute(delete(tournaments).filter_by(id=tournament_id))


async def by_id(connection: AsyncConnection, tournament_id: str) -> TournamentRow | None:
    row = (await connection.execute(_ROWS.filter_by(id=tournament_id))).first()
    return TournamentRow(*row) if row else None


async def of_club(
    connection: AsyncConnection, club_id: str, limit: int | None
) -> list[TournamentRow]:
    """The newest first."""
    query = _ROWS.filter_by(club_id=club_id).order_by(tournaments.c.created_at.desc())
    return [TournamentRow(*row) for row in await connection.execute(query.limit(limit))]


async def dealer_of(connection: AsyncConnection, club_id: str, table_id: str) -> str | None:
    """The tournament that dealt this table."""
    query = (
        select(tournaments.c.id)
        .join(rounds)
        .where(tournaments.c.club_id == club_id, rounds.c.body.contains(table_id))
        .order_by(tournaments.c.created_at.desc())
    )
    found: str | None = await connection.scalar(query.limit(1))
    return found


async def count(connection: AsyncConnection, club_id: str) -> int:
    query = select(func.count()).where(tournaments.c.club_id == club_id)
    return await connection.scalar(query) or 0


async def entrants_of(connection: AsyncConnection, tournament_id: str) -> dict[str, bool]:
    """Whether each has withdrawn, the best seed first."""
    query = select(entrants.c.member, entrants.c.withdrawn).filter_by(tournament_id=tournament_id)
    return dict((await connection.execute(query.order_by(entrants.c.seed))).all())


async def enter(
    transaction: AsyncConnection, tournament_id: str, joiners: Sequence[str], first_seed: int
) -> None:
    rows = [
        {"tournament_id": tournament_id, "member": member, "seed": seed, "withdrawn": False}
        for seed, member in enumerate(joiners, first_seed)
    ]
    await transaction.execute(insert(entrants), rows)


async def set_withdrawn(
    transaction: AsyncConnection, tournament_id: str, member: str, withdrawn: bool
) -> None:
    statement = update(entrants).filter_by(tournament_id=tournament_id, member=member)
    await transaction.execute(statement.values(withdrawn=withdrawn))


async def rounds_of(connection: AsyncConnection, tournament_id: str) -> list[str]:
    query = select(rounds.c.body).filter_by(tournament_id=tournament_id).order_by(rounds.c.number)
    return list(await connection.scalars(query))


async def add_round(
    transaction: AsyncConnection, tournament_id: str, number: int, body: str
) -> None:
    """Its key stops a round from being dealt twice."""
    row = {"tournament_id": tournament_id, "number": number, "body": body}
    await transaction.execute(insert(rounds).values(row))
