"""The `state` message. Everything that leaves the server about a game is put together here."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from app.tables.agenda import timer_deadline, timer_length, turn_deadline
from app.tables.attendance import Attendance
from app.tables.hosting import may_take
from app.tables.readiness import describe_readiness
from app.tables.roster import Sitter, member_handle
from app.tables.table import Table
from engines.core import Ask, Json, Seat, Told
from engines.core.dice import commitment_to

_WATCHERS_NAMED = 20


def describe_table(table: Table, attendance: Attendance) -> Json:
    """The part that moves do not change."""
    roster = table.roster
    options = table.game.options.model_validate(roster.options)
    roles = list(table.game.seat_labels(options, len(roster.seats)))
    players = set(roster.players())
    watching = [(guest, name) for guest, name in attendance.names.items() if guest not in players]
    return {
        "status": roster.status,
        "game": table.game.id,
        "options": roster.options,
        "settings": roster.settings,
        "commitment": commitment_to(table.seed),
        "paused": roster.paused_at is not None,
        "resting": attendance.lets_rest(table),
        "rematch": roster.rematch,
        "host": member_handle(table.id, roster.host),
        "absent_host": roster.absent_host and member_handle(table.id, roster.absent_host),
        "seats": [
            sitter and _describe_seat(table, seat, sitter, attendance, roles)
            for seat, sitter in enumerate(roster.seats)
        ],
        "knocks": [
            {
                "member": member_handle(table.id, knock.person.guest),
                "name": knock.person.name,
                "claims": member_handle(table.id, knock.claims),
            }
            for knock in roster.knocks
        ],
        "roles": roles if roster.status == "waiting" else [],
        **describe_readiness(table, options),
        "watchers": {
            "count": len(watching) + attendance.nameless,
            "people": [
                {"member": member_handle(table.id, guest), "name": name}
                for guest, name in islice(watching, _WATCHERS_NAMED)
            ],
        },
    }


def _describe_seat(
    table: Table, seat: Seat, sitter: Sitter, attendance: Attendance, roles: Sequence[str]
) -> Json:
    stand_in = sitter.stand_in
    return {
        "name": sitter.name,
        "display_name": table.names[seat],
        "member": sitter.guest and member_handle(table.id, sitter.guest),
        "bot": sitter.bot,
        "connected": sitter.guest is None or attendance.has(sitter.guest),
        "stand_in": stand_in
        and {
            "member": member_handle(table.id, stand_in.guest),
            "name": stand_in.name,
            "connected": attendance.has(stand_in.guest),
        },
        "role": roles[seat] if seat < len(roles) else None,
        "wins": sitter.wins,
        "confirmed": sitter.confirmed,
        "idle": sitter.idle,
        "open_to": [] if attendance.has(sitter.guest) else _takers(table, seat, attendance),
    }


def _takers(table: Table, seat: Seat, attendance: Attendance) -> list[Json]:
    """Those here to whom the host could hand the seat."""
    if table.roster.status != "playing":
        return []
    guests = (g for g in attendance.names if may_take(table, g, seat))
    return [
        {"member": member_handle(table.id, guest), "name": attendance.names[guest]}
        for guest in islice(guests, _WATCHERS_NAMED)
    ]


def describe_ask(ask: Ask, *, own: bool) -> Json:
    described: Json = {"seat": ask.seat, "kind": ask.kind, "prompt": ask.prompt, "doing": ask.doing}
    if ask.optional:
        described["optional"] = True
    if ask.timed:
        described["timed"] = True
    if own:
        described |= {"key": ask.id, "actions": ask.actions, "hints": ask.hints}
    return described


def describe_told(told: Told) -> Json:
    described = {**told.data, "type": told.type, "text": told.text}
    if told.only is not None:
        described["only"] = told.only
    return described


def private_views(table: Table, seats: Iterable[Seat]) -> dict[Seat, Any]:
    if (match := table.match) is None:
        return {}
    views = ((seat, table.game.private(match.state, seat)) for seat in seats)
    return {seat: view for seat, view in views if view is not None}


def visible_timers(table: Table, awake_since: int | None, now: int) -> list[Json]:
    if (match := table.match) is None:
        return []
    now = table.roster.paused_at or now
    awake_since = now if awake_since is None else min(awake_since, now)
    timers = [
        {
            "name": timer.shown_as,
            "left_ms": max(0, timer_deadline(table, timer, awake_since) - now),
            "total_ms": timer_length(table, timer),
        }
        for timer in match.timers
        if timer.shown_as
    ]
    if seconds := table.roster.settings.turn_seconds:
        total = round(seconds * 1000)
        for ask in match.asks:
            if (deadline := turn_deadline(table, ask, awake_since)) is not None:
                left = min(max(0, deadline - now), total)
                timers.append(
                    {"name": "turn", "seat": ask.seat, "left_ms": left, "total_ms": total}
                )
    return timers


def encode_view(table: Table) -> Raw:
    return Raw(encode(table.game.public(table.match.state) if table.match else None))


def fields(values: dict[str, Any]) -> str:
    """An object's JSON without its braces, so that parts encoded apart can be joined."""
    return encode(values)[1:-1].decode()
