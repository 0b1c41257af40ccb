"""The `state` message. Everything that leaves the server about a game is put together here.

It has three parts, which a room encodes apart since they change at different times: the table's,
which moves leave alone; the game's, alike for all who hold the same seats; and each connection's.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from msgspec import Raw
from msgspec.json import encode

from app.tables.model.deadlines import timer_deadline, turn_deadline
from app.tables.model.presence import Presence
from app.tables.model.roster import Sitter, member_handle
from app.tables.model.table import Table
from app.tables.model.turns import unasked_action
from engines.coaching.advice import adviser_of
from engines.core import Ask, BaseOptions, Json, Seat, Told, replace
from engines.core.dice import commitment_to
from engines.core.messages import ENGLISH, translated
from engines.core.schedule import timer_length

_WATCHERS_NAMED = 20
_START = re.compile(rb'{"type":"state","seq":(\d+)')


class PublicView(NamedTuple):
    """Worked out once a step, for everyone."""

    value: Any = None
    in_english: Raw = Raw(b"null")


class Scene(NamedTuple):
    """All that a live state is made from."""

    table: Table
    view: PublicView
    presence: Presence
    awake_since: int | None
    fault: str | None


def frame(*parts: bytes) -> bytes:
    return b'{"type":"state",%b}' % b",".join(parts)


def seq_of(any_frame: bytes) -> int | None:
    """None unless it is a state. The game's part comes first in one, and `seq` first in that."""
    found = _START.match(any_frame)
    return int(found[1]) if found else None


def table_part(scene: Scene, language: str) -> bytes:
    return _part(describe_table(scene.table, scene.presence) | {"fault": scene.fault}, language)


class GameParts:
    """The game's part of a scene at one moment, for any seats in any language."""

    __slots__ = ("_asks", "_table", "_timers", "_view", "timed")

    def __init__(self, scene: Scene, now: int) -> None:
        # A game that has broken is asked nothing more.
        table = self._table = replace(scene.table, match=None) if scene.fault else scene.table
        asks = table.asks
        self.timed = [ask.id for ask in asks if ask.timed]
        if any(ask.host_only for ask in asks) and (leader := scene.presence.leader(table.roster)):
            seats = table.roster.seats_of(leader)
            asks = [ask for ask in asks if not ask.host_only or ask.seat in seats]
        self._asks, self._view = asks, scene.view
        self._timers = _visible_timers(table, scene.awake_since, now)

    def encode(self, you: Sequence[Seat], told: Iterable[Told], language: str) -> bytes:
        view = self._view.in_english if language == ENGLISH else self._view.value
        events = [item for item in told if item.only is None or item.only in you]
        game = _describe_game(self._table, you, view, you, self._asks, self._timers, events)
        if language != ENGLISH:
            _translate_game(game, language)
        return encode(game)[1:-1]


def own_part(table_id: str, guest: str | None) -> bytes:
    return _part({"me": guest and member_handle(table_id, guest)}, ENGLISH)


def welcome_part(log: Iterable[str], build: str, language: str) -> bytes:
    """In a connection's first state only."""
    return _part({"log": list(log), "build": build}, language)


def replay_state(table: Table, told: Sequence[Told], *, is_move: bool) -> Json:
    """A past position of a finished game, with every secret shown."""
    assert table.match is not None
    # Who was connected at the time is not stored, so nobody is shown as away.
    everyone = Presence(dict.fromkeys(table.roster.players(), ""))
    view, seats = table.game.revealed(table.match.state), range(len(table.names))
    return {
        "type": "state",
        **describe_table(table, everyone),
        **_describe_game(table, (), view, seats, table.asks, [], told),
        "move": table.moves if is_move else None,
        "fault": None,
        "me": None,
    }


def missed_state(table: Table, you: Sequence[Seat], told: Sequence[Told]) -> Json:
    """The game's part of a past state, as those seats were sent it, but with nothing to answer."""
    events = [item for item in told if item.only is None or item.only in you]
    return _describe_game(table, you, _public_view(table), you, [], [], events)


def missed_frame(lines: Sequence[str], states: Sequence[Json], language: str) -> bytes:
    return encode(translated({"type": "missed", "lines": lines, "states": states}, language))


def encode_view(table: Table) -> PublicView:
    view = _public_view(table)
    return PublicView(view, Raw(encode(view)))


def describe_table(table: Table, presence: Presence) -> Json:
    """The part that moves do not change."""
    roster = table.roster
    options = table.game.options.model_validate(roster.options)
    roles = list(table.game.seat_labels(options, len(roster.seats)))
    players = set(roster.players())
    watching = [(guest, name) for guest, name in presence.names.items() if guest not in players]
    return {
        "status": roster.status,
        "game": table.game.id,
        "name": roster.name,
        "in_club": bool(roster.club or roster.kept_as),
        "dealt": roster.dealt,
        "coached": adviser_of(table.game) is not None,
        "offers_hints": table.offers_hints,
        "hinted": roster.hinted,
        "lesson": roster.lesson,
        "options": roster.options,
        "settings": roster.settings,
        "commitment": commitment_to(table.seed),
        "paused": roster.paused_at is not None,
        **({"paused_at": roster.paused_at} if roster.settings.slow else {}),
        "resting": presence.lets_rest(table),
        "rematch": roster.rematch,
        "host": member_handle(table.id, roster.host),
        "absent_host": roster.absent_host and member_handle(table.id, roster.absent_host),
        "seats": [
            sitter and _describe_seat(table, seat, sitter, presence, roles)
            for seat, sitter in enumerate(roster.seats)
        ],
        "knocks": [
            {
                "member": member_handle(table.id, knock.person.guest),
                "name": knock.person.name,
                "claims": member_handle(table.id, knock.claims),
                "at": knock.at,
            }
            for knock in roster.knocks
        ],
        "roles": roles if roster.status == "waiting" else [],
        **_describe_readiness(table, options),
        "watchers": {
            "count": len(watching) + presence.nameless,
            "people": [
                {"member": member_handle(table.id, guest), "name": name}
                for guest, name in islice(watching, _WATCHERS_NAMED)
            ],
        },
    }


def _describe_seat(
    table: Table, seat: Seat, sitter: Sitter, presence: Presence, roles: Sequence[str]
) -> Json:
    stand_in = sitter.stand_in
    return {
        "name": sitter.name,
        "display_name": table.names[seat],
        "member": sitter.guest and member_handle(table.id, sitter.guest),
        "bot": sitter.bot,
        "connected": sitter.guest is None or presence.has(sitter.guest),
        "stand_in": stand_in
        and {
            "member": member_handle(table.id, stand_in.guest),
            "name": stand_in.name,
            "connected": presence.has(stand_in.guest),
        },
        "role": roles[seat] if seat < len(roles) else None,
        "wins": sitter.wins,
        "confirmed": sitter.confirmed,
        "idle": sitter.idle,
        "open_to": [] if presence.has(sitter.guest) else _takers(table, seat, presence),
    }


def _takers(table: Table, seat: Seat, presence: Presence) -> list[Json]:
    """Those here to whom the host could hand the seat."""
    if table.roster.status != "playing":
        return []
    guests = (g for g in presence.names if table.may_take(g, seat))
    return [
        {"member": member_handle(table.id, guest), "name": presence.names[guest]}
        for guest in islice(guests, _WATCHERS_NAMED)
    ]


def _describe_readiness(table: Table, options: BaseOptions) -> Json:
    """What the waiting room says about the game that is about to be played."""
    if table.roster.status != "waiting":
        return {}
    return {
        "option_words": table.game.option_words(options, table.content),
        "cannot_start": table.obstacle(),
    }


def _describe_game(
    table: Table,
    you: Sequence[Seat],
    view: Any,
    secrets_of: Sequence[Seat],
    asks: Sequence[Ask],
    timers: list[Json],
    events: Sequence[Told],
) -> Json:
    return {
        "seq": table.seq,
        "you": you,
        "view": view,
        "private": _private_views(table, secrets_of),
        "asks": [_describe_ask_at(table, ask, own=ask.seat in you) for ask in asks],
        "timers": timers,
        "events": [describe_told(told) for told in events],
        "result": table.match and table.match.result,
    }


def _translate_game(game: Json, language: str) -> None:
    """Looks only where a sentence can be, since every move pays for this in each language."""
    for name in ("view", "private", "events", "result"):
        if value := game[name]:
            game[name] = translated(value, language)
    for ask in game["asks"]:
        for name in ("prompt", "doing", "hints"):
            if name in ask:
                ask[name] = translated(ask[name], language)


def _describe_ask_at(table: Table, ask: Ask, *, own: bool) -> Json:
    described = describe_ask(ask, own=own)
    if table.roster.settings.slow and not ask.optional:
        described["since"] = table.opened_at(ask.id)
        if own and unasked_action(table, ask):
            described["unasked"] = True
    return described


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


def _private_views(table: Table, seats: Sequence[Seat]) -> dict[Seat, Any]:
    if not seats or (match := table.match) is None:
        return {}
    private = table.game.private
    return {seat: view for seat in seats if (view := private(match.state, seat)) is not None}


def _visible_timers(table: Table, awake_since: int | None, now: int) -> list[Json]:
    if (match := table.match) is None:
        return []
    now = table.roster.paused_at or now
    awake_since = now if awake_since is None else min(awake_since, now)
    timers = [
        {
            "name": timer.shown_as,
            "left_ms": max(0, timer_deadline(table, timer, awake_since) - now),
            "total_ms": timer_length(timer, table.roster.settings.tempo),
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


def _public_view(table: Table) -> Any:
    return table.game.public(table.match.state) if table.match else None


def _part(values: Json, language: str) -> bytes:
    """An object's JSON without its braces, so that parts can be joined."""
    return encode(translated(values, language))[1:-1]
