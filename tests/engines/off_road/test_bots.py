from itertools import pairwise

import pytest

from engines.core import LEVELS, Told, Turn
from engines.core.simulator import BotGame
from engines.off_road import GAME
from engines.off_road.bot import recall
from engines.off_road.options import Options
from tests.engines.off_road.table import Table, race_on


def turn_of(table, level, seed="", seat=0, told=None):
    memory = None
    for item in table.told if told is None else told:
        if item.only in (None, seat):
            memory = GAME.bot.observe(memory, item, seat)
    return Turn(level, table.asks[0], table.view, None, memory, table.race.options, None, seed)


def times_recalled(table, level, section, **more):
    return sum(bool(recall(turn_of(table, level, str(n), **more), section)) for n in range(200))


def test_what_a_bot_recalls_is_true_and_better_levels_recall_more():
    table, counts = Table().all_ready(), []
    for level in LEVELS:
        turn = turn_of(table, level)
        recalled = {n: face for n in range(1, 37) if (face := recall(turn, n))}
        assert recalled.items() <= GAME.revealed(table.race).face_up.items()
        counts.append(len(recalled))
    assert counts[0] == 0 and counts == sorted(set(counts))


def test_memory_fades_and_a_second_look_refreshes_it():
    race = race_on("", cars=[0, 13])
    fresh = times_recalled(race, "normal", 1)
    for _ in range(10):
        race.roll(1).guess("dirt")
    faded = times_recalled(race, "normal", 14)
    assert faded < fresh - 20
    race.roll(1).guess("asphalt").roll(1).guess("asphalt")
    assert times_recalled(race, "normal", 14) > faded + 20


def test_a_bot_learns_from_its_own_peek_and_not_from_anothers():
    race = race_on("")
    race.told.clear()
    race.roll("car").act("peek", section=9)
    assert times_recalled(race, "hard", 9, seat=0) > 180
    assert times_recalled(race, "hard", 9, seat=1) == 0


def test_a_stand_in_that_has_seen_nothing_peeks_just_ahead():
    race = race_on("").roll("car")
    assert GAME.bot.choose(turn_of(race, "hard", told=[])).action == {"type": "peek", "section": 3}


@pytest.mark.parametrize(
    ("roll", "other_car", "says"), [(1, 0, "dirt"), (2, 0, "asphalt"), (1, 9, "asphalt")]
)
def test_a_hard_bot_in_the_lead_stops_short_of_a_wreck_that_it_remembers(roll, other_car, says):
    race = race_on("dirt dirt dirt dirt wreck", cars=[4, other_car]).roll(roll)
    seen = [Told("guessed_wrong", "", {"section": 5, "face": "wreck"})]
    assert GAME.bot.choose(turn_of(race, "hard", told=seen)).action["surface"] == says


def wins_of(stronger, weaker, games):
    results = (
        BotGame(GAME, Options(), None, [stronger, weaker], str(number)).run().match.result
        for number in range(games)
    )
    return sum(result["winners"] == [0] for result in results)


@pytest.mark.slow
def test_hard_beats_random_in_at_least_85_games_of_100():
    assert wins_of("hard", "random", 200) >= 170


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    assert wins_of(stronger, weaker, 200) >= 120
