from engines.core import replace
from engines.scarlet_thunder.components import Kind, Vehicle
from engines.scarlet_thunder.state import Stage
from tests.engines.scarlet_thunder.scene import Scene, grid


def test_a_team_may_stop_short_and_the_bonus_keeps_to_the_road():
    scene = Scene(". . . . . .\n" * 4 + ". S0 . . . .", bonus=2).pick("S0", 2)
    assert scene.picture == grid("""
        .  +    +  +  +  .
        .  +    +  +  +  .
        *  *    *  *  .  .
        *  *    *  .  .  .
        .  S0/* .  .  .  .
    """)


def test_there_is_no_bonus_from_the_verge():
    scene = Scene(". . . . . .\n" * 2 + "S0 . . . . .").pick("S0", 1)
    assert scene.picture == grid("""
        .    .  .  .  .  .
        *    *  .  .  .  .
        S0/* .  .  .  .  .
    """)


def test_live_vehicles_block_and_passing_on_the_verge_forfeits_the_bonus():
    scene = Scene(
        """
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  c  l  .  .  .
        .  S0 .  .  .  .
        """
    ).pick("S0", 2)
    assert scene.picture == grid("""
        .  .    .  .  .  .
        *  *    .  .  .  .
        *  c    l  .  .  .
        .  S0/* .  .  .  .
    """)


def test_the_msv_drives_exactly_the_bonus_on_any_lane():
    scene = Scene(". . . . . .\n" * 2 + "M . . . . .", bonus=2).pick("M")
    assert scene.picture == grid("""
        *  *  *  .  .  .
        .  .  .  .  .  .
        M  .  .  .  .  .
    """)


def test_a_mysteronised_vehicle_keeps_its_heading_and_drives_the_full_count():
    scene = Scene(". . . . !c .\n" + ". . . . . .\n" * 4, mysteron=0, bonus=2).pick("!c", 2)
    assert scene.picture == grid("""
        .  .  .  .  !c .
        .  .  .  .  .  .
        .  .  *  *  *  *
        .  .  .  .  .  .
        .  +  +  +  +  .
    """)


def test_a_blocked_vehicle_goes_as_far_as_it_can():
    scene = Scene(
        """
        .  .  .  .  .  .
        c  c  c  .  .  .
        .  .  .  .  .  .
        M  .  .  .  .  .
        """,
        bonus=3,
    ).pick("M")
    assert scene.picture == grid("""
        .  .  .  .  .  .
        c  c  c  .  .  .
        *  *  .  .  .  .
        M  .  .  .  .  .
    """)


def test_a_move_with_one_way_to_go_is_previewed_in_the_pick_and_never_asked():
    scene = Scene("c x . . . .\nM . . . . S0")
    ((_, action, hint),) = scene.offers("drive")
    assert (action["vehicle"], hint["wrecks"]["odds"]) == (0, (4, 6))
    scene.pick("S0", 1).drive(0, 5, rolls=[3])
    assert scene.picture == grid("c M/x . . . .\n. . . . . S0")


def test_a_long_vehicles_rear_follows_its_front():
    scene = Scene(". . . . . .\n. !h . . . .\n. = . . . .", mysteron=0).pick("!h", 1).drive(1, 2)
    assert scene.picture == grid("""
        .  .  !h .  .  .
        .  =  .  .  .  .
        .  .  .  .  .  .
    """)


def test_the_path_with_the_fewest_wrecks_is_taken():
    scene = Scene(
        """
        .  .  .  .  .  .
        .  x  x  x  .  .
        .  x  x  .  .  .
        .  .  P0 .  .  .
        """
    ).pick("P0", 3)
    assert scene.hint(3, 3)["lanes"] == (3, 4, 3)
    assert "wrecks" not in scene.hint(3, 3)
    assert scene.hint(2, 2)["wrecks"] == {"squares": [(2, 2)], "need": 4, "odds": (3, 6)}


def test_a_blocked_neutral_takes_the_other_lane_of_its_direction_or_stops():
    scene = traffic_after(
        """
        .  .  .  .  l  .
        .  S1 .  .  .  .
        .  .  .  S2 x  .
        .  c  .  .  .  .
        """,
        bonus=3,
    )
    assert scene.picture == grid("""
        .  .  c  .  .  .
        .  S1 .  .  l  .
        .  .  .  S2 x  .
        .  .  .  .  .  .
    """)


def test_the_foremost_neutral_moves_first_and_so_clears_the_way():
    scene = traffic_after(
        """
        .  .  x  .  c  .
        .  c  x  x  l  .
        .  l  x  x  .  .
        """,
        bonus=1,
    )
    assert scene.picture == grid("""
        .  c  x  .  .  .
        .  l  x  x  c  .
        .  .  x  x  l  .
    """)


def test_neutrals_that_leave_either_end_are_gone():
    assert traffic_after(". . . . c .", bonus=1).state.road.running[1:] == []
    assert traffic_after(". c . . . .", bonus=1, at=23).state.road.running[1:] == []


def test_a_mysteronised_vehicle_that_leaves_is_gone_and_lays_no_board():
    scene = Scene(". !c . . . .", at=23, mysteron=0).act("drive", die=1)
    assert scene.said[-1] == "The hostile car drives out of sight."
    assert (scene.view.hostile, scene.state.road.rear_board) == ([], 0)


def traffic_after(picture, **scene_options):
    """The Mysteron takes over a spare car, far away, which is then forgotten."""
    scene = Scene(picture, mysteron=0, stage=Stage.MYSTERONISE, **scene_options)
    spare = Vehicle(99, Kind.CAR, 15, 0, 1)
    scene.state = replace(scene.state, road=scene.state.road.placing(spare))
    scene.act("mysteronise", vehicle=spare.id)
    scene.state = replace(scene.state, road=scene.state.road.without(spare.id))
    return scene
