import cmath
from collections import Counter
from itertools import permutations

from engines.right_turn.components import DECK, SYMBOLS, read_card, route
from tests.engines.right_turn.sitting import RULEBOOK_CIRCLE

EXAMPLE = read_card("house", "L3 R1 L4")


def test_the_rulebooks_example():
    stops = [leg.end for leg in route(RULEBOOK_CIRCLE, EXAMPLE)]
    assert stops == ["streetlight", "tree", "bicycle"]


def test_both_decks_hold_the_example_and_spread_their_starts_evenly():
    assert len(set(DECK)) == len(DECK) == 43
    assert EXAMPLE in DECK[:21]
    assert sorted(Counter(card.start for card in DECK).values()) == [6, 6, 6, 6, 6, 6, 7]
    assert list(Counter(card.start for card in DECK[:21]).values()) == [3] * 7


def test_every_card_has_three_steps_of_one_to_four():
    assert {len(card.steps) for card in DECK} == {3}
    assert {step.count for card in DECK for step in card.steps} == {1, 2, 3, 4}


def cross(a, b):
    return tuple(a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3))


SPOTS = [1j * cmath.exp(-2j * cmath.pi * place / 7) for place in range(7)]
"""Where the cards lie, seen from above: x to the right, y away from us, z off the table."""


def next_to_hand(place, symbol, side):
    """Lays the officer down, feet to the centre, and finds the card nearest to that hand."""
    spot = SPOTS[place]
    head = (spot.real, spot.imag, 0)
    nose = (0, 0, -1 if symbol in ("house", "tree", "ambulance") else 1)
    x, y, _ = cross(nose, head) if side == "right" else cross(head, nose)
    hand = spot + complex(x, y) / 2
    return min(set(range(7)) - {place}, key=lambda other: abs(SPOTS[other] - hand))


def test_every_card_on_every_circle_agrees_with_geometry():
    hops = {
        (place, symbol, side): next_to_hand(place, symbol, side) - place
        for place in range(7)
        for symbol in SYMBOLS
        for side in ("left", "right")
    }
    for number, others in enumerate(permutations(SYMBOLS[1:])):
        cut = number % 7
        circle = (*others[cut:], SYMBOLS[0], *others[:cut])
        for card in DECK:
            place, stops = circle.index(card.start), []
            for step in card.steps:
                place = (place + hops[place, circle[place], step.side] * step.count) % 7
                stops.append(circle[place])
            assert [leg.end for leg in route(circle, card)] == stops
