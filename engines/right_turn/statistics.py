"""How long games last, and how fast and how well each level of bot calls."""

from statistics import mean, median

from engines.core import Frozen, Json, Level, Played
from engines.right_turn import events as ev
from engines.right_turn.components import destination
from engines.right_turn.state import CARDS_TO_WIN, State


class Measure(Frozen, frozen=True):
    rounds: int
    deck_ran_out: bool
    calls: list[tuple[Level, int, bool]]
    """The caller's level, the time, and whether the call was right."""


def measure(played: Played[State, ev.Event]) -> Measure:
    state, calls, answer = played.state, [], None
    for event in played.events:
        if isinstance(event, ev.CardTurned):
            answer = destination(state.circle, event.card)
        elif isinstance(event, ev.Called):
            calls.append((played.levels[event.seat], event.ms, event.symbol == answer))
    return Measure(state.options.cards - len(state.deck), max(state.won) < CARDS_TO_WIN, calls)


def summarise(games: list[Measure]) -> Json:
    calls = [call for game in games for call in game.calls]
    return {
        "mean_rounds": round(mean(game.rounds for game in games), 1),
        "deck_ran_out": sum(game.deck_ran_out for game in games),
        "calls": {
            level: {
                "median_seconds": round(median(ms for by, ms, _ in calls if by == level) / 1000, 1),
                "right": round(mean(right for by, _, right in calls if by == level), 3),
            }
            for level in sorted({level for level, _, _ in calls})
        },
    }
