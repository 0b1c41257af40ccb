from collections import Counter

import pytest

from engines.core import IllegalAction
from engines.road_builder.components import ARMS, DIE, Tile
from tests.engines.road_builder.table import Table

HOOK = """
       ......
     * #O#a#.
       .S..#.
          .#.
        * .#.
          .#.

           *
"""
NOWHERE_FOR_A_STRAIGHT = """
    .........
    .###O#a#.
    .#..S..#.
    .#.   .#.
    .##   ##.
    ...   ...
"""


def test_the_box_holds_twenty_tiles_and_three_lie_face_up():
    table = Table()
    table.apply(table.setup())
    assert Counter(table.state.piles[0]) == {
        "straight": 5,
        "straight_tunnel": 2,
        "curve": 7,
        "curve_tunnel": 2,
        "tee": 3,
        "crossroads": 1,
    }
    assert [(len(one.hand), one.face_down) for one in table.view.builders] == [(3, 17)]
    assert DIE == (1, 2, 2, 3, 3, 4)


def test_a_tile_is_offered_only_in_rotations_that_differ():
    assert {kind: len(ARMS[kind]) for kind in ("straight", "curve", "tee", "crossroads")} == {
        "straight": 2,
        "curve": 4,
        "tee": 4,
        "crossroads": 1,
    }


def test_the_first_tile_goes_on_the_crossbar():
    table = Table("""
          ...
        * #O# *
          .S.
    """)
    assert table.sites == table.marked_cells


def test_later_tiles_go_at_any_exit_the_stem_included():
    table = Table("""
          ......
        * #O#a## *
          .S....

           *
    """)
    assert table.sites == table.marked_cells


def test_special_rule_3_road_never_meets_countryside():
    table = Table(piles=["curve curve curve"])
    assert {tile.turn for tile in table.placements if tile.at == (1, 0)} == {0, 1}
    with pytest.raises(IllegalAction):
        table.lay("curve", (1, 0), turn=2)


def test_special_rule_3_every_touching_side_must_be_road():
    table = Table(HOOK, piles=["straight curve tee"])
    assert table.sites == table.marked_cells - {(0, 1)}


def test_grass_may_touch_grass_by_option_but_road_still_may_not():
    table = Table(HOOK, piles=["curve crossroads crossroads"], grass_may_touch=True)
    assert table.sites == table.marked_cells
    assert [tile for tile in table.placements if tile.at == (0, 1)] == [Tile("curve", (0, 1), 1)]


def test_a_replacement_is_drawn_into_the_gap():
    table = Table(piles=["curve straight tee crossroads curve"]).lay("straight", (1, 0))
    (builder,) = table.view.builders
    assert (builder.hand, builder.face_down) == (("curve", "crossroads", "tee"), 1)


def test_a_stuck_builder_puts_the_hand_under_the_stack_and_draws_again():
    pile = "straight curve straight " + "curve " * 3 + "crossroads"
    table = Table(NOWHERE_FOR_A_STRAIGHT, piles=[pile], seat=1).roll(1).drive((1, 0))
    assert table.log[-2:] == ["No face-up tile fits, so Ann draws new ones."] * 2
    assert table.state.hand(0) == ("crossroads", "straight", "curve")
    assert table.turn_of == "Ann lay"


def test_when_no_tile_fits_the_round_ends_with_the_tiles_laid():
    table = Table(NOWHERE_FOR_A_STRAIGHT, piles=["straight " * 5], seat=1).roll(1).drive((1, 0))
    assert table.log[-1] == "No tile that is left fits anywhere. Ann scores 4."


def test_a_stuck_partner_goes_through_their_own_stack_first():
    piles = ["curve curve tee", "tee"]
    table = Table(NOWHERE_FOR_A_STRAIGHT, piles=piles, players=4, mode="teams", seat=3)
    assert table.roll(1).drive((1, 0)).turn_of == "Ann lay"
    assert table.state.hand(0) == ("tee", "curve")


def test_then_the_partner_builds_instead_and_the_same_driver_rolls():
    piles = ["curve curve curve", "crossroads curve"]
    table = Table(NOWHERE_FOR_A_STRAIGHT, piles=piles, players=4, mode="teams", seat=3)
    table.roll(1).drive((1, 0))
    assert table.log[-1] == "Ann has no tile that fits, so Cy builds instead."
    assert table.lay("crossroads", (0, 1)).turn_of == "Bob roll"


def test_if_neither_partner_can_build_the_round_ends():
    piles = ["curve", "straight"]
    table = Table(NOWHERE_FOR_A_STRAIGHT, piles=piles, players=4, mode="teams", seat=3)
    assert table.roll(1).drive((1, 0)).view.ending == "stuck"


def test_closing_every_exit_traps_the_car_for_the_full_twenty():
    table = Table(NOWHERE_FOR_A_STRAIGHT, piles=["tee curve"]).lay("tee", (0, 1), turn=2)
    assert table.log[-1] == "Every exit is closed: trapped! Ann scores 20."


def test_the_last_tile_ends_the_round_before_the_driver_rolls():
    picture = f"""
        ...{"..." * 19}
        #O#{"###" * 18}##a
        .S.{"..." * 19}
    """
    table = Table(picture, piles=["straight"]).lay("straight", (20, 0))
    assert table.log[-1] == "Every tile is laid! Ann scores 20."
    assert not table.asks
