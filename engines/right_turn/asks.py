"""What the table waits for: decisions and clocks."""

from engines.core import Ask, Offer, Seat, Timer, menu
from engines.right_turn.components import spoken
from engines.right_turn.events import Buzzed
from engines.right_turn.state import Table

READY_SECONDS = 10
COUNTDOWN_SECONDS = 2.4
TRACE_SECONDS = 5
GRACE_MS = 600
"""How long a round stays open after the best right call, for a faster one still on its way."""
BUZZ_GRACE_SECONDS = 3
"""The page ends a buzz itself. The table does so this much later, if the page has gone."""


def asks(table: Table) -> list[Ask]:
    if table.phase == "calling":
        return _calls(table)
    if table.phase in ("ready", "tracing") and not table.decided:
        return [_roll_call(table, seat) for seat in table.seats if seat not in table.ready]
    return []


def _roll_call(table: Table, seat: Seat) -> Ask:
    return Ask(
        id=f"ready:{table.attempt}:{seat}",
        seat=seat,
        kind="ready",
        prompt="Ready for a card?",
        doing="is getting ready",
        actions=[{"type": "ready"}],
        hints=[{"label": "Ready"}],
        roll_call=True,
    )


def _calls(table: Table) -> list[Ask]:
    answers: list[Offer] = [
        ({"type": "call", "symbol": symbol}, {"label": spoken(symbol).capitalize()})
        for symbol in table.circle
    ]
    answers.append(({"type": "miss"}, {"label": "No answer"}))
    after_a_buzz, at_first = menu(answers), menu([*answers, ({"type": "buzz"}, {"label": "Buzz"})])

    def ask(seat: Seat) -> Ask:
        name, offers = ("answer", after_a_buzz) if table.buzz_of(seat) else ("call", at_first)
        words = "Where do you end up?", "is thinking"
        return Ask(f"{name}:{table.attempt}:{seat}", seat, "call", *words, *offers, timed=True)

    return [ask(seat) for seat in table.callers()]


def timers(table: Table) -> list[Timer]:
    match table.phase:
        case "countdown":
            name = f"countdown:{table.attempt}"
            return [Timer(name, COUNTDOWN_SECONDS, for_show=True, shown_as="countdown")]
        case "calling":
            buzzes = [buzz_clock(table, buzz) for buzz in table.buzzes]
            return buzzes if table.held_open else [*_round_clocks(table), *buzzes]
        case "tracing":
            trace = Timer(f"trace:{table.attempt}", TRACE_SECONDS, for_show=True)
            return [trace, *_wait_for_stragglers(table)]
        case _:
            return _wait_for_stragglers(table)


def _wait_for_stragglers(table: Table) -> list[Timer]:
    if 0 < len(table.ready) < len(table.seats):
        return [Timer(f"wait:{table.attempt}", READY_SECONDS, shown_as="ready", patient=True)]
    return []


def buzz_clock(table: Table, buzz: Buzzed) -> Timer:
    seconds = table.options.buzz_seconds + BUZZ_GRACE_SECONDS
    return Timer(f"buzz:{table.attempt}:{buzz.seat}", seconds)


def _round_clocks(table: Table) -> list[Timer]:
    clock = Timer(f"round:{table.attempt}", table.options.round_seconds, shown_as="round")
    if not (right := table.right_calls()):
        return [clock]
    # Never shown: that it runs at all would say that somebody is right.
    best = min(right, key=lambda call: call.ms)
    seconds = (best.ms + GRACE_MS) / 1000
    return [clock, Timer(f"close:{table.attempt}:{best.seat}", seconds, since=clock.id)]
