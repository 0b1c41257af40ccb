"""What everyone sees. No seat has secrets of its own: a call is not even echoed to its caller."""

from engines.core import Frozen, Seat
from engines.right_turn.components import SEEN_FROM_THE_BACK, Card, Leg, Symbol, read_card, route
from engines.right_turn.events import Ending
from engines.right_turn.state import CARDS_TO_WIN, Phase, State

EXAMPLE = read_card("tree", "R2 L1 L2")
"""Traced before the first round, for those who cannot read the rules. It is not in the deck."""


class Officer(Frozen, frozen=True):
    symbol: Symbol
    seen_from: str


class Call(Frozen, frozen=True):
    seat: Seat
    symbol: Symbol | None
    ms: int
    right: bool


class Outcome(Frozen, frozen=True):
    ending: Ending
    route: list[Leg]
    winner: Seat | None
    penalised: tuple[Seat, ...]
    calls: list[Call]
    """Fastest first."""


class Example(Frozen, frozen=True):
    card: Card
    route: list[Leg]


class View(Frozen, frozen=True):
    phase: Phase
    circle: list[Officer]
    won: tuple[int, ...]
    to_win: int
    deck: int
    ready: tuple[Seat, ...]
    card: Card | None
    called: list[Seat]
    buzzing: list[Seat]
    outcome: Outcome | None
    example: Example | None


def public(state: State) -> View:
    return View(
        phase=state.phase,
        circle=[
            Officer(symbol, "back" if symbol in SEEN_FROM_THE_BACK else "front")
            for symbol in state.circle
        ],
        won=state.won,
        to_win=CARDS_TO_WIN,
        deck=len(state.deck),
        ready=state.ready,
        card=state.card,
        called=sorted(call.seat for call in state.calls),
        buzzing=[buzz.seat for buzz in state.buzzes],
        outcome=_outcome(state),
        example=_example(state),
    )


def _example(state: State) -> Example | None:
    if state.phase != "ready" or state.attempt or not state.circle:
        return None
    return Example(EXAMPLE, route(state.circle, EXAMPLE))


def _outcome(state: State) -> Outcome | None:
    if (ended := state.outcome) is None or state.card is None:
        return None
    legs = route(state.circle, state.card)
    calls = [
        Call(call.seat, call.symbol, call.ms, call.symbol == legs[-1].end)
        for call in sorted(state.calls, key=lambda call: (call.ms, call.seat != ended.winner))
    ]
    return Outcome(ended.ending, legs, ended.winner, ended.penalised, calls)
