"""Reaction times, on a clock that the test winds by hand. All times are in milliseconds."""

from random import Random

import pytest

from app.tables.room.reaction import Stopwatch

CARD_SENT = 100_000


def stopwatch(*round_trips):
    watch = Stopwatch()
    for number, round_trip in enumerate(round_trips):
        watch.pong(watch.ping(number * 5000), number * 5000 + round_trip)
    watch.show(["call"], CARD_SENT)
    return watch


@pytest.mark.parametrize(
    ("round_trip", "elapsed", "reported", "counted"),
    [
        pytest.param(300, 2400, 2000, 2000, id="an honest report stands"),
        pytest.param(0, 2000, 0, 1850, id="a liar next door gains 150"),
        pytest.param(200, 2200, 0, 1850, id="a liar far away gains no more"),
        pytest.param(3000, 2000, 0, 1500, id="delayed pings gain at most the cap"),
        pytest.param(300, 2400, 9000, 2400, id="no time is longer than the server measured"),
        pytest.param(300, 2400, None, 2100, id="no report: the round trip comes off"),
        pytest.param(3000, 2400, None, 1900, id="no report: up to the cap"),
        pytest.param(300, 100, None, 0, id="never below nothing"),
    ],
)
def test_the_time_that_counts(round_trip, elapsed, reported, counted):
    assert stopwatch(round_trip).time("call", reported, CARD_SENT + elapsed) == counted


def test_the_round_trip_is_the_median_of_recent_pings():
    assert stopwatch(40, 4000, 50).round_trip == 50
    assert stopwatch(*[400] * 20, *[30] * 5).round_trip == 30


def test_a_pong_counts_once_and_only_for_the_ping_that_is_out():
    watch = Stopwatch()
    number = watch.ping(0)
    watch.pong(number + 1, 5)
    watch.pong(number, 20)
    watch.pong(number, 900)
    assert watch.round_trip == 20


def test_later_states_do_not_restart_the_time():
    watch = stopwatch(0)
    watch.show(["call"], CARD_SENT + 1500)
    assert watch.time("call", 0, CARD_SENT + 2000) == 1850


def test_a_connection_that_came_late_is_not_timed_from_its_own_arrival():
    watch = Stopwatch()
    watch.show(["call"], None)
    watch.show(["call"], CARD_SENT + 1500)
    assert watch.time("call", 0, CARD_SENT + 2000) is None


def counted(rng, reaction, round_trip=0, jitter=0, drawing=0):
    def there_and_back():
        return round_trip + rng.uniform(-jitter, jitter) + rng.uniform(-jitter, jitter)

    watch = stopwatch(*(there_and_back() for _ in range(rng.randint(1, 9))))
    return watch.time("call", reaction, CARD_SENT + there_and_back() + drawing + reaction)


@pytest.mark.parametrize(
    "far", [{"round_trip": 300}, {"round_trip": 300, "jitter": 25, "drawing": 100}]
)
@pytest.mark.parametrize(
    ("faster_by", "deviation", "least", "most"), [(100, 0, 0.98, 1), (0, 20, 0.4, 0.6)]
)
def test_the_faster_thinker_wins_from_far_away(far, faster_by, deviation, least, most):
    rng = Random(0)
    wins = sum(
        counted(rng, rng.gauss(3000 - faster_by, deviation), **far)
        < counted(rng, rng.gauss(3000, deviation))
        for _ in range(1000)
    )
    assert least <= wins / 1000 <= most
