"""A move that may lose the President says so first."""

import pytest

from engines.scarlet_thunder.state import Stage
from tests.engines.scarlet_thunder.scene import Scene

RACE = {"ends": False, "winner": None}


@pytest.mark.parametrize(
    ("armour", "finishers", "fatal"),
    [(2, (), None), (1, (), RACE), (1, (2, 1), {"ends": True, "winner": 2})],
)
def test_ramming_or_shooting_him(armour, finishers, fatal):
    picture = ". . M . . .\n. . S0 . . ."
    setting = {"mysteron": 0, "armour": {"M": armour}, "finishers": finishers}
    ram = Scene(picture, **setting).pick("S0", 1).hint(1, 2)
    ((_, _, shot),) = Scene(picture, stage=Stage.JETCOPTER_REAR, **setting).offers("shoot")
    for hint in ram, shot:
        assert hint.get("fatal") == fatal
        assert ("ends the game" in hint["label"]) == bool(finishers)


@pytest.mark.parametrize(
    ("ahead", "armour", "sudden_death", "fatal"),
    [
        ("x", 2, False, None),
        ("x", 1, False, RACE),
        ("x", 3, True, RACE),
        ("S1", 2, False, None),
        ("S1", 1, False, RACE),
    ],
)
def test_driving_him_into_a_wreck_or_a_ram(ahead, armour, sudden_death, fatal):
    picture = f". . {ahead} . . .\n. . M . . P0"
    scene = Scene(picture, armour={"M": armour}, sudden_death=sudden_death).pick("M")
    assert scene.hint(1, 2).get("fatal") == fatal
    assert "fatal" not in scene.hint(1, 1)


def test_a_label_names_no_team_by_number():
    scene = Scene(". . P1 . . .\n. . S0 . . .")
    assert scene.offers("pick", die=1)[0][2]["label"] == "Move your armoured car with the 1"
    assert "ram the patrol car on row 2, lane 2" in scene.pick("S0", 1).hint(1, 2)["label"]
