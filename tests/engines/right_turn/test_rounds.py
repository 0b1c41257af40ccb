import msgspec
import pytest
from pydantic import ValidationError

from engines.core import replace
from engines.right_turn import GAME
from engines.right_turn.components import DECK
from engines.right_turn.events import CircleLaid
from engines.right_turn.options import Options
from tests.engines.right_turn.sitting import RULEBOOK_CIRCLE, Sitting


def test_the_countdown_starts_when_everyone_is_ready_and_the_card_comes_after_it():
    game = Sitting()
    assert not game.clocks
    assert game.ready(0).view.phase == "ready"
    assert (game.ready(1).view.phase, game.view.card) == ("countdown", None)
    assert game.run_out("countdown").view.card
    assert (game.asked, game.view.deck) == ([0, 1], 42)


def test_an_example_from_outside_the_deck_is_shown_until_the_first_countdown():
    game = Sitting()
    assert game.view.example.card not in DECK
    assert [leg.end for leg in game.view.example.route] == ["traffic_light", "bicycle", "ambulance"]
    assert game.ready(0, 1).view.example is None


def test_a_straggler_has_ten_seconds_from_the_first_who_is_ready_and_may_still_call():
    game = Sitting(won=(0, 0, 0)).ready(0)
    wait = game.clocks["wait"]
    assert (wait.seconds, wait.for_show, wait.rests) == (10, False, True)
    assert game.ready(1).clocks["wait"] == wait
    assert game.run_out("wait").run_out("countdown").asked == [0, 1, 2]


def test_the_lowest_time_wins_whichever_call_arrives_first():
    game = Sitting().turn_card().right(0, 2100).right(1, 2000)
    assert game.view.won == (0, 1)
    assert [(call.seat, call.ms) for call in game.view.outcome.calls] == [(1, 2000), (0, 2100)]
    assert game.told[-1].text.endswith("Ben takes the card in 2.00 seconds.")


def test_the_round_closes_600_ms_after_the_best_right_call():
    game = Sitting(won=(0, 0, 0, 0)).turn_card()
    assert "close" not in game.wrong(0, 500).clocks
    assert game.right(1, 2400).clocks["close"].seconds == 3.0
    close = game.right(2, 2000).clocks["close"]
    assert (close.seconds, close.since) == (2.6, game.clocks["round"].id)
    assert game.run_out("close").view.outcome.winner == 2


def test_a_right_call_and_a_wrong_one_look_the_same_until_the_round_ends():
    def sent(game):
        shown = [timer for timer in game.match.timers if timer.shown_as]
        return msgspec.json.encode([game.view, game.match.asks, game.told, shown])

    assert sent(Sitting().turn_card().right(0, 900)) == sent(Sitting().turn_card().wrong(0, 4000))


def test_an_exact_tie_is_settled_by_a_draw_and_not_by_arrival():
    def winner(key, first, second):
        game = Sitting(key=bytes([key])).turn_card().right(first, 1500).right(second, 1500)
        assert "after a draw" in game.told[-1].text
        return game.view.outcome.winner

    winners = [winner(key, 0, 1) for key in range(12)]
    assert set(winners) == {0, 1}
    assert winners == [winner(key, 1, 0) for key in range(12)]


def test_only_wrong_callers_who_were_faster_than_the_winner_give_up_a_card():
    game = Sitting(won=(2, 2, 2, 0, 2)).turn_card()
    game.wrong(0, 1000).wrong(1, 2000).wrong(2, 2001).wrong(3, 900).right(4, 2000)
    assert game.view.won == (1, 2, 2, 0, 3)
    assert game.view.outcome.penalised == (0,)


def test_when_everyone_is_wrong_everyone_pays_and_a_miss_is_wrong():
    game = Sitting(won=(1, 3)).turn_card().wrong(0, 1000).act(1, {"type": "miss"}, 5000)
    assert (game.view.outcome.ending, game.view.won) == ("all_wrong", (0, 2))


def test_when_time_is_up_only_those_who_called_pay():
    game = Sitting(won=(1, 1), round_seconds=12).turn_card().wrong(0, 1000)
    assert (game.clocks["round"].seconds, game.clocks["round"].for_show) == (12, False)
    assert (game.run_out("round").view.outcome.ending, game.view.won) == ("time_up", (0, 1))


def test_a_right_call_in_the_last_moment_still_takes_the_card():
    assert Sitting().turn_card().right(1, 29_900).run_out("round").view.won == (0, 1)


def test_a_handicap_gives_the_child_those_seconds_longer():
    game = Sitting(handicap=[3]).turn_card().right(0, 2000)
    assert game.clocks["close"].seconds == 5.6
    assert game.right(1, 4000).view.won == (0, 1)


@pytest.mark.parametrize("handicap", [[-1], [31], [float("nan")], ["soon"], [0] * 9])
def test_a_senseless_handicap_is_refused(handicap):
    with pytest.raises(ValidationError, match="handicap"):
        Options(handicap=handicap)


def test_the_route_is_traced_to_its_end_even_if_everyone_is_ready():
    game = Sitting().turn_card().right(0, 1000).right(1, 2000).ready(0, 1)
    assert (game.view.phase, len(game.view.outcome.route)) == ("tracing", 3)
    assert (game.run_out("trace").view.phase, game.view.outcome) == ("countdown", None)


def test_the_route_stays_on_show_until_people_are_ready():
    game = Sitting().turn_card().right(0, 1000).right(1, 2000).run_out("trace")
    assert (game.view.phase, game.view.outcome.winner, game.asked) == ("ready", 0, [0, 1])


def test_a_pause_discards_the_open_card_and_costs_nobody_anything():
    game = Sitting(won=(1, 1, 1)).turn_card().wrong(0, 900).right(1, 1000).pause()
    assert (game.view.outcome.ending, game.view.won, game.view.deck) == ("paused", (1, 1, 1), 42)


def test_a_pause_in_the_countdown_asks_again_who_is_ready():
    game = Sitting().ready(0, 1).pause()
    assert (game.view.phase, game.asked, game.view.deck) == ("ready", [0, 1], 43)


def test_the_sixth_card_wins_once_its_route_has_been_traced():
    game = Sitting(won=(5, 5)).turn_card().right(1, 1000).run_out("close")
    assert (game.match.result, game.asked) == (None, [])
    result = game.run_out("trace").match.result
    assert result == {"winners": [1], "cards": [5, 6], "places": [2, 1]}


def test_when_the_deck_runs_out_the_most_cards_wins_and_a_tie_is_shared():
    game = Sitting(won=(3, 2, 1))
    game.match.state = replace(game.match.state, deck=game.match.state.deck[:1])
    game.turn_card().right(1, 1000).run_out("close").run_out("trace")
    assert game.match.result["winners"] == [0, 1]


@pytest.mark.parametrize("cards", [21, 43])
def test_every_card_comes_once(cards):
    game, seen = Sitting(cards=cards), []
    while not game.match.result:
        seen.append(game.turn_card().view.card)
        game.run_out("round").run_out("trace")
    assert len(seen) == len(set(seen)) == cards


@pytest.mark.parametrize(("first_rules", "winners"), [(False, []), (True, [0, 1])])
def test_with_no_cards_nobody_wins_but_a_stored_game_keeps_its_result(first_rules, winners):
    game = Sitting(cards=21)
    if first_rules:
        game.match.state = GAME.evolve(game.match.state, CircleLaid(RULEBOOK_CIRCLE))
    assert GAME.leaders(game.match.state) == winners
    while not game.match.result:
        game.turn_card().run_out("round").run_out("trace")
    assert game.match.result == {"winners": winners, "cards": [0, 0], "places": [1, 1]}


def test_places_follow_the_cards_held():
    match = Sitting(won=(1, 4, 0, 1)).match
    match.apply(match.end(scored=True))
    assert match.result["places"] == [2, 1, 4, 2]
