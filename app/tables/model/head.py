"""The rows that restate a table's log: its head and its result. Lists are made of head rows."""

from collections.abc import Sequence

import msgspec

from app.store.heads import Head
from app.store.steps.entry import Alert, Entry, NewTable, SeatResult
from app.tables.model.alerts import invitations
from app.tables.model.deadlines import deadlines
from app.tables.model.presence import NOBODY
from app.tables.model.roster import member_handle
from app.tables.model.step import Opening, Step, encode_step
from app.tables.model.table import Table
from app.tables.model.turns import awaited_guests
from engines.core import AnyGame, Json


class ClubSeat(msgspec.Struct, frozen=True, array_like=True):
    name: str
    member: str | None
    guests: tuple[str, ...]
    has_come: bool


class Summary(msgspec.Struct, frozen=True, omit_defaults=True):
    players: list[str]
    open_seats: int
    insiders: list[str]
    knocks: dict[str, str] = {}
    """By the member who asks: the name of whoever they say they are, or "" for the host."""
    name: str | None = None
    seats: list[ClubSeat] = []
    """Those that are taken, at a club's table."""
    dealt: bool = False
    watchable: bool = True


def entry_for(step: Step, table: Table, alerts: Sequence[Alert] = ()) -> Entry:
    """`table` is as the step leaves it."""
    roster = table.roster
    # Only what must happen with nobody there: a room that has people in it keeps its own time.
    rests = not (roster.plays_itself or roster.settings.slow)
    unattended = deadlines(table, NOBODY, None if rests else 0, {})
    return Entry(
        table.id,
        table.length,
        encode_step(step),
        roster.status,
        table.changed_at,
        min((due.at for due in unattended), default=None),
        " ".join(awaited_guests(table)),
        roster.settings.listed and _is_open_to_visitors(table),
        _summary(table) if step.roster else None,
        roster.insiders() if step.roster else (),
        roster.content,
        seat_results(table) if step.play and roster.status == "finished" else (),
        roster.settings.slow,
        alerts,
    )


def seat_results(table: Table) -> list[SeatResult]:
    """`table` is as its last move left it. A guided game has none."""
    if table.roster.lesson:
        return []
    assert table.match is not None and table.match.result is not None
    result, roster = table.match.result, table.roster
    options = table.game.options.model_validate(roster.options)
    teams = list(table.game.seat_labels(options, len(roster.seats)))
    return [
        SeatResult(
            table.id,
            seat,
            table.game.id,
            table.changed_at,
            sitter.guest,
            sitter.name,
            sitter.bot,
            result["places"] and result["places"][seat],
            seat in result["winners"],
            result.get("ended_early", False),
            roster.club,
            sitter.member,
            teams.index(teams[seat]) if teams else seat,
            sitter.absence,
            bool(roster.hinted),
        )
        for seat, sitter in roster.sitters()
    ]


def new_table(game: AnyGame, opening: Opening, now: int) -> NewTable:
    step = Step(now, roster=opening.roster)
    table = Table.first(opening.id, game, opening.seed, step)
    first = entry_for(step, table, invitations(table))
    return NewTable(game.id, opening.seed, first, opening.roster.club)


def _is_open_to_visitors(table: Table) -> bool:
    status = table.roster.status
    return status == "waiting" or (status == "playing" and table.roster.settings.spectators)


def _summary(table: Table) -> str:
    roster = table.roster
    open_seats = 0 if roster.settings.locked else roster.seats.count(None)
    players = [name for name in table.names if name]
    knocks = {
        member_handle(table.id, knock.person.guest): roster.name_of(knock.claims) or ""
        for knock in roster.knocks
    }
    seats = [
        ClubSeat(table.names[seat], sitter.member, sitter.guests, sitter.confirmed)
        for seat, sitter in roster.sitters()
        if roster.club
    ]
    summary = Summary(
        players,
        open_seats,
        [] if roster.lesson else roster.insiders(),  # so that it is on nobody's list
        knocks,
        name=roster.name,
        seats=seats,
        dealt=roster.dealt,
        watchable=roster.settings.spectators,
    )
    return msgspec.json.encode(summary).decode()


def summary_of(head: Head) -> Summary:
    return msgspec.json.decode(head.summary, type=Summary)


def listing(head: Head) -> Json:
    summary = summary_of(head)
    return {
        "id": head.id,
        "game": head.game,
        "name": summary.name,
        "status": head.status,
        "players": summary.players,
        "open_seats": summary.open_seats,
        "updated_at": head.updated_at,
        "slow": head.slow,
    }
