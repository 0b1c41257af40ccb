"""The officers, the direction cards, and where a card leads."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from engines.core import Frozen

Symbol: TypeAlias = Literal[
    "house", "tree", "ambulance", "streetlight", "bicycle", "traffic_light", "stop_sign"
]
Side: TypeAlias = Literal["left", "right"]
Circle: TypeAlias = Sequence[Symbol]
"""The officers' destinations, clockwise from the top."""

SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
SEEN_FROM_THE_BACK: frozenset[Symbol] = frozenset({"house", "tree", "ambulance"})


class Step(Frozen, frozen=True):
    side: Side
    count: int


class Card(Frozen, frozen=True):
    start: Symbol
    steps: tuple[Step, ...]


class Leg(Frozen, frozen=True):
    """One step, as it is walked on a circle."""

    start: Symbol
    clockwise: bool
    end: Symbol


def walk(circle: Circle, start: Symbol, step: Step) -> Leg:
    """Left and right are those of the officer on whom the step starts."""
    clockwise = (step.side == "right") == (start in SEEN_FROM_THE_BACK)
    place = circle.index(start) + (step.count if clockwise else -step.count)
    return Leg(start, clockwise, circle[place % len(circle)])


def route(circle: Circle, card: Card) -> list[Leg]:
    legs, here = [], card.start
    for step in card.steps:
        legs.append(walk(circle, here, step))
        here = legs[-1].end
    return legs


def destination(circle: Circle, card: Card) -> Symbol:
    return route(circle, card)[-1].end


def read_card(start: Symbol, steps: str) -> Card:
    """From shorthand such as "L3 R1 L4"."""
    return Card(
        start,
        tuple(
            Step("left" if side == "L" else "right", int(n)) for side, n in map(list, steps.split())
        ),
    )


# Seven cards start from the house, and six from each of the others.
_ROUTES: dict[Symbol, str] = {
    "house": "L3 R1 L4, R4 R3 L1, R4 L1 L4, R4 L1 L1, R2 R3 L1, L1 R2 L4, R3 R2 L4",
    "tree": "R3 L3 L1, L3 L2 L2, L3 R4 R2, L4 L2 R4, L1 L3 L2, R4 R4 L3",
    "ambulance": "R3 R3 R2, L3 L1 R4, R1 R4 L1, R1 L2 R2, L4 L3 L4, R2 R4 L4",
    "streetlight": "L2 R1 R1, R2 R2 R3, L2 R1 L4, L3 R1 L3, R2 L1 L4, R1 R1 L3",
    "bicycle": "R2 L3 R3, R2 L1 R2, R3 L2 R1, R3 L2 R2, L1 R4 R3, L4 R3 L4",
    "traffic_light": "L3 L4 R2, L4 R1 R1, R1 L2 R3, L2 L2 R4, L2 L1 L3, L1 R3 R3",
    "stop_sign": "R1 R2 R4, L4 R4 L4, L2 R1 R3, R1 L2 L3, R4 L3 L1, R2 L2 R4",
}

DECK: tuple[Card, ...] = tuple(
    read_card(start, routes.split(", ")[column])
    for column in range(7)
    for start, routes in _ROUTES.items()
    if column <= routes.count(",")
)
"""The starting symbols take turns, so the first 21 cards are evenly spread too."""
