import pytest

from engines.core import CannotStart
from engines.grandstand.components import look_up
from engines.grandstand.season.generator import SHIPPED
from tests.engines.grandstand.speedway import Grandstand, driver, event, season
from tests.engines.kit import LoadedDice


def qualified(content, *rolls, **options):
    dice = LoadedDice(*rolls)
    table = Grandstand(content, dice=dice, **options)
    assert not dice.values
    return table


@pytest.mark.parametrize(
    ("kind", "laps", "miles", "turns"),
    [
        ("superspeedway", 200, 500, 20),
        ("superspeedway", 160, 400, 16),
        ("speedway", 267, 400, 27),
        ("short", 500, 266.5, 18),
        ("road", 90, 220, 15),
    ],
)
def test_1_1_turns_follow_from_the_laps_or_the_mileage(kind, laps, miles, turns):
    assert event(type=kind, laps=laps, miles=miles).turn_count == turns


def test_1_1_a_stated_number_of_turns_is_run():
    table = Grandstand(season(events=[event(turns=3)])).turns(3).tick()
    assert table.result


def test_1_2_a_driver_needs_a_column_for_the_track():
    drivers = [driver("Ann"), driver("Bob", kinds=["short", "road"]), driver("Cat")]
    assert Grandstand(season(drivers)).order == "Ann Cat"


def test_1_2_the_entry_list_and_the_events_own_both_count():
    content = season("Ann Bob Cat Dan", [event(entries=("Ann", "Bob", "Cat"))])
    assert Grandstand(content, entries=["Bob", "Cat", "Dan"]).order == "Bob Cat"


def test_2_1_two_rolls_on_the_drivers_column_are_added():
    table = qualified(season([driver("Ann"), driver("Bob", rating="B")]), 10, 20, 40, 50)
    assert [attempt.total for attempt in table.state.race.attempts] == [30, 92]


def test_2_2_the_rulebooks_example_holds_in_the_modern_season():
    column = SHIPPED["modern"]().charts.qualifying["C"]
    assert (look_up(column, 97), look_up(column, 3)) == (19, 3)


def test_2_3_the_lowest_total_takes_the_pole():
    table = qualified(season(), 50, 50, 1, 2, 30, 30)
    assert table.order == "Bob Cat Ann"
    assert table.said == "Bob takes the pole for the Test 100."


def test_2_3_1_a_tie_goes_to_the_better_rating():
    assert qualified(season([driver("Ann", rating="B"), driver("Bob")]), 4, 4, 5, 5).order == (
        "Bob Ann"
    )


def test_2_3_2_those_still_tied_roll_until_they_are_not():
    table = qualified(season(), *[5] * 6, 40, 90, 40, 7, 6)
    assert table.order == "Cat Ann Bob"
    assert table.state.race.attempts[0].rolls == (5, 5, 40, 6)


@pytest.mark.parametrize(("way", "grid"), [("faster", "Ann Cat"), ("both", "Ann Bob")])
def test_2_3_3_two_drivers_qualify_one_car(way, grid):
    drivers = [driver("Ann", number="14"), driver("Bob", number="14"), driver("Cat")]
    assert Grandstand(season(drivers, [event(field=2)]), shared_car=way).order == grid


def test_2_4_the_start_grid_chart_gives_the_first_totals():
    table = Grandstand(season("Ann Bob Cat Dan", grid=(20, 15, 11)))
    assert table.totals == {"Ann": 20, "Bob": 15, "Cat": 11, "Dan": 11}


def test_the_field_is_cut_to_the_events_size():
    attempts = Grandstand(season(events=[event(field=2)])).state.race.attempts
    assert [attempt.verdict for attempt in attempts] == ["starts", "starts", "too_slow"]


@pytest.mark.parametrize(
    ("changes", "options", "cause"),
    [
        ({"stops": 7}, {}, "needs 7 pit stops, but has only 6 turns"),
        ({"type": "road"}, {}, "Nobody on the entry list has a card for Test 100"),
        ({"type": "road"}, {"first_event": 0}, "Nobody on the entry list"),
        ({}, {"entries": ["Zed"]}, "names Zed, who is not in this season"),
        ({}, {"first_event": 2}, "ends with event 1"),
        ({}, {"drivers_each": 4}, "want 4 drivers, but only 3 can start"),
    ],
)
def test_a_race_that_cannot_be_run_is_refused(changes, options, cause):
    with pytest.raises(CannotStart, match=cause):
        Grandstand(season(events=[event(**changes)]), **options)


def test_the_dice_choose_only_among_tracks_that_can_be_run():
    content = season(events=[event(name="Open"), event(type="road")])
    assert Grandstand(content, first_event=0).state.race.event.name == "Open"
