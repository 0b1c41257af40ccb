"""How each event changes the position."""

from typing import assert_never

from engines.core import replace
from engines.right_turn import events as ev
from engines.right_turn.state import State


def evolve(state: State, event: ev.Event) -> State:
    match event:
        case ev.CircleLaid(circle):
            return replace(state, circle=circle, must_score_to_win=event.must_score_to_win)
        case ev.Readied(seat):
            return replace(state, ready=(*state.ready, seat))
        case ev.CountdownBegan():
            return replace(state, phase="countdown", ready=(), card=None, calls=(), outcome=None)
        case ev.CountdownStopped():
            return replace(state, phase="ready", attempt=state.attempt + 1)
        case ev.CardTurned(card):
            deck = tuple(other for other in state.deck if other != card)
            return replace(state, phase="calling", card=card, deck=deck)
        case ev.Buzzed():
            return replace(state, buzzes=(*state.buzzes, event))
        case ev.Called(seat):
            buzzes = tuple(buzz for buzz in state.buzzes if buzz.seat != seat)
            return replace(state, calls=(*state.calls, event), buzzes=buzzes)
        case ev.RoundHeldOpen():
            return replace(state, held_open=True)
        case ev.RoundEnded(_, winner, penalised):
            won = tuple(
                cards + (seat == winner) - (seat in penalised)
                for seat, cards in enumerate(state.won)
            )
            state = replace(state, buzzes=(), held_open=False)
            return replace(
                state, phase="tracing", attempt=state.attempt + 1, won=won, outcome=event
            )
        case ev.RouteTraced():
            return replace(state, phase="ready")
        case ev.GameEnded():
            return replace(state, phase="over")
        case _:
            assert_never(event)
