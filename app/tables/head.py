"""What the head row says of a table, and the lists that are made of head rows."""

import msgspec

from app.store.entry import Entry
from app.store.heads import Head
from app.tables.agenda import agenda
from app.tables.attendance import NOBODY
from app.tables.step import Step, encode_step
from app.tables.table import Table
from engines.core import Json


class Summary(msgspec.Struct, frozen=True):
    players: list[str]
    open_seats: int
    insiders: list[str]


def entry_for(step: Step, table: Table) -> Entry:
    """`table` is as the step leaves it."""
    roster = table.roster
    # Only what must happen with nobody there: a room that has people in it keeps its own time.
    unattended = agenda(table, NOBODY, None if roster.players() else 0, {})
    asked = (
        ()
        if roster.paused_at
        else (roster.seats[ask.seat] for ask in table.asks if not ask.optional)
    )
    awaited = [guest for sitter in asked if sitter and not sitter.bot for guest in sitter.guests]
    return Entry(
        table.id,
        table.seq,
        encode_step(step),
        roster.status,
        step.at,
        min((due.at for due in unattended), default=None),
        " ".join(awaited),
        roster.settings.listed and _is_open_to_visitors(table),
        _summary(table) if step.roster else None,
        roster.insiders() if step.roster else (),
    )


def _is_open_to_visitors(table: Table) -> bool:
    status = table.roster.status
    return status == "waiting" or (status == "playing" and table.roster.settings.spectators)


def _summary(table: Table) -> str:
    roster = table.roster
    open_seats = 0 if roster.settings.locked else roster.seats.count(None)
    players = [name for name in table.names if name]
    return msgspec.json.encode(Summary(players, open_seats, roster.insiders())).decode()


def summary_of(head: Head) -> Summary:
    return msgspec.json.decode(head.summary, type=Summary)


def listing(head: Head) -> Json:
    summary = summary_of(head)
    return {
        "id": head.id,
        "game": head.game,
        "status": head.status,
        "players": summary.players,
        "open_seats": summary.open_seats,
        "updated_at": head.updated_at,
    }
