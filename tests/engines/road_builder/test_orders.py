"""Standing orders, and the moves that a slow table makes by itself."""

from engines.road_builder import GAME
from engines.road_builder.events import Rolled
from tests.engines.road_builder.table import NAMES, Table

FORK = """
    ...............
    #O#######a#####
    .S.............
"""


def decision(table):
    return next(ask for ask in table.asks if not ask.optional)


def orders(table):
    return {ask.seat: ask.hints[0]["label"] for ask in table.asks if ask.optional}


def order(table, seat):
    ask = next(ask for ask in table.asks if ask.optional and ask.seat == seat)
    return [told.text for told in table.apply(table.move(seat, ask.id, ask.actions[0]), NAMES)]


def unasked(table):
    return GAME.slow.unasked(table.state, decision(table))


def rolled(face, **options):
    table = Table(FORK, seat=1, **options)
    table.state = GAME.evolve(table.state, Rolled(1, face))
    return table


def test_orders_are_offered_only_to_drivers_and_only_with_the_option():
    assert orders(Table(players=3)) == {}
    assert orders(Table(players=3, standing_orders=True)) == {1: "Drive for me", 2: "Drive for me"}


def test_the_die_is_rolled_unasked_but_a_choice_of_ways_waits():
    assert unasked(Table(FORK, seat=1)) == {"type": "roll"}
    assert unasked(rolled(2)) is None


def test_an_order_heads_for_the_nearest_exit_until_it_is_taken_back():
    table = rolled(2, standing_orders=True)
    key = decision(table).id
    assert "nearest exit" in order(table, 1)[0]
    assert decision(table).id == key
    assert unasked(table) == {"type": "drive", "to": (10, 0)}
    assert order(table, 1) == ["Bob takes the wheel again."]
    assert unasked(table) is None


def test_an_order_lets_the_builder_play_out_the_round_and_ends_with_it():
    table = Table(standing_orders=True, piles=["straight " * 20])
    order(table, 1)
    waited_for = set()
    while table.asks:
        ask = decision(table)
        if not (action := unasked(table)):
            waited_for.add(ask.seat)
        table.apply(table.move(ask.seat, ask.id, action or ask.actions[0]))
    assert waited_for == {0}
    table.apply(table.expire(table.timers[0].id))
    assert not any(map(table.state.is_driven_for, (0, 1)))
