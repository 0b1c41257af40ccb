"""A sentence for each event that is worth one."""

from engines.core import Names, Told, sentences
from engines.right_turn import events as ev
from engines.right_turn.components import route
from engines.right_turn.state import State
from engines.right_turn.words import say


def tell(state: State, event: ev.Event, names: Names) -> list[Told]:
    match event:
        case ev.CircleLaid(circle):
            places = [say("place", place=symbol) for symbol in circle]
            return [Told("circle_laid", say("circle-laid", places=places))]
        case ev.CountdownBegan():
            return [Told("countdown_began", say("countdown-began"))]
        case ev.CountdownStopped():
            return [Told("countdown_stopped", say("countdown-stopped"))]
        case ev.CardTurned(card):
            steps = [say("step", side=step.side, count=step.count) for step in card.steps]
            return [Told("card_turned", say("card-turned", place=card.start, steps=steps))]
        case ev.Buzzed(seat):
            return [Told("buzzed", say("buzzed", name=names[seat]), {"seat": seat})]
        case ev.Called(seat):
            return [Told("called", say("called", name=names[seat]), {"seat": seat})]
        case ev.RoundEnded():
            penalties = [say("penalised", name=names[seat]) for seat in event.penalised]
            text = sentences(_route(state), _outcome(state, event, names), *penalties)
            return [Told("round_ended", text)]
        case _:
            return []


def _route(state: State) -> str:
    assert state.card is not None
    first, second, end = (say("place", place=leg.end) for leg in route(state.circle, state.card))
    return say("route", first=first, second=second, end=end)


def _outcome(state: State, ended: ev.RoundEnded, names: Names) -> str:
    if ended.winner is None:
        return say("put-away", ending=ended.ending)
    times = [call.ms for call in state.right_calls()]
    best = min(times)
    seconds, draw = round(best / 1000, 2), times.count(best) > 1
    return say("takes-card", name=names[ended.winner], seconds=seconds, draw=draw)
