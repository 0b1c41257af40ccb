"""Reads a tournament from its rows and its tables' results, and describes it."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from app.clubs.access import could_be_id
from app.clubs.history import name_in
from app.clubs.tournaments.model import Finish, Format, Game, Round, Tournament
from app.clubs.tournaments.pairing import has_more_rounds, status_of
from app.clubs.tournaments.scoring import going_through, standings
from app.clubs.words import say
from app.store.clubs import members, results, tables, tournaments
from app.store.clubs.results import ClubResult
from app.store.clubs.tournaments import TournamentRow
from app.tables.model.refusal import Refusal
from app.tables.model.roster import TableSettings
from app.tables.node.shared_presence import in_batches
from engines.core import Json, replace


class Plan(Struct, frozen=True):
    """What the organiser chose."""

    game: str
    format: Format
    sizes: list[int]
    rounds: int | None
    options: Json
    settings: TableSettings
    name: str | None = None
    is_final: bool = False
    """A knockout that began with one table's worth of entrants."""


class Reading(NamedTuple):
    row: TournamentRow
    plan: Plan
    tournament: Tournament
    names: Mapping[str, str]


def plan_of(row: TournamentRow) -> Plan:
    return msgspec.json.decode(row.plan, type=Plan)


async def find(connection: AsyncConnection, tournament_id: str) -> TournamentRow:
    if could_be_id(tournament_id) and (row := await tournaments.by_id(connection, tournament_id)):
        return row
    raise Refusal("not_found", say("no-such-tournament"), 404)


async def read(connection: AsyncConnection, row: TournamentRow, most_rounds: int) -> Reading:
    bodies = await tournaments.rounds_of(connection, row.id)
    rounds = [msgspec.json.decode(body, type=Round) for body in bodies]
    entrants = await tournaments.entrants_of(connection, row.id)
    names = dict(await members.names(connection, row.club_id))
    # Statuses first: a table that is seen to be finished then has its results.
    statuses = await tables.statuses(connection, [g.id for r in rounds[-1:] for g in r.tables])
    ended: dict[tuple[str, int], ClubResult] = {}
    for batch in in_batches([game.id for dealt in rounds for game in dealt.tables]):
        for seat in await results.of_tables(connection, row.club_id, batch):
            ended[seat.table_id, seat.seat] = seat

    def as_it_stands(game: Game) -> Game:
        finishes = {
            member: Finish(None if seat.struck else seat.place, seat.team, bool(seat.absence))
            for number, member in enumerate(game.members)
            if (seat := ended.get((game.id, number)))
        }
        status = "finished" if finishes else statuses.get(game.id, "finished")
        return replace(game, status=status, finishes=finishes)

    plan = plan_of(row)
    tournament = Tournament(
        row.id,
        plan.format,
        plan.sizes,
        plan.rounds or most_rounds,
        list(entrants),
        frozenset(member for member, is_out in entrants.items() if is_out or member not in names),
        [Round(list(map(as_it_stands, dealt.tables)), dealt.byes) for dealt in rounds],
    )
    return Reading(row, plan, tournament, names)


def heading(row: TournamentRow) -> Json:
    plan = plan_of(row)
    return {
        "id": row.id,
        "name": plan.name,
        "game": plan.game,
        "format": plan.format,
        "is_final": plan.is_final,
        "created_at": row.created_at,
    }


def describe(reading: Reading) -> Json:
    row, plan, tournament, names = reading
    seeds = {member: seed for seed, member in enumerate(tournament.entrants, 1)}
    return heading(row) | {
        "status": status_of(tournament),
        "table_size": plan.sizes[-1],
        "planned_rounds": plan.rounds,
        "has_more_rounds": has_more_rounds(tournament),
        "options": plan.options,
        "settings": plan.settings,
        "entrants": tournament.entrants,
        "rounds": [
            {"tables": [_table(tournament, number, game) for game in r.tables], "byes": r.byes}
            for number, r in enumerate(tournament.rounds)
        ],
        "standings": [
            each._asdict()
            | {
                "name": name_in(names, each.member),
                "seed": seeds[each.member],
                "withdrawn": each.member in tournament.withdrawn,
            }
            for each in standings(tournament)
        ],
    }


def _table(tournament: Tournament, number: int, game: Game) -> Json:
    finishes = list(map(game.finish_of, game.members))
    described = {
        "id": game.id,
        "status": game.status,
        "members": game.members,
        "places": [1 + sum(other.order < own.order for other in finishes) for own in finishes]
        if game.status == "finished"
        else None,
        "absent": [member for member in game.members if game.finish_of(member).absent],
    }
    if tournament.format != "knockout":
        return described
    if later := tournament.rounds[number + 1 : number + 2]:
        return described | {"through": [m for m in game.members if m in later[0].members]}
    return described | {"through": going_through(tournament, game)}
