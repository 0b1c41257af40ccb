from engines.core import replace
from engines.scarlet_thunder import GAME
from engines.scarlet_thunder.state import Ending
from tests.engines.scarlet_thunder.scene import Scene

CHASE = """
    . S2 .  .  . .
    . .  .  .  . .
    . .  .  .  . .
    . .  .  .  . .
    . P1 M  .  . .
    . S0 .  .  . .
"""


def best_first(state):
    merits = GAME.merits(state)
    assert len(set(merits)) == len(merits)
    return sorted(range(state.players), key=merits.__getitem__, reverse=True)


def test_under_the_escort_rule_armour_near_the_president_counts():
    assert best_first(Scene(CHASE).state) == [0, 1, 2]


def test_once_he_is_home_it_is_the_armour_that_he_set_off_with():
    home = replace(Scene(CHASE).state, ending=Ending.ESCORTED, parting_guards=(2, 5, 3))
    assert best_first(home) == [1, 2, 0]


def test_in_a_race_the_first_over_the_line_lead_and_then_the_furthest():
    assert best_first(Scene(CHASE, escort=False).state) == [2, 1, 0]
    assert best_first(Scene(CHASE, armour={"M": 0}, finishers=(0, 1)).state) == [0, 1, 2]


def test_teams_with_no_vehicle_left_come_last_together():
    first, *others = GAME.merits(Scene(CHASE, armour={"M": 0, "P1": 0, "S2": 0}).state)
    assert first > others[0] == others[1]
