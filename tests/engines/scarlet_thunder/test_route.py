"""The start, the rolling road, the escort and the three endings."""

from collections import Counter

import pytest

from engines.core import Dice, replace
from engines.core.match import Match
from engines.scarlet_thunder import GAME
from engines.scarlet_thunder.components import Kind, Vehicle
from engines.scarlet_thunder.options import Options
from engines.scarlet_thunder.state import Stage
from engines.scarlet_thunder.traffic import neutrals_for
from tests.engines.scarlet_thunder.scene import QUIET_BOARD, Scene, grid


def started(players, **options):
    match = Match(GAME, Options(**options), None, players, b"start")
    match.apply(match.setup())
    return match.state.road


def with_stragglers(scene, *vehicles):
    scene.state = replace(scene.state, road=scene.state.road.placing(*vehicles))
    return scene


@pytest.mark.parametrize(
    ("players", "options", "boards"), [(2, {}, 4), (3, {}, 6), (4, {}, 8), (2, {"boards": 9}, 9)]
)
def test_the_route_is_two_boards_a_player_with_four_in_play(players, options, boards):
    road = started(players, **options)
    assert (road.end, road.rear, road.front) == (boards * 6, 0, 24)


def test_the_teams_line_up_behind_the_msv_in_a_road_lane_each():
    road = started(4)
    assert road.msv.squares == ((3, 2),)
    lanes = {each.team: each.lane for each in road.team_vehicles}
    assert sorted(lanes.values()) == [1, 2, 3, 4]
    assert {(each.kind, each.row, each.lane - lanes[each.team]) for each in road.team_vehicles} == {
        ("spv", 0, 0),
        ("patrol_car", 1, 0),
    }
    assert Counter(each.row // 6 for each in road.running if each.neutral) == {1: 3, 2: 3, 3: 3}


def test_a_new_board_has_three_neutrals_in_different_lanes_and_half_are_cars():
    dice = Dice(b"boards")
    boards = [neutrals_for(2, False, dice) for _ in range(600)]
    neutrals = [each for board in boards for each in board]
    assert {len({each.lane for each in board}) for board in boards} == {3}
    assert {(each.lane, each.heading) for each in neutrals} == {(1, 1), (2, 1), (3, -1), (4, -1)}
    assert {row for each in neutrals for row, _ in each.squares} == {13, 14, 15, 16}
    sixths = {kind: round(n / 300) for kind, n in Counter(each.kind for each in neutrals).items()}
    assert sixths == {"car": 3, "light_lorry": 1, "coach": 1, "heavy_lorry": 1}


def test_a_move_over_the_front_edge_rolls_the_road_and_is_driven_in_two_legs():
    scene = Scene(". . . . . .\n" * 5 + ". . . . S0 .", at=22, dice=(4, 1, 1)).pick("S0", 4)
    assert scene.picture[:4] == grid(". . . . . .\n" * 3 + ". . * * * *")
    scene.drive(2, 4, draws=QUIET_BOARD)
    assert (scene.state.road.rear, scene.ask.kind, scene.offers("pick")) == (6, "second_leg", [])
    assert scene.picture == grid("""
        .  .  +  +  +    .
        .  .  .  *  *    *
        .  c  c  c  *    *
        .  .  .  .  S0/* .
        .  .  .  .  .    .
        .  .  .  .  .    .
    """)


def test_a_first_leg_on_the_verge_forfeits_the_bonus_of_the_second():
    scene = Scene(". . . . S0 .", at=23, dice=(2, 1, 1), bonus=3).pick("S0", 2)
    scene.drive(1, 5, draws=QUIET_BOARD)
    assert max(action["row"] for action in scene.ask.actions) == 25


def test_the_rear_board_is_lifted_with_all_that_is_on_it_after_a_warning():
    scene = with_stragglers(
        Scene("S0 . . . . P0", at=23),
        Vehicle(50, Kind.SPV, 5, 1, 3, team=2),
        Vehicle(51, Kind.COACH, 6, 2, 2, tail=2),
        Vehicle(52, Kind.PATROL_CAR, 6, 1, 2, team=2),
    )
    assert scene.view.safe_from > 5
    assert scene.pick("S0", 1).hint(1, 0)["lifts"] == [50]
    scene.drive(1, 0, draws=QUIET_BOARD)
    assert scene.said[-1].endswith("a new one is laid. Cy’s armoured car is left behind.")
    assert scene.state.road.vehicles.keys() & {50, 51, 52} == {52}


def test_nobody_is_warned_while_the_front_edge_is_out_of_reach():
    assert Scene("S0 . . . . .", at=14).view.safe_from == 0
    assert Scene("S0 . . . . .", at=15).view.safe_from == 6


def test_the_front_edge_is_a_wall_while_the_president_is_on_the_rear_board():
    scene = Scene(". . . . . .\n. . . . . .\nS0 . . . . .", at=22)
    with_stragglers(scene, Vehicle(0, Kind.MSV, 5, 2, 3)).pick("S0", 3)
    assert scene.view.held_back
    assert scene.picture == grid(". . . . . .\n* * . . . .\nS0/* . . . . .")


def at_the_end(picture, **options):
    """The picture's top line is the last row of the route."""
    return Scene(picture, boards=4, at=24 - len(grid(picture)), **options)


def may_finish(scene):
    return any(hint.get("edge") == "exit" for _, _, hint in scene.offers("drive", vehicle=0))


def test_the_escort_who_drives_the_president_off_the_end_wins():
    scene = at_the_end(". . M . . .\n. S0 P2 . . .").act("drive", vehicle=0)
    assert scene.result == {"winners": [0], "ending": "escorted"}


def test_the_end_is_a_wall_to_all_but_the_escort():
    scene = at_the_end(". . M . . .\n. P0 S2 . . .")
    assert (scene.view.escorts, scene.view.guards) == ([2], [2, 0, 3])
    assert scene.view.barred == [0, 1]
    assert scene.act("drive", vehicle=0).said == [
        "The President’s car stays where it is. Only the escort may take him over the line:"
        " Cy had 3 armour near him, and Ann had 2."
    ]


@pytest.mark.parametrize(("bonus", "is_explained"), [(1, False), (2, True)])
def test_the_escort_rule_is_named_only_when_it_cut_the_move_short(bonus, is_explained):
    scene = at_the_end(". . . . . .\n. P0 M S2 . .", bonus=bonus).pick("M").drive(1, 2)
    assert ("Only the escort" in scene.said[0]) == is_explained


def test_the_view_keeps_the_armour_that_made_the_winner_the_escort():
    scene = at_the_end(". . M . . .\n. S0 P2 . . .").act("drive", vehicle=0)
    assert scene.view.parting_guards == (3, 0, 2)


def test_only_armour_within_three_rows_counts():
    scene = at_the_end(". . M . . .\n" + ". . . . . .\n" * 2 + ". P0 . . . .\n. S2 P2 . . .")
    assert scene.view.escorts == [0]


def test_tied_teams_may_all_finish():
    scene = at_the_end(". P0 M S2 . .", armour={"S2": 2})
    assert scene.view.escorts == [0, 2]
    assert may_finish(scene)


def test_anyone_may_finish_with_no_team_near_or_without_the_escort_rule():
    assert may_finish(at_the_end(". . M . . .\n" + ". . . . . .\n" * 3 + ". S2 . . . ."))
    assert may_finish(at_the_end(". P0 M S2 . .", escort=False))


def test_a_team_may_leave_at_any_time_and_the_game_goes_on():
    scene = at_the_end(". P0 M S2 . .").pick("P0", 1).drive(1, 1)
    assert (scene.view.finishers, scene.result) == ((0,), None)


def test_once_the_msv_is_wrecked_the_first_team_off_wins_even_if_it_left_earlier():
    scene = at_the_end(
        ". S0 M . . .", mysteron=0, stage=Stage.JETCOPTER_FRONT, finishers=(2, 1), armour={"M": 1}
    )
    assert scene.shoot("M", 5).result == {"winners": [2], "ending": "first_off"}


def test_with_the_president_dead_it_is_a_race_for_the_end():
    scene = at_the_end(". P0 M S2 . .", armour={"M": 0}).pick("P0", 1).drive(1, 1)
    assert scene.result == {"winners": [0], "ending": "first_off"}


def test_with_the_president_and_every_team_gone_the_mysterons_win():
    scene = Scene("x x x . . .\n. P0 M . . .", armour={"M": 0}).pick("P0", 1).drive(1, 1, rolls=[3])
    assert scene.result == {"winners": [], "ending": "mysterons"}


def test_a_game_ended_early_goes_to_the_escort_or_else_to_the_team_ahead():
    picture = ". P1 . . . .\n. S0 M . . ."
    assert GAME.leaders(Scene(picture).state) == [0]
    assert GAME.leaders(Scene(picture, armour={"M": 0}).state) == [1]
    assert GAME.leaders(Scene(picture, armour={"M": 0}, finishers=(2,)).state) == [2]
    scenes = (
        Scene(picture),
        Scene(picture, escort=False),
        Scene(picture, escort=False, finishers=(2,)),
    )
    assert [scene.view.lead for scene in scenes] == ["escort", "furthest", "first_off"]
