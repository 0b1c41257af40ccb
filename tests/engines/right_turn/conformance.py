from engines.core import replace
from engines.right_turn.components import SYMBOLS
from engines.right_turn.events import Called
from tests.engines.kit import Case, Conformance


def another_call(call, rng):
    return Called(call.seat, rng.choice([*SYMBOLS, None]), rng.randrange(9000))


def disguise(table, seat, rng):
    """Nobody may know what was called or how fast, nor anything of the cards to come."""
    table = replace(table, deck=tuple(rng.sample(table.deck, len(table.deck))))
    if table.phase != "calling":
        return table
    return replace(table, calls=tuple(another_call(call, rng) for call in table.calls))


def disguise_event(table, event, seat, rng):
    return another_call(event, rng) if isinstance(event, Called) else event


CONFORMANCE = Conformance(
    cases=[
        Case(2, games=2),
        Case(3, {"cards": 21, "handicap": [3, 0, 0.5]}, games=2),
        *(Case(players, {"cards": 21}, games=1) for players in range(4, 9)),
    ],
    disguise=disguise,
    disguise_event=disguise_event,
)
