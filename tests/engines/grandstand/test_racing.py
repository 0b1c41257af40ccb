import pytest

from engines.grandstand.components import Range
from tests.engines.grandstand.speedway import (
    BLOWS_UP,
    CONTINUES,
    CRASH,
    CRASHES,
    IN_RANGE,
    MECH,
    OUT,
    OUT_OF_RANGE,
    Grandstand,
    driver,
    event,
    season,
)
from tests.engines.kit import LoadedDice


def test_3_1_cars_roll_in_running_order():
    table = Grandstand().turn(Cat=10).tick(LoadedDice(51, 52, 53))
    assert [table.car(name).roll.points for name in ("Cat", "Ann", "Bob")] == [1, 2, 3]


def test_3_1_the_card_is_read_in_the_column_for_the_track():
    content = season([driver("Ann", kinds=["speedway", "road"])], [event(type="road")])
    assert Grandstand(content).turn(Ann=(50,)).car("Ann").roll.points == 1


def test_3_2_and_3_3_every_cars_result_is_added_to_its_total():
    assert Grandstand().turn(Ann=-5, Bob=5, Cat=2).totals == {"Bob": 7, "Cat": 3, "Ann": -2}


def test_3_4_the_order_follows_the_totals_and_a_tie_goes_to_who_went_first():
    table = Grandstand().turn(Cat=9)
    assert table.said == "Turn 1 of 10: Cat passes Ann for the lead!"
    assert table.turn(Ann=7, Bob=8).totals == {"Cat": 10, "Ann": 10, "Bob": 10}
    assert table.order == "Cat Ann Bob"


@pytest.mark.parametrize("trouble", [MECH, CRASH])
def test_4_4_1_and_4_4_4_trouble_outside_the_tracks_range_scores_nothing(trouble):
    ann = Grandstand().turn(Ann=(trouble, OUT_OF_RANGE)).car("Ann")
    assert (ann.total, ann.out) == (3, None)


def test_4_4_1_each_kind_of_trouble_has_its_own_range():
    table = Grandstand(season(events=[event(crash=Range(50, 60))]))
    table.turn(Ann=(CRASH, IN_RANGE), Bob=(CRASH, 55, OUT), Cat=(MECH, 55))
    assert [name for name in table.totals if table.car(name).out] == ["Bob"]


def test_4_4_2_the_seasons_own_trouble_chart_is_read_for_the_kind_of_trouble():
    table = Grandstand().turn(Ann=(MECH, IN_RANGE, 15), Bob=(CRASH, IN_RANGE, 15))
    assert table.car("Bob").out and not table.car("Ann").out


@pytest.mark.parametrize("trouble", [MECH, CRASH])
def test_4_4_3_a_car_that_continues_scores_nothing(trouble):
    ann = Grandstand().turn(Ann=(trouble, IN_RANGE, CONTINUES)).car("Ann")
    assert (ann.total, ann.out) == (3, None)


def test_4_4_5_one_more_roll_says_what_broke():
    table = Grandstand().turn(Bob=(MECH, IN_RANGE, OUT, 75))
    assert table.said == "Bob drops out of 2nd: brakes."


def test_4_5_the_trouble_chart_is_read_by_the_crews_rating():
    table = Grandstand(season([driver("Ann"), driver("Bob", crew="B")]))
    table.turn(Ann=(CRASH, IN_RANGE, 50), Bob=(CRASH, IN_RANGE, 50))
    assert table.said == "Bob crashes out of 2nd place!"
    assert not table.car("Ann").out


def test_4_6_retired_cars_lose_100_a_turn_down_to_their_floors():
    table = Grandstand(season(events=[event(turns=14)])).turn(Ann=CRASHES).turn(Bob=BLOWS_UP)
    assert table.totals == {"Cat": 1, "Bob": -98, "Ann": -197}
    assert table.turns(10).totals == {"Cat": 1, "Bob": -998, "Ann": -999}


def test_4_6_of_two_out_together_the_worse_placed_is_out_first():
    table = Grandstand(season(events=[event(turns=14)])).turn(Ann=CRASHES, Bob=CRASHES).turns(11)
    assert table.totals == {"Cat": 1, "Ann": -998, "Bob": -999}


@pytest.mark.parametrize(("retired_last", "order"), [(False, "Ann Bob Cat"), (True, "Ann Cat Bob")])
def test_4_6_a_late_retirement_may_beat_a_slow_runner(retired_last, order):
    table = Grandstand(retired_last=retired_last).turn(Cat=-50).turn(Cat=-50).turn(Cat=-50)
    assert table.turns(6).turn(Bob=CRASHES).order == order


def test_if_all_retire_the_last_one_out_wins():
    table = Grandstand().turn(Ann=47).turn(Ann=47).turn(Ann=47).turn(Ann=CRASHES, Bob=CRASHES)
    assert table.turn(Cat=BLOWS_UP).tick().result["champion"] == "Cat"


def test_4_7_in_the_crash_range_every_crash_goes_straight_to_the_chart():
    table = Grandstand(clumped_crashes=True).turn(IN_RANGE, Ann=(CRASH, OUT), Bob=(CRASH, OUT))
    assert table.car("Ann").out and table.car("Bob").out


def test_4_7_outside_it_nobody_crashes_but_cars_still_break():
    table = Grandstand(clumped_crashes=True).turn(OUT_OF_RANGE, Ann=(CRASH,), Bob=BLOWS_UP)
    assert table.totals == {"Ann": 3, "Cat": 1, "Bob": -98}


def two_turns_left(**gaps):
    """Ann leads, and the others are so far behind."""
    drivers = [driver(name, crew="B" if name == "Bea" else "A") for name in ("Ann", *gaps)]
    grid = (0, *(-gap for gap in gaps.values()))
    return Grandstand(season(drivers, [event(turns=3)], grid)).turn()


def test_5_1_nobody_charges_or_coasts_before_the_last_two_turns():
    assert two_turns_left(Bob=40).on("card") == ["Ann", "Bob"]


def test_5_1_1_on_the_second_last_turn_cars_30_to_50_behind_charge():
    assert two_turns_left(Bob=29, Cat=30, Dan=50, Eve=51).turn().on("charge") == ["Cat", "Dan"]


def test_5_1_2_on_the_last_turn_cars_10_to_30_behind_charge():
    table = two_turns_left(Bob=9, Cat=10, Dan=30, Eve=31).turns(2)
    assert table.on("charge") == ["Cat", "Dan"]


def test_5_1_3_and_5_1_4_a_charge_is_read_by_the_crews_rating():
    table = two_turns_left(Bob=30, Bea=30).turn(Bob=(60,), Bea=(60,))
    assert table.totals == {"Ann": 0, "Bob": -20, "Bea": -24}


def test_a_charge_is_judged_before_the_leader_rolls():
    assert two_turns_left(Bob=30).turn(Ann=-20).on("charge") == ["Bob"]


@pytest.mark.parametrize(("lead", "coasting"), [(34, []), (35, ["Ann"])])
def test_6_1_a_leader_35_ahead_coasts(lead, coasting):
    table = two_turns_left(Bob=lead).turn()
    assert table.on("coast") == coasting
    assert table.totals["Ann"] == -len(coasting)


def test_a_retired_car_is_neither_the_leader_nor_the_nearest_car():
    table = Grandstand(season(events=[event(turns=3)], grid=(200, 60, 20))).turn(Ann=CRASHES)
    assert table.order == "Ann Bob Cat"
    table.turn()
    assert (table.on("coast"), table.on("charge")) == (["Bob"], ["Cat"])


def test_7_1_and_7_2_ties_at_the_flag_go_to_the_better_place_before_the_turn():
    table = Grandstand(season("Ann Bob Cat Dan")).turn(Bob=4, Dan=2).turns(8)
    assert table.order == "Bob Ann Dan Cat"
    table.turn(Ann=3, Cat=1).tick()
    assert list(table.totals.items()) == [("Bob", 6), ("Ann", 6), ("Dan", 2), ("Cat", 2)]
    assert table.said == "Bob wins the Test 100!"
