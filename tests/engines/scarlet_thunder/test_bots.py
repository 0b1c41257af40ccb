from collections import Counter

import pytest

from engines.core import Turn
from engines.core.simulator import BotGame
from engines.scarlet_thunder import GAME
from engines.scarlet_thunder.options import Options
from engines.scarlet_thunder.state import Stage
from tests.engines.scarlet_thunder.scene import Scene

thinking_levels = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def choice(scene, level, seed="bot"):
    turn = Turn(level, scene.ask, scene.view, None, None, Options(), None, seed)
    return GAME.bot.choose(turn).action


def play_turn(scene, level):
    while scene.ask:
        action = choice(scene, level)
        scene.act(action["type"], **action)
    return scene


def over_the_president(picture, **options):
    stage = Stage.JETCOPTER_FRONT
    return Scene(picture, at=17, boards=4, mysteron=0, stage=stage, armour={"M": 1}, **options)


@thinking_levels
def test_a_bot_finishes_off_the_president_when_a_rival_escorts_him_and_its_car_is_ahead(level):
    scene = over_the_president(". P0 . . . .\n" + ". . . . . .\n" * 5 + ". S1 M P1 . .")
    assert choice(scene, level) == {"type": "shoot", "target": scene["M"].id}


@thinking_levels
def test_a_bot_spares_the_president_when_it_is_his_escort_and_a_rival_is_ahead(level):
    scene = over_the_president(". P1 . . . .\n" + ". . . . . .\n" * 5 + ". S0 M P0 . .")
    assert choice(scene, level) != {"type": "shoot", "target": scene["M"].id}


@thinking_levels
def test_a_bot_brings_up_its_escort_before_it_drives_the_president_home(level):
    picture = ". . M . S2 .\n" + ". . . . . .\n" * 3 + ". S0 . P0 . ."
    assert play_turn(Scene(picture, at=19, boards=4, mysteron=1), level).result["winners"] == [0]


@thinking_levels
def test_a_bot_takes_the_exit_once_the_president_is_dead(level):
    scene = Scene(". P0 M S2 . .\n. . . . . .", at=21, boards=4, armour={"M": 0})
    assert play_turn(scene, level).result["winners"] == [0]


@thinking_levels
def test_ties_between_rivals_are_broken_at_random(level):
    scene = Scene(". P1 . P2 . S0", at=9, mysteron=0, stage=Stage.JETCOPTER_REAR)
    targets = Counter(choice(scene, level, str(seed)).get("target") for seed in range(40))
    assert min(targets[scene["P1"].id], targets[scene["P2"].id]) >= 10


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_decision_has_only_one_answer(players):
    for number in range(2):
        game = BotGame(GAME, Options(), None, ["random"] * players, str(number))
        for _ in game.steps():
            assert all(ask.optional or len(ask.actions) > 1 for ask in game.match.asks)


def played(levels, count):
    games = [BotGame(GAME, Options(), None, levels, str(number)).run() for number in range(count)]
    assert all(game.match.result for game in games)
    statistics = GAME.statistics
    summary = statistics.summarise([statistics.measure(game.played()) for game in games])
    return Counter(seat for game in games for seat in game.match.result["winners"]), summary


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games_end(players):
    _, summary = played(["random"] * players, 30)
    assert sum(summary["endings"].values()) == 30


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_between_normal_bots_are_short_and_open(players):
    wins, summary = played(["normal"] * players, 60)
    assert 6 <= summary["median_rounds"] <= 12
    assert 0.4 <= summary["president_lives"] <= 0.8
    assert summary["rounds_with_no_team"] < 0.1
    assert all(wins[seat] >= 60 / players / 2 for seat in range(players))


@pytest.mark.slow
@pytest.mark.parametrize("levels", [["hard", "normal"], ["normal", "easy"]])
def test_each_level_wins_more_duels_than_the_one_below(levels):
    wins = played(levels, 25)[0][0] + played(levels[::-1], 25)[0][1]
    assert wins > 25


@pytest.mark.slow
def test_a_hard_bot_beats_three_random_ones_even_when_the_president_lives():
    wins, summary = played(["hard", "random", "random", "random"], 40)
    assert wins[0] >= 0.45 * 40
    assert summary["wins_with_president_alive"][0] > 0.4 * summary["endings"]["escorted"]
