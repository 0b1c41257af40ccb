import pytest

from engines.grandstand import GAME
from tests.engines.grandstand.speedway import BLOWS_UP, CRASHES, Grandstand, driver, event, season


def racing(turns, stops, **options):
    return Grandstand(season(events=[event(turns=turns, stops=stops)]), **options)


def owning_ann(turns, stops, **options):
    return racing(turns, stops, drivers_each=1, **options).draft("Ann")


@pytest.mark.parametrize(
    ("turns", "stops", "when"),
    [(20, 5, [3, 7, 11, 15, 18]), (9, 1, [5]), (8, 4, [3, 4, 5, 6]), (4, 0, [])],
)
def test_4_1_the_field_makes_its_stops_on_evenly_spread_turns(turns, stops, when):
    assert racing(turns, stops).stops_of("Bob") == when


def test_4_1_no_stop_is_offered_on_the_first_two_turns():
    table = owning_ann(10, 2).turn()
    assert "Ann: pit next turn" not in table.offered("crew")
    assert "Ann: pit next turn" in table.turn().offered("crew")


def test_4_2_and_4_3_a_stop_is_one_roll_on_the_crews_column():
    content = season([driver("Ann"), driver("Bob", crew="B")], [event(turns=5, stops=1)])
    table = Grandstand(content).turns(2).turn(Ann=(55,), Bob=(55,))
    assert table.totals == {"Ann": 8, "Bob": 4}
    assert table.said == "Turn 3 of 5: Ann leads by 4 points. Ann and Bob pit."


def test_an_early_stop_takes_the_place_of_the_chiefs_next():
    table = owning_ann(20, 5).turns(4).press("Ann: pit next turn")
    assert table.stops_of("Ann") == [5, 11, 15, 18]


def test_a_call_to_pit_can_be_taken_back():
    table = owning_ann(20, 5).turns(4).press("Ann: pit next turn").press("Ann: cancel the stop")
    assert table.stops_of("Ann") == [7, 11, 15, 18]


def test_only_a_car_that_owes_a_stop_may_pit():
    table = owning_ann(10, 1).turns(2).press("Ann: pit next turn").turn()
    assert table.offered("crew") == ["Leave calls to the crew chief"]


def test_with_pit_strategy_a_car_that_can_wait_no_longer_is_not_asked():
    table = owning_ann(8, 2, pit_strategy=True).turns(2)
    table.press("Stay out").turn().press("Stay out").turn()
    assert table.stops_of("Ann") == [5, 6]


def test_with_pit_strategy_each_turn_on_worn_tyres_costs_2():
    table = owning_ann(9, 2, pit_strategy=True).turns(2)
    totals = [table.press("Stay out").turn().totals["Ann"] for _ in range(3)]
    assert totals == [3, 1, -1]
    assert table.turns(4).totals["Ann"] == -1


@pytest.mark.parametrize(
    ("trouble", "house_rule", "gain"),
    [(CRASHES, True, 5), (BLOWS_UP, True, 0), (CRASHES, False, 0)],
)
def test_with_pit_strategy_a_stop_just_after_a_crash_gains_5(trouble, house_rule, gain):
    table = racing(12, 2, pit_strategy=house_rule).turn().turn(Cat=trouble).turn()
    assert table.on("pit") == ["Ann", "Bob"]
    assert table.totals["Ann"] == 3 + gain


def test_owners_call_at_the_same_time_and_in_secret():
    table = racing(10, 2, players=2, drivers_each=1, pit_strategy=True).draft("Ann", "Bob").turns(2)
    assert [ask.seat for ask in table.asks()] == [0, 1]
    before = GAME.public(table.state)
    table.press("Stay out", seat=1)
    assert GAME.public(table.state) == before and not GAME.timers(table.state)
    assert [GAME.private(table.state, seat) for seat in (0, 1)] == [None, {"calls": {1: "card"}}]
    assert table.told[-1].only == 1
    assert table.press("Pit").turn().on("pit") == ["Ann", "Cat"]
