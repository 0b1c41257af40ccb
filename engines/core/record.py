"""The record of a finished game: all that is needed to check its dice and play it again."""

from collections.abc import Iterable
from typing import Any

import msgspec

from engines.core.dice import Draw, commitment_to
from engines.core.match import Match, Play
from engines.core.types import Action, Frozen, Json, Names, Result, Seat

FORMAT = 1


class RecordStep(Frozen, frozen=True, omit_defaults=True):
    seq: int
    rules: int
    seat: Seat | None
    action: Action | None
    draws: list[Draw]
    events: list[Any]
    key: str | None = None
    ms: int | None = None


class Record(Frozen, frozen=True):
    format: int
    game: str
    options: Json
    content: Any
    players: list[str]
    commitment: str
    seed: str
    nonces: list[str]
    steps: list[RecordStep]
    result: Result | None


def encode_record(
    match: Match, names: Names, seed: bytes, nonces: Names, plays: Iterable[tuple[int, Play]]
) -> bytes:
    steps = [
        RecordStep(seq, p.rules, p.seat, p.action, list(p.draws), list(p.events), p.key, p.ms)
        for seq, p in plays
    ]
    record = Record(
        format=FORMAT,
        game=match.game.id,
        options=match.options.model_dump(mode="json"),
        content=match.content,
        players=list(names),
        commitment=commitment_to(seed),
        seed=seed.hex(),
        nonces=list(nonces[: match.starters]),
        steps=steps,
        result=match.result,
    )
    return msgspec.json.encode(record)
