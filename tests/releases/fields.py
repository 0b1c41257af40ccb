"""The fields of JSON values as lines, such as `state.seats[].name: text`."""

import msgspec

from engines.core.dice import dice_key
from engines.core.match import Match, Play, decode_events
from engines.core.record import Record
from engines.registry import GAMES

_KINDS = {bool: "boolean", int: "number", float: "number", str: "text"}


def fields_of(path, value):
    """A null promises only that its field is there."""
    yield path
    if isinstance(value, dict):
        for name, item in value.items():
            yield from fields_of(f"{path}.{'#' if name.isdecimal() else name}", item)
    elif isinstance(value, list):
        for item in value:
            yield from fields_of(f"{path}[]", item)
    elif value is not None:
        yield f"{path}: {_KINDS[type(value)]}"


def shortest(lines):
    """Without those that another line implies."""
    return {line for line in lines if not line.endswith("[]")} - {
        line.partition(": ")[0] for line in lines if ": " in line
    }


def fields_of_games(records):
    """All that the engines show while these records are folded again."""
    found = set()
    for record in (msgspec.json.decode(encoded, type=Record) for encoded in records):
        shown = {(name, msgspec.json.encode(value)) for name, value in _shown(record)}
        for name, value in shown:
            found.update(fields_of(f"{record.game} {name}", msgspec.json.decode(value)))
    return found


def _shown(record):
    game, players = GAMES[record.game], len(record.players)
    content = game.content and msgspec.convert(record.content, game.content.type, str_keys=True)
    key = dice_key(bytes.fromhex(record.seed), record.nonces)
    match = Match(game, game.options.model_validate(record.options), content, players, key)
    for step in record.steps:
        events = decode_events(game, msgspec.json.encode(step.events))
        play = Play(step.rules, step.seat, step.action, step.draws, events)
        for told in match.apply(play, record.players):
            yield f"event {told.type}", told.data
        yield "view", game.public(match.state)
        yield "revealed", game.revealed(match.state)
        for seat in range(players):
            yield "private", game.private(match.state, seat)
        for ask in match.asks:
            for action, hint in zip(ask.actions, ask.hints, strict=True):
                yield f"ask {ask.kind} {action['type']}", {"action": action, "hint": hint}
        for timer in match.timers:
            if timer.shown_as:
                yield f"timer {timer.shown_as}", None
    yield "result", match.result
    yield "content", content
    for report in game.reports.titles(match.state) if game.reports else ():
        yield f"report {report}", game.reports.build(match.state, report, record.players)
