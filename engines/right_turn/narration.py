"""A sentence for each event that is worth one."""

from engines.core import Names, Told
from engines.right_turn import events as ev
from engines.right_turn.components import route, spoken
from engines.right_turn.state import State

_NO_WINNER: dict[ev.Ending, str] = {
    "all_wrong": "Nobody is right, so the card is put away.",
    "time_up": "Time is up, so the card is put away.",
    "paused": "The pause puts the card away.",
}


def tell(state: State, event: ev.Event, names: Names) -> list[Told]:
    match event:
        case ev.CircleLaid(circle):
            places = ", ".join(spoken(symbol) for symbol in circle)
            return [Told("circle_laid", f"The officers stand in a circle. Clockwise: {places}.")]
        case ev.CountdownBegan():
            return [Told("countdown_began", "Here comes a card.")]
        case ev.CountdownStopped():
            return [Told("countdown_stopped", "The card waits until everyone is ready again.")]
        case ev.CardTurned(card):
            steps = ", ".join(f"{step.side} {step.count}" for step in card.steps)
            return [Told("card_turned", f"From the {spoken(card.start)}: {steps}.")]
        case ev.Buzzed(seat):
            return [Told("buzzed", f"{names[seat]} buzzes.", {"seat": seat})]
        case ev.Called(seat):
            return [Told("called", f"{names[seat]} has called.", {"seat": seat})]
        case ev.RoundEnded():
            return [Told("round_ended", " ".join(_verdict(state, event, names)))]
        case _:
            return []


def _verdict(state: State, ended: ev.RoundEnded, names: Names) -> list[str]:
    assert state.card is not None
    *stops, end = (spoken(leg.end) for leg in route(state.circle, state.card))
    sentences = [f"The route goes by the {' and the '.join(stops)} to the {end}."]
    if ended.winner is None:
        sentences.append(_NO_WINNER[ended.ending])
    else:
        times = [call.ms for call in state.right_calls()]
        draw = ", after a draw" if times.count(min(times)) > 1 else ""
        seconds = min(times) / 1000
        sentences.append(f"{names[ended.winner]} takes the card in {seconds:.2f} seconds{draw}.")
    sentences += [f"{names[seat]} was wrong and gives up a card." for seat in ended.penalised]
    return sentences
