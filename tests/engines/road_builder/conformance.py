from engines.core import replace
from tests.engines.kit import Case, Conformance


def reshuffled(piles, face_up, rng):
    """The face-down tiles change places, between partners' stacks too."""
    hidden = [kind for pile in piles for kind in pile[face_up:]]
    rng.shuffle(hidden)
    return tuple(pile[:face_up] + tuple(hidden.pop() for _ in pile[face_up:]) for pile in piles)


def disguise(state, seat, rng):
    return replace(state, piles=reshuffled(state.piles, state.hand_size, rng))


def disguise_event(state, event, seat, rng):
    if hasattr(event, "piles"):
        return replace(event, piles=reshuffled(event.piles, state.hand_size, rng))
    return event


CONFORMANCE = Conformance(
    cases=[
        Case(2, {"rounds": 1}),
        Case(2, {"grass_may_touch": True}, games=2),
        Case(3, games=1),
        Case(3, {"rounds": 1, "standing_orders": True}, games=2),
        Case(4, {"mode": "one-against-all", "rounds": 1}, games=2),
        Case(4, {"mode": "teams"}, games=2),
    ],
    disguise=disguise,
    disguise_event=disguise_event,
)
