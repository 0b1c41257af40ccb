from engines.core import replace
from engines.scarlet_thunder.events import CardsDealt
from tests.engines.kit import Case, Conformance


def reshuffled(order, turned, seat, rng):
    """Every face-down card but the seat's own changes hands."""
    hidden = [place for place in range(turned, len(order)) if order[place] != seat]
    holders = dict(
        zip(hidden, rng.sample([order[place] for place in hidden], len(hidden)), strict=True)
    )
    return tuple(holders.get(place, holder) for place, holder in enumerate(order))


def disguise(state, seat, rng):
    return replace(state, order=reshuffled(state.order, state.turned, seat, rng))


def disguise_event(state, event, seat, rng):
    if isinstance(event, CardsDealt):
        return CardsDealt(reshuffled(event.order, 0, seat, rng))
    return event


CONFORMANCE = Conformance(
    cases=[
        Case(2, games=1),
        Case(3, {"escort": False, "sudden_death": True, "boards": 5}, games=1),
        Case(4, games=1),
    ],
    disguise=disguise,
    disguise_event=disguise_event,
)
