import pytest

from engines.core import Played
from engines.core.simulator import BotGame
from engines.road_builder import GAME
from engines.road_builder.events import RoundEnded
from engines.road_builder.options import Options
from tests.engines.road_builder.table import Table


def choices(table, level, field):
    turns = (table.turn(table.asks[0], level, None, str(seed)) for seed in range(8))
    return {GAME.bot.choose(turn).action[field] for turn in turns}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_driver_who_can_leave_does(level):
    picture = """
        .........
        #O#####a#*
        .S.......
    """
    table = Table(picture, seat=1).roll(3)
    assert choices(table, level, "to") == table.marked


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_driver_takes_a_tunnel_that_comes_out_by_the_exits(level):
    picture = """
        .....................
        #O#########a#@#######
        .S...................
    """
    table = Table(picture, seat=1).roll(2)
    assert choices(table, level, "to") == table.marked


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_builder_lengthens_the_road_in_front_of_the_car(level):
    picture = """
        .........
        #O######a *
        .S.......
    """
    table = Table(picture, piles=["straight curve tee curve"])
    assert choices(table, level, "at") == table.marked_cells


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_builder_springs_the_trap(level):
    picture = """
        .........
        .###O#a#.
        .#..S..#.
        .#.   .#.
        .##   ##.
        ...   ...
    """
    assert choices(Table(picture, piles=["crossroads tee curve"]), level, "tile") == {"tee"}


@pytest.mark.slow
@pytest.mark.parametrize("levels", [("easy", "random"), ("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(levels):
    games = [BotGame(GAME, Options(), None, levels, str(number)).run() for number in range(20)]
    assert sum(game.match.result["winners"] == [0] for game in games) >= 13


@pytest.mark.slow
def test_hard_beats_random_in_at_least_85_of_100():
    games = [BotGame(GAME, Options(), None, ("random", "hard"), str(n)).run() for n in range(20)]
    assert sum(game.match.result["winners"] == [1] for game in games) >= 17


@pytest.mark.slow
def test_a_good_builder_lays_at_least_six_tiles_a_round_against_a_good_driver():
    games = [BotGame(GAME, Options(), None, ("hard", "hard"), str(n)).run() for n in range(8)]
    summary = GAME.statistics.summarise([GAME.statistics.measure(game.played()) for game in games])
    assert summary["builders"]["hard"]["mean_tiles"] >= 6


def test_statistics_tell_tiles_from_points_and_credit_the_builder():
    table = Table()
    began, laid = table.setup().events[0], table.move(0, table.asks[0].id, table.asks[0].actions[0])
    events = [began, *laid.events * 5, RoundEnded("trapped", 20)]
    events += [began, *laid.events * 2, RoundEnded("escaped", 2)]
    measured = GAME.statistics.measure(Played(table.state, events, ["hard", "easy"]))
    hard, easy = GAME.statistics.summarise([measured])["builders"].values()
    assert (hard["mean_tiles"], hard["mean_points"], hard["trapped"]) == (5, 20, 1)
    assert (easy["mean_tiles"], easy["trapped"], easy["escaped"]) == (2, 0, 1)
