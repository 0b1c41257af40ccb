import pytest

from tests.engines.right_turn.sitting import Sitting


def test_a_call_after_a_buzz_is_timed_from_the_card_with_one_handicap():
    game = Sitting(handicap=[3]).turn_card().buzz(0, 2000)
    assert game.view.buzzing == [0]
    assert game.right(0, 700).run_out("close").view.outcome.calls[0].ms == 5700


def test_a_seat_buzzes_once_for_a_card():
    ask, _ = Sitting().turn_card().buzz(0, 2000).match.asks
    assert {"type": "buzz"} not in ask.actions


@pytest.mark.parametrize("clock", ["close", "round"])
def test_the_round_waits_for_whoever_is_buzzing_and_for_nobody_else(clock):
    game = Sitting(won=(0, 0, 0), handicap=[3]).turn_card().right(0, 2000).buzz(1, 4000)
    assert (game.run_out(clock).view.phase, game.asked) == ("calling", [1])
    assert game.right(1, 900).view.won == (0, 1, 0)


def test_a_buzz_that_is_never_answered_is_a_wrong_call():
    game = Sitting(won=(2, 2)).turn_card().buzz(0, 1000).run_out("buzz")
    assert (game.asked, game.view.buzzing) == ([1], [])
    outcome = game.right(1, 9000).view.outcome
    assert (outcome.calls[0].symbol, outcome.calls[0].ms, game.view.won) == (None, 2500, (1, 3))


def test_a_pause_forgets_a_buzz():
    game = Sitting().turn_card().buzz(0, 1000).run_out("round").pause().turn_card()
    assert (game.asked, game.view.buzzing) == ([0, 1], [])
