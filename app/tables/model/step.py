"""A row of the log, and a wish to add one."""

import hashlib
from typing import Any

import msgspec
from msgspec import Raw, Struct

from app.tables.model.roster import Roster
from engines.core import Action, AnyGame, Json, Message, Seat
from engines.core.dice import Draw
from engines.core.match import Play, decode_events


class Receipt(Struct, frozen=True, array_like=True):
    """Recognises a client's message when it comes again."""

    id: str
    digest: str

    @classmethod
    def of(cls, guest: str, message_id: str, message: Any) -> "Receipt":
        contents = msgspec.json.encode(message, order="sorted")
        return cls(
            hashlib.blake2s(f"{guest}/{message_id}".encode(), digest_size=12).hexdigest(),
            hashlib.blake2s(contents, digest_size=6).hexdigest(),
        )


class Opening(Struct, frozen=True):
    """A table that is about to be made."""

    id: str
    seed: bytes
    roster: Roster
    game: str | None = None
    """If it is not that of the table which it follows."""


class ClockTime(Struct, frozen=True, array_like=True):
    """The turn clock's time that was used before a rest or a pause, in milliseconds."""

    counted_to: int
    by_ask: dict[str, int]


class Proposal(Struct, frozen=True):
    roster: Roster | None = None
    note: Message | None = None
    """A sentence for the log, on what changed in the roster."""
    play: Play | None = None
    receipt: Receipt | None = None
    used: ClockTime | None = None
    opens: Opening | None = None
    """Another table, made in the same commit."""
    by_anyone: bool = False
    """Open to whoever has the link, so it may not use up what the host is allowed."""
    needed: bool = False
    """Allowed past a table's limit on changes, since the game could not go on or end without it."""


class Step(Struct, frozen=True, omit_defaults=True):
    at: int
    opened: dict[str, int] = {}
    """When each ask and timer that is now open first appeared. Every deadline follows from it."""
    roster: Roster | None = None
    note: Json | str | None = None
    """A message as data. The first release stored English, which is shown as it is."""
    play: Play | None = None
    receipt: Receipt | None = None
    used: ClockTime | None = None
    quiet: bool = False
    """A secret choice, or a clock's reading. It does not move the `seq` that clients are sent."""


class _UndecodedPlay(Struct):
    rules: int
    seat: Seat | None
    action: Action | None
    draws: list[Draw]
    events: Raw
    key: str | None = None
    ms: int | None = None


class _UndecodedStep(Step, frozen=True):
    play: _UndecodedPlay | None = None  # type: ignore[assignment]


_decode = msgspec.json.Decoder(_UndecodedStep).decode


def encode_step(step: Step) -> str:
    return msgspec.json.encode(step).decode()


def decode_step(game: AnyGame, body: str) -> Step:
    step, play = _decode(body), None
    if raw := step.play:
        events = decode_events(game, raw.events)
        play = Play(raw.rules, raw.seat, raw.action, raw.draws, events, raw.key, raw.ms)
    return Step(
        step.at, step.opened, step.roster, step.note, play, step.receipt, step.used, step.quiet
    )
