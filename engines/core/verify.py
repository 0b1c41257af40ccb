"""Checks a record without trusting the server that wrote it."""

import json
import re
from collections.abc import Mapping
from typing import Any

import msgspec
from pydantic import ValidationError

from engines.core.dice import Dice, commitment_to, dice_key
from engines.core.errors import CannotStart, IllegalAction
from engines.core.game import AnyGame, OlderRules
from engines.core.match import Match, Play, decode_events
from engines.core.options import describe_problem
from engines.core.record import FORMAT, Record, RecordStep
from engines.core.types import Json

_MOST_DIGITS = 100


class UnsoundRecord(Exception):
    """Names the first thing that is wrong."""


class _CountedDice(Dice):
    """Stops when a step has had its draws. Forged content could keep the rules rolling for ever."""

    allowed = 0

    def below(self, bound: int) -> int:
        if len(self.draws) == self.allowed:
            raise UnsoundRecord("the rules call for other draws.")
        return super().below(bound)


class _Replay(Match):
    draws_allowed = 0

    def _dice(self) -> Dice:
        dice = _CountedDice(self._key, self._drawn)
        dice.allowed = self.draws_allowed
        return dice


def verify(encoded: bytes, games: Mapping[str, AnyGame]) -> list[str]:
    """Returns a line for each check that was run."""
    record, steps = _read(encoded)
    latecomers = sum(step.get("action") == {"type": "admit"} for step in steps)
    key = _dice_key(record, len(record.players) - latecomers)
    match = _match(record, games, key)
    dice = Dice(key)
    decided = 0
    last: RecordStep | None = None
    for number, fields in enumerate(steps, start=1):
        seq = fields.get("seq")
        place = f"Step {seq if isinstance(seq, int) else number}"
        try:
            step = msgspec.convert(fields, RecordStep)
            _check_order(step, last, match)
            _check_draws(step, dice)
            decided += _replay(match, step)
        except (UnsoundRecord, IllegalAction, msgspec.ValidationError) as problem:
            raise UnsoundRecord(f"{place}: {problem}") from None
        except MemoryError:
            raise
        except Exception as problem:  # forged events can put an engine in any state
            raise UnsoundRecord(f"{place}: it does not fit the game ({problem})") from None
        last = step
    _check_result(record, last, match)
    return [
        "The seed matches the commitment.",
        f"All {len(dice.draws)} draws follow from the seed and the nonces.",
        f"{decided} of {len(steps)} steps were made under today's rules, "
        "and give the same events when decided again.",
        "The events lead to the result.",
    ]


def _read(encoded: bytes) -> tuple[Record, list[Json]]:
    """The steps are left to be read one by one, so that a malformed one can be named."""
    try:
        # Unlike msgspec, it reads a file as Notepad or PowerShell saves it.
        fields = msgspec.convert(json.loads(encoded, parse_int=_whole_number), Json)
        record = msgspec.convert(fields | {"steps": []}, Record)
        steps = msgspec.convert(fields.get("steps", []), list[Json])
    except RecursionError:
        raise UnsoundRecord("This is not a Glovebox record: it is nested too deeply.") from None
    except (msgspec.DecodeError, ValueError) as problem:
        raise UnsoundRecord(f"This is not a Glovebox record: {problem}") from None
    if record.format != FORMAT:
        raise UnsoundRecord(f"This version reads records of format {FORMAT}, not {record.format}.")
    return record, steps


def _whole_number(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise ValueError("a number is too long.")
    return int(digits)


def _dice_key(record: Record, starters: int) -> bytes:
    if not re.fullmatch("[0-9a-f]{64}", record.seed):
        raise UnsoundRecord("The seed is not 32 bytes in hexadecimal.")
    seed = bytes.fromhex(record.seed)
    if commitment_to(seed) != record.commitment:
        raise UnsoundRecord("The seed does not match the commitment.")
    if len(record.nonces) != starters:
        raise UnsoundRecord("There must be one nonce for each player.")
    if not all(re.fullmatch("[A-Za-z0-9_-]{0,64}", nonce) for nonce in record.nonces):
        raise UnsoundRecord("A nonce is up to 64 letters, digits, hyphens and underscores.")
    return dice_key(seed, record.nonces)


def _match(record: Record, games: Mapping[str, AnyGame], key: bytes) -> _Replay:
    if (game := games.get(record.game)) is None:
        raise UnsoundRecord(f"This version has no game called {record.game!r}.")
    for count in len(record.nonces), len(record.players):
        if not game.about.min_players <= count <= game.about.max_players:
            raise UnsoundRecord(f"{game.about.name} is not played by {count}.")
    try:
        options = game.options.model_validate(record.options)
        content = (
            msgspec.convert(record.content, game.content.type, str_keys=True)
            if game.content
            else None
        )
        return _Replay(game, options, content, len(record.nonces), key)
    except ValidationError as problem:
        raise UnsoundRecord(f"The options are wrong: {describe_problem(problem)}") from None
    except (
        msgspec.ValidationError,
        CannotStart,
        LookupError,
        ValueError,
        OverflowError,
    ) as problem:
        raise UnsoundRecord(f"The game cannot be set up: {problem}") from None


def _check_order(step: RecordStep, last: RecordStep | None, match: Match) -> None:
    if (step.action is None) != (last is None):
        raise UnsoundRecord("the set-up must be the first step, and only the first.")
    # A seat's secret choice shares the number of the step before it.
    if last and step.seq < last.seq + (step.seat is None):
        raise UnsoundRecord("it is out of order.")
    if last and match.result:
        raise UnsoundRecord("the game was already over.")
    if step.rules < 1:
        raise UnsoundRecord(f"there never were rules of version {step.rules}.")
    if last and step.rules < last.rules:
        raise UnsoundRecord("its rules are older than those of the step before.")
    if step.rules > match.game.rules:
        raise UnsoundRecord(f"its rules, version {step.rules}, are newer than this program's.")


def _check_draws(step: RecordStep, dice: Dice) -> None:
    for bound, value in step.draws:
        if bound < 1 or dice.below(bound) != value:
            raise UnsoundRecord(f"the draw of {value} below {bound} does not follow from the seed.")


def _replay(match: _Replay, step: RecordStep) -> bool:
    """Applies the step, and says whether it could be decided again first."""
    game = match.game
    older = OlderRules() if step.rules == game.rules else game.older_rules.get(step.rules)
    events = decode_events(game, msgspec.json.encode(step.events))
    kind = str((step.action or {}).get("type"))
    if older and kind in older.changed_moves:
        match.ask(-1 if step.seat is None else step.seat, step.key or "")
        if any(event["type"] not in older.changed_moves[kind] for event in step.events):
            raise UnsoundRecord("no rules ever gave these events for this action.")
        older = None
    if older:
        match.draws_allowed = len(step.draws)
        play = _decide(match, step)
        if list(play.draws) != step.draws:
            raise UnsoundRecord("the rules call for other draws.")
        decided = [
            {name: value for name, value in event.items() if name not in older.new_fields}
            for event in _as_json(play.events)
        ]
        if decided != step.events:
            raise UnsoundRecord("the rules give other events for this action.")
        if (play.seat, play.ms) != (step.seat, step.ms):
            raise UnsoundRecord("its seat or its reaction time does not belong to this action.")
    match.apply(Play(step.rules, step.seat, step.action, step.draws, events))
    return older is not None


def _decide(match: Match, step: RecordStep) -> Play:
    if step.seat is not None and step.action is not None:
        return match.move(step.seat, step.key or "", step.action, step.ms)
    match step.action:
        case None:
            return match.setup()
        case {"type": "timer", "id": str(timer)}:
            return match.expire(timer)
        case {"type": "pause"}:
            return match.interrupt()
        case {"type": "end", "scored": bool(scored)}:
            return match.end(scored=scored)
        case {"type": "correct", "seat": int(seat), "points": int(points), "reason": str(reason)}:
            return match.correct(seat, points, reason)
        case {"type": "admit"}:
            return match.admit()
    raise UnsoundRecord("no seat made this action, and the table has none like it.")


def _check_result(record: Record, last: RecordStep | None, match: Match) -> None:
    if last is None or match.result is None:
        raise UnsoundRecord("The steps stop before the game is over.")
    result = _as_json(match.result)
    if record.result and "places" not in record.result:
        del result["places"]  # the first release had none
    if result != record.result:
        raise UnsoundRecord(f"Step {last.seq}: the events lead to another result.")


def _as_json(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
