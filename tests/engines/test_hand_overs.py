"""How often a slow table changes hands, and that the create page's estimate keeps to it."""

from itertools import pairwise
from statistics import fmean

import pytest

from engines.core.simulator import BotGame
from engines.registry import GAMES
from tests.engines.kit import options_and_content

OURS = ["off-road", "road-builder", "scarlet-thunder"]
# People remember little of a road after a day, and build about as well as `normal` and `hard`.
LIKE_PEOPLE = {
    "off-road": ["random", "easy"],
    "road-builder": ["normal", "hard"],
    "scarlet-thunder": ["normal"],
}


def slow_games(game_id, levels, players, count, **changes):
    game = GAMES[game_id]
    table = (game, *options_and_content(game_id, game.slow.options | changes))
    return [
        BotGame(*table, [levels[number % len(levels)]] * players, str(number), slow=True).run()
        for number in range(count)
    ]


def test_a_hand_over_is_each_wait_for_a_different_player():
    game = BotGame(
        GAMES["road-builder"], *options_and_content("road-builder", {}), ["easy"] * 2, ""
    )
    seats = [play.seat for play in game.steps() if play.seat is not None]
    assert game.hand_overs == 1 + sum(a != b for a, b in pairwise(seats))


def test_moves_made_unasked_save_hand_overs_and_change_nothing_else():
    table = (GAMES["road-builder"], *options_and_content("road-builder", {}), ["normal"] * 2, "")
    live, slow = BotGame(*table).run(), BotGame(*table, slow=True).run()
    assert slow.record() == live.record()
    assert slow.hand_overs < live.hand_overs


@pytest.mark.slow
@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
@pytest.mark.parametrize("game_id", OURS)
def test_the_usual_slow_game_for_two_changes_hands_40_times_or_fewer(game_id, level):
    count = 4 if game_id == "scarlet-thunder" else 12
    assert fmean(game.hand_overs for game in slow_games(game_id, [level], 2, count)) <= 40


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "players", "changes", "count"),
    [
        ("off-road", 2, {}, 30),
        ("off-road", 3, {"sections": 36}, 20),
        ("off-road", 4, {"sections": 12, "course": "by-hand"}, 20),
        ("road-builder", 2, {"rounds": 2}, 10),
        ("road-builder", 3, {}, 6),
        ("road-builder", 4, {}, 4),
        ("road-builder", 4, {"mode": "teams"}, 24),
        ("scarlet-thunder", 2, {}, 24),
        ("scarlet-thunder", 3, {"boards": 9}, 10),
        ("scarlet-thunder", 4, {}, 4),
    ],
)
def test_the_estimate_is_within_a_quarter_of_the_measure(game_id, players, changes, count):
    games = slow_games(game_id, LIKE_PEOPLE[game_id], players, count, **changes)
    estimate = GAMES[game_id].slow.turns(games[0].match.options, players)
    assert estimate == pytest.approx(fmean(game.hand_overs for game in games), rel=0.25)


def test_off_road_never_takes_away_a_sight_unasked():
    (game,) = slow_games("off-road", ["easy"], 2, 1)
    again = BotGame(game.match.game, game.match.options, None, ["easy"] * 2, "0", slow=True)
    unasked = again.match.game.slow.unasked
    kinds = {
        ask.kind: bool(unasked(again.match.state, ask))
        for _ in again.steps()
        for ask in again.match.asks
    }
    assert kinds.keys() >= {"study", "look", "peek", "guess"}
    assert {kind for kind in kinds if kinds[kind]} == {"roll_off", "roll"}
