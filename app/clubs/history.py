"""A club's past games, as its page and the API list them."""

from collections.abc import Mapping, Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from app.clubs.words import say
from app.store.clubs import results, tables
from app.store.clubs.members import Member
from app.store.clubs.results import ClubResult
from engines.core import Json

_FORMER = say("former-member")


def names_of(members: Sequence[Member]) -> dict[str, str]:
    return {member.id: member.name for member in members}


def name_in(names: Mapping[str, str], member: str) -> str:
    return names.get(member, _FORMER)


def seat_name(names: Mapping[str, str], seat: ClubResult) -> str:
    if seat.member:
        return name_in(names, seat.member)
    return say("a-bot") if seat.bot and not seat.absence else say("a-visitor")


def _playing_name(names: Mapping[str, str], seat: ClubResult) -> str:
    name = seat_name(names, seat)
    return say("absent-ones-bot", name=name) if seat.absence else name


async def past_games(
    connection: AsyncConnection,
    club_id: str,
    names: Mapping[str, str],
    before: ClubResult | None,
    limit: int,
) -> list[Json]:
    games = await results.latest(connection, club_id, before, limit)
    kept = await tables.statuses(connection, [seats[0].table_id for seats in games])
    return [
        {
            "table": seats[0].table_id,
            "game": seats[0].game,
            "finished_at": seats[0].finished_at,
            "has_replay": seats[0].table_id in kept,
            "ended_early": seats[0].ended_early,
            "struck": bool(seats[0].struck),
            "seats": [
                {
                    "member": seat.member,
                    "name": _playing_name(names, seat),
                    "place": seat.place,
                    "won": seat.won,
                    "absence": seat.absence,
                }
                for seat in seats
            ],
        }
        for seats in games
    ]
