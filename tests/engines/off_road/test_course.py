import re
from collections import Counter
from random import Random

import pytest

from engines.core import LEVELS, Turn, replace
from engines.core.simulator import BotGame
from engines.off_road import GAME
from engines.off_road.components import shape_of
from engines.off_road.course import empty_mat
from engines.off_road.events import SectionLaid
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


def lay_at_random(table, rng, count):
    for _ in range(count):
        lay = rng.choice(offered(table, "lay"))
        table.act("lay", way=lay["way"], face=lay["face"])
    return table


@every_length
def test_whatever_is_laid_the_course_can_be_closed(sections):
    for seed in range(20):
        assert_sound(lay_at_random(by_hand(sections), Random(seed), sections).view)


@every_length
def test_finishing_keeps_every_section_that_was_laid(sections):
    for seed in range(20):
        rng = Random(seed)
        table = lay_at_random(by_hand(sections), rng, rng.randrange(sections))
        before, after = table.view, table.act("finish_course").view
        assert after.course.bends.startswith(before.course.bends)
        assert before.face_up.items() <= after.face_up.items()
        assert_sound(after)


def test_every_short_course_that_fits_the_mat_can_be_laid():
    mat = empty_mat(12)

    def fits(bends):
        cells = cells_of(replace(mat, bends=bends))
        return len(set(cells)) == len(cells) and all(
            0 <= cell.real < mat.columns and 0 <= cell.imag < mat.rows for cell in cells
        )

    roads = [""]
    for _ in range(12):
        roads = [road + bend for road in roads for bend in "LSR" if fits(road + bend)]
    whole = [road for road in roads if road.count("S") == 6]
    assert whole
    for start in {road[:length] for road in whole for length in range(12)}:
        ways = {action["way"][0].upper() for action in offered(as_stored(start, 12), "lay")}
        assert ways == {road[len(start)] for road in whole if road.startswith(start)}


def as_stored(bends, sections, players=2):
    """A road laid under the first rules, which offered dead ends."""
    table = Table(players, course="by-hand", sections=sections)
    for bend in bends:
        face = next(face for shape, face in table.race.box if shape == shape_of(bend))
        table.apply([SectionLaid(table.race.seat, bend, face)])
    return table


DEAD_END = "RRLLRRLLSLSS"


def test_at_a_stored_dead_end_finishing_says_how_many_sections_it_takes_back():
    table = as_stored(DEAD_END, 24)
    (ask,) = table.asks
    hint = ask.hints[ask.actions.index({"type": "finish_course"})]
    kept = DEAD_END[: -hint["takes_back"]]
    assert hint["label"] == f"Take back {12 - len(kept)} sections and finish it for us"
    assert offered(as_stored(kept, 24), "lay")
    assert not offered(as_stored(DEAD_END[: len(kept) + 1], 24), "lay")
    assert table.act("finish_course").view.course.bends.startswith(kept)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_leaves_a_stored_dead_end_to_the_others_and_mends_it_only_if_all_have(level):
    table, done = as_stored(DEAD_END, 24, players=3), []
    while not offered(table, "lay"):
        turn = Turn(level, table.asks[0], table.view, None, None, None, None, "")
        done.append((turn.seat, GAME.bot.choose(turn).action["type"]))
        table.act(done[-1][1])
    assert done[:2] == [(0, "pass"), (1, "pass")]
    assert set(done[2:]) == {(2, "take_back")}


@every_length
def test_bots_lay_a_whole_course_section_by_section(sections):
    bots = BotGame(GAME, Options(course="by-hand", sections=sections), None, LEVELS, "laying")
    for _ in bots.steps():
        if bots.match.state.phase != "lay":
            break
    assert bots.plays[-1].action["type"] == "lay"
    assert len(bots.plays) == 1 + sections
    assert_sound(GAME.public(bots.match.state))
