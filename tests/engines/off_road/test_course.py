import re
from collections import Counter
from random import Random

import pytest

from engines.core import LEVELS
from engines.core.simulator import BotGame
from engines.off_road import GAME
from engines.off_road.options import Options
from tests.engines.off_road.table import Table

every_length = pytest.mark.parametrize("sections", [12, 24, 36])


def cells_of(course):
    """The start, the sections and the finish, walked without the engine's help."""
    cell, way = complex(*course.start), -1j * 1j**course.heading
    cells = [cell, cell + way]
    for bend in course.bends:
        way *= {"L": -1j, "S": 1, "R": 1j}[bend]
        cells.append(cells[-1] + way)
    return cells


def assert_sound(view):
    course, cells = view.course, cells_of(view.course)
    assert len(set(cells)) == view.sections + 2
    assert all(0 <= cell.real < course.columns and 0 <= cell.imag < course.rows for cell in cells)
    straights, curves = {36: (10, 8), 24: (7, 5), 12: (3, 3)}[view.sections]
    shapes = ("straight" if bend == "S" else "curve" for bend in course.bends)
    assert Counter(zip(shapes, view.face_up.values(), strict=True)) == {
        ("straight", "dirt"): straights,
        ("straight", "asphalt"): straights,
        ("curve", "dirt"): curves,
        ("curve", "asphalt"): curves - 2,
        ("curve", "oil"): 1,
        ("curve", "wreck"): 1,
    }


@every_length
def test_a_random_course_uses_the_whole_box_never_crosses_itself_and_fits_a_phone(sections):
    views = [Table(seed=bytes([seed]), sections=sections).view for seed in range(60)]
    for view in views:
        assert_sound(view)
        assert view.course.columns <= 6 and view.course.rows <= 7
    assert len({view.course for view in views}) >= 45


def test_the_generator_favours_hairpins():
    bends = "".join(Table(seed=bytes([seed])).view.course.bends for seed in range(60))
    assert len(re.findall("LL|RR", bends)) > 2 * len(re.findall("LR|RL", bends))


def by_hand(sections=12):
    return Table(course="by-hand", sections=sections)


def offered(table, kind):
    return [action for action in table.asks[0].actions if action["type"] == kind]


def test_players_take_turns_to_lay_and_may_take_a_section_back():
    table = by_hand().act("lay", way="right", face="oil")
    assert (table.asked, table.view.face_up) == ("Blue: lay", {1: "oil"})
    assert "oil" not in {action["face"] for action in offered(table, "lay")}
    table.act("take_back")
    assert (table.asked, table.view.course.bends) == ("Blue: lay", "")
    assert "oil" in {action["face"] for action in offered(table, "lay")}
    assert not offered(table, "take_back")


def test_the_road_cannot_leave_the_mat_or_run_into_itself():
    table = by_hand()
    assert {action["way"] for action in offered(table, "lay")} == {"straight", "right"}
    table.act("lay", way="right", face="dirt").act("lay", way="right", face="dirt")
    assert {action["way"] for action in offered(table, "lay")} == {"left"}


def test_the_generator_finishes_from_what_is_laid():
    table = by_hand(36).act("lay", way="straight", face="dirt").act("lay", way="right", face="oil")
    view = table.act("finish_course").view
    assert view.course.bends.startswith("SR")
    assert (view.phase, view.face_up[1], view.face_up[2]) == ("study", "dirt", "oil")
    assert "reshuffle" not in {ask.kind for ask in table.asks}
    assert_sound(view)


@every_length
def test_careless_laying_ends_in_a_sound_course_or_a_dead_end_with_two_ways_out(sections):
    dead_ends = 0
    for seed in range(8):
        table, rng = by_hand(sections), Random(seed)
        while table.view.phase == "lay" and (lays := offered(table, "lay")):
            lay = rng.choice(lays)
            table.act("lay", way=lay["way"], face=lay["face"])
        if table.view.phase == "lay":
            dead_ends += 1
            assert offered(table.act("take_back"), "lay")
            table.act("finish_course")
        assert_sound(table.view)
    assert dead_ends


@every_length
def test_bots_lay_a_whole_course_section_by_section(sections):
    bots = BotGame(GAME, Options(course="by-hand", sections=sections), None, LEVELS, "laying")
    for _ in bots.steps():
        if bots.match.state.phase != "lay":
            break
    assert bots.plays[-1].action["type"] == "lay"
    assert len(bots.plays) < 3 * sections
    assert_sound(GAME.public(bots.match.state))
