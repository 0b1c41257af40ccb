"""What comes of each move and each clock, and who has won."""

from engines.core import Dice, Move, Result, Seat, Timer, for_seat, highest
from engines.right_turn import events as ev
from engines.right_turn.asks import buzz_clock
from engines.right_turn.components import SYMBOLS
from engines.right_turn.evolve import evolve
from engines.right_turn.state import State


def setup(state: State, dice: Dice) -> list[ev.Event]:
    return [ev.CircleLaid(tuple(dice.shuffled(SYMBOLS)), must_score_to_win=True)]


def decide(state: State, move: Move, dice: Dice) -> list[ev.Event]:
    if move.ms is None:
        return _get_ready(state, move.seat)
    # A call that follows a buzz is timed from the buzz, which already has the handicap.
    buzz = state.buzz_of(move.seat)
    ms = move.ms + (buzz.ms if buzz else round(1000 * for_seat(state.options.handicap, move.seat)))
    if move.action["type"] == "buzz":
        return [ev.Buzzed(move.seat, ms)]
    return _call(state, ev.Called(move.seat, move.action.get("symbol"), ms), dice)


def _call(state: State, call: ev.Called, dice: Dice) -> list[ev.Event]:
    state = evolve(state, call)
    return [call] if state.callers() else [call, _settle(state, dice)]


def _get_ready(state: State, seat: Seat) -> list[ev.Event]:
    if state.phase == "ready" and len(state.ready) + 1 == len(state.seats):
        return [ev.Readied(seat), ev.CountdownBegan()]
    return [ev.Readied(seat)]


def expire(state: State, timer: Timer, dice: Dice) -> list[ev.Event]:
    match timer.id.partition(":")[0]:
        case "wait":
            return [ev.CountdownBegan()]
        case "countdown":
            return [ev.CardTurned(dice.pick(state.deck))]
        case "trace" if state.decided:
            return [ev.GameEnded()]
        case "trace" if len(state.ready) == len(state.seats):
            return [ev.CountdownBegan()]
        case "trace":
            return [ev.RouteTraced()]
        case "buzz":
            buzz = next(buzz for buzz in state.buzzes if buzz_clock(state, buzz) == timer)
            ms = buzz.ms + round(1000 * state.options.buzz_seconds)
            return _call(state, ev.Called(buzz.seat, None, ms), dice)
        case _:
            return [ev.RoundHeldOpen() if state.buzzes else _settle(state, dice)]


def _settle(state: State, dice: Dice) -> ev.RoundEnded:
    right = state.right_calls()
    wrong = [call for call in state.calls if call not in right]
    if not right:
        ending: ev.Ending = "all_wrong" if len(wrong) == len(state.seats) else "time_up"
        return ev.RoundEnded(ending, penalised=_who_can_pay(state, wrong))
    best = min(call.ms for call in right)
    fastest = sorted(call.seat for call in right if call.ms == best)
    winner = dice.pick(fastest) if len(fastest) > 1 else fastest[0]
    hasty = [call for call in wrong if call.ms < best]
    return ev.RoundEnded("won", winner, _who_can_pay(state, hasty))


def _who_can_pay(state: State, calls: list[ev.Called]) -> tuple[Seat, ...]:
    return tuple(sorted(call.seat for call in calls if state.won[call.seat]))


def interrupt(state: State, dice: Dice) -> list[ev.Event]:
    """Nobody may think during a pause, or be surprised by a card just after one."""
    match state.phase:
        case "calling":
            return [ev.RoundEnded("paused")]
        case "countdown":
            return [ev.CountdownStopped()]
        case _:
            return []


def leaders(state: State) -> list[Seat]:
    return [] if state.must_score_to_win and not any(state.won) else highest(state.won)


def merits(state: State) -> tuple[int, ...]:
    return state.won


def result(state: State) -> Result | None:
    if state.phase != "over":
        return None
    return {"winners": leaders(state), "cards": list(state.won)}
