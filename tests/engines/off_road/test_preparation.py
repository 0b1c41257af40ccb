from collections import Counter

import pytest
from pydantic import ValidationError

from engines.core import Move
from engines.off_road import GAME
from engines.off_road.options import Options
from tests.engines.kit import LoadedDice
from tests.engines.off_road.table import Table


def test_the_course_lies_face_up_until_everyone_is_ready():
    table = Table(players=3).act("ready", by=2).act("ready", by=0)
    assert len(table.view.face_up) == 36
    assert table.act("ready", by=1).view.face_up == {}


def test_one_player_saying_ready_leaves_the_others_keys_alone():
    table = Table(players=3, study_seconds=30)
    before = table.asks[2].id, GAME.timers(table.race)
    table.act("ready", by=0)
    assert (table.asks[1].id, GAME.timers(table.race)) == before


def test_the_first_player_may_reshuffle_and_then_everyone_studies_afresh():
    table = Table(study_seconds=30).act("ready", by=1)
    old, timers = table.view, GAME.timers(table.race)
    assert [(ask.seat, ask.optional) for ask in table.asks if ask.kind == "reshuffle"] == [
        (0, True)
    ]
    table.act("reshuffle")
    assert table.view.course != old.course
    assert table.view.ready == ()
    assert GAME.timers(table.race)[0].id != timers[0].id


def test_the_study_has_a_clock_only_if_asked_for():
    assert not GAME.timers(Table().race)
    table = Table(study_seconds=30)
    (timer,) = GAME.timers(table.race)
    assert (timer.seconds, timer.for_show) == (30, False)
    table.apply(GAME.expire(table.race, timer, table.dice))
    assert (table.view.face_up, table.asked) == ({}, "Red: roll_off")


def test_the_highest_roll_starts_and_play_goes_on_in_seat_order():
    table = Table(players=3).all_ready().roll(1, 2, 3)
    assert table.asked == "Yellow: roll"
    table.roll("car").act("peek", section=9).act("done")
    assert table.asked == "Red: roll"


def test_only_those_tied_for_best_roll_again():
    table = Table(players=3).all_ready().roll(2, 1, 2)
    assert table.roll(1).asked == "Yellow: roll_off"
    assert table.roll(2).asked == "Yellow: roll"


def test_the_first_to_roll_the_car_starts_at_once():
    table = Table(players=4).all_ready().roll(3, "car")
    assert (table.asked, table.cars) == ("Blue: roll", [0, 0, 0, 0])


def test_the_die_has_two_ones_two_twos_a_three_and_the_car():
    table = Table().all_ready()
    (ask,) = table.asks
    move = Move(0, ask, ask.actions[0])
    rolls = Counter(GAME.decide(table.race, move, LoadedDice(n))[0].roll for n in range(6))
    assert rolls == {1: 2, 2: 2, 3: 1, "car": 1}


@pytest.mark.parametrize(
    "options",
    [{"sections": 13}, {"course": "oval"}, {"study_seconds": 0}, {"second_chances": [-1]}],
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(ValidationError):
        Options(**options)
