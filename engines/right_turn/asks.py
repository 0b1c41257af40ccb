"""What the table waits for: decisions and clocks."""

from engines.core import Ask, Offer, Seat, Timer, menu
from engines.right_turn.events import Buzzed
from engines.right_turn.state import State
from engines.right_turn.words import say

READY_SECONDS = 10
COUNTDOWN_SECONDS = 2.4
TRACE_SECONDS = 5
GRACE_MS = 600
"""How long a round stays open after the best right call, for a faster one still on its way."""
BUZZ_GRACE_SECONDS = 3
"""The page ends a buzz itself. The table does so this much later, if the page has gone."""


def asks(state: State) -> list[Ask]:
    if state.phase == "calling":
        return _calls(state)
    if state.phase in ("ready", "tracing") and not state.decided:
        return [_roll_call(state, seat) for seat in state.seats if seat not in state.ready]
    return []


def _roll_call(state: State, seat: Seat) -> Ask:
    return Ask(
        id=f"ready:{state.attempt}:{seat}",
        seat=seat,
        kind="ready",
        prompt=say("ask-ready"),
        doing=say("doing-ready"),
        actions=[{"type": "ready"}],
        hints=[{"label": say("ready")}],
        roll_call=True,
    )


def _calls(state: State) -> list[Ask]:
    answers: list[Offer] = [
        ({"type": "call", "symbol": symbol}, {"label": say("call-place", place=symbol)})
        for symbol in state.circle
    ]
    answers.append(({"type": "miss"}, {"label": say("no-answer")}))
    after_a_buzz, at_first = (
        menu(answers),
        menu([*answers, ({"type": "buzz"}, {"label": say("buzz")})]),
    )

    def ask(seat: Seat) -> Ask:
        name, offers = ("answer", after_a_buzz) if state.buzz_of(seat) else ("call", at_first)
        words = say("ask-call"), say("doing-call")
        return Ask(f"{name}:{state.attempt}:{seat}", seat, "call", *words, *offers, timed=True)

    return [ask(seat) for seat in state.callers()]


def timers(state: State) -> list[Timer]:
    match state.phase:
        case "countdown":
            name = f"countdown:{state.attempt}"
            return [Timer(name, COUNTDOWN_SECONDS, for_show=True, shown_as="countdown")]
        case "calling":
            buzzes = [buzz_clock(state, buzz) for buzz in state.buzzes]
            return buzzes if state.held_open else [*_round_clocks(state), *buzzes]
        case "tracing":
            trace = Timer(f"trace:{state.attempt}", TRACE_SECONDS, for_show=True)
            return [trace, *_wait_for_stragglers(state)]
        case _:
            return _wait_for_stragglers(state)


def _wait_for_stragglers(state: State) -> list[Timer]:
    if 0 < len(state.ready) < len(state.seats):
        return [Timer(f"wait:{state.attempt}", READY_SECONDS, shown_as="ready", patient=True)]
    return []


def buzz_clock(state: State, buzz: Buzzed) -> Timer:
    seconds = state.options.buzz_seconds + BUZZ_GRACE_SECONDS
    return Timer(f"buzz:{state.attempt}:{buzz.seat}", seconds)


def _round_clocks(state: State) -> list[Timer]:
    clock = Timer(f"round:{state.attempt}", state.options.round_seconds, shown_as="round")
    if not (right := state.right_calls()):
        return [clock]
    # Never shown: that it runs at all would say that somebody is right.
    best = min(right, key=lambda call: call.ms)
    seconds = (best.ms + GRACE_MS) / 1000
    return [clock, Timer(f"close:{state.attempt}:{best.seat}", seconds, since=clock.id)]
