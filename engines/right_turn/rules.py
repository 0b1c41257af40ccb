"""What comes of each move and each clock."""

from engines.core import Dice, Move, Result, Seat, Timer, for_seat, highest
from engines.right_turn import events as ev
from engines.right_turn.asks import buzz_clock
from engines.right_turn.components import SYMBOLS
from engines.right_turn.state import Table, evolve


def setup(table: Table, dice: Dice) -> list[ev.Event]:
    return [ev.CircleLaid(tuple(dice.shuffled(SYMBOLS)), must_score_to_win=True)]


def decide(table: Table, move: Move, dice: Dice) -> list[ev.Event]:
    if move.ms is None:
        return _get_ready(table, move.seat)
    # A call that follows a buzz is timed from the buzz, which already has the handicap.
    buzz = table.buzz_of(move.seat)
    ms = move.ms + (buzz.ms if buzz else round(1000 * for_seat(table.options.handicap, move.seat)))
    if move.action["type"] == "buzz":
        return [ev.Buzzed(move.seat, ms)]
    return _call(table, ev.Called(move.seat, move.action.get("symbol"), ms), dice)


def _call(table: Table, call: ev.Called, dice: Dice) -> list[ev.Event]:
    table = evolve(table, call)
    return [call] if table.callers() else [call, _settle(table, dice)]


def _get_ready(table: Table, seat: Seat) -> list[ev.Event]:
    if table.phase == "ready" and len(table.ready) + 1 == len(table.seats):
        return [ev.Readied(seat), ev.CountdownBegan()]
    return [ev.Readied(seat)]


def expire(table: Table, timer: Timer, dice: Dice) -> list[ev.Event]:
    match timer.id.partition(":")[0]:
        case "wait":
            return [ev.CountdownBegan()]
        case "countdown":
            return [ev.CardTurned(dice.pick(table.deck))]
        case "trace" if table.decided:
            return [ev.GameEnded()]
        case "trace" if len(table.ready) == len(table.seats):
            return [ev.CountdownBegan()]
        case "trace":
            return [ev.RouteTraced()]
        case "buzz":
            buzz = next(buzz for buzz in table.buzzes if buzz_clock(table, buzz) == timer)
            ms = buzz.ms + round(1000 * table.options.buzz_seconds)
            return _call(table, ev.Called(buzz.seat, None, ms), dice)
        case _:
            return [ev.RoundHeldOpen() if table.buzzes else _settle(table, dice)]


def _settle(table: Table, dice: Dice) -> ev.RoundEnded:
    right = table.right_calls()
    wrong = [call for call in table.calls if call not in right]
    if not right:
        ending: ev.Ending = "all_wrong" if len(wrong) == len(table.seats) else "time_up"
        return ev.RoundEnded(ending, penalised=_who_can_pay(table, wrong))
    best = min(call.ms for call in right)
    fastest = sorted(call.seat for call in right if call.ms == best)
    winner = dice.pick(fastest) if len(fastest) > 1 else fastest[0]
    hasty = [call for call in wrong if call.ms < best]
    return ev.RoundEnded("won", winner, _who_can_pay(table, hasty))


def _who_can_pay(table: Table, calls: list[ev.Called]) -> tuple[Seat, ...]:
    return tuple(sorted(call.seat for call in calls if table.won[call.seat]))


def interrupt(table: Table, dice: Dice) -> list[ev.Event]:
    """Nobody may think during a pause, or be surprised by a card just after one."""
    match table.phase:
        case "calling":
            return [ev.RoundEnded("paused")]
        case "countdown":
            return [ev.CountdownStopped()]
        case _:
            return []


def leaders(table: Table) -> list[Seat]:
    return [] if table.must_score_to_win and not any(table.won) else highest(table.won)


def result(table: Table) -> Result | None:
    if table.phase != "over":
        return None
    return {"winners": leaders(table), "cards": list(table.won)}
