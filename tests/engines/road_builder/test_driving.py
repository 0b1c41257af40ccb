import pytest

from tests.engines.road_builder.table import Table


def driver_at(picture, roll, **more):
    return Table(picture, seat=1, **more).roll(roll)


@pytest.mark.parametrize(("roll", "space"), [(1, (0, 1)), (2, (0, 0)), (3, (1, 0)), (4, (2, 0))])
def test_the_first_move_counts_start_as_one_and_heads_for_the_new_tile(roll, space):
    assert Table().lay("straight", (1, 0)).roll(roll).destinations == {space}


def test_special_rule_1_the_start_tiles_exits_are_shut_until_the_car_has_left_it():
    picture = """
        ......
        #Oa##*
        .S....
    """
    table = driver_at(picture, 3, cars="starting")
    assert table.destinations == table.marked


def test_a_car_that_has_not_left_may_head_for_any_placed_tile():
    picture = """
        .........
        ##*#Oa##*
        ....S....
    """
    table = driver_at(picture, 3, cars="starting")
    assert table.destinations == table.marked


def test_special_rule_1_once_it_has_left_all_three_exits_are_open():
    picture = """
         ......
        *#O#a##*
         .S....
          *
    """
    table = driver_at(picture, 4)
    assert table.destinations == table.marked


def test_the_exits_open_on_the_turn_after_leaving_and_stay_open():
    table = Table().lay("straight", (1, 0)).roll(4).drive()
    table.lay("straight", (2, 0)).roll(1).drive((1, 0))
    assert {(-2, 0), (0, 2)} < table.lay("straight", (3, 0)).roll(3).destinations


def test_special_rule_2_no_turning_round_and_the_full_count_is_driven():
    picture = """
        ............
        #O#*##a##*##
        .S..........
    """
    table = driver_at(picture, 3)
    assert table.destinations == table.marked


def test_special_rule_2_a_new_turn_may_start_in_any_direction():
    table = Table().lay("straight", (1, 0)).roll(4).drive()
    assert table.lay("straight", (2, 0)).roll(1).destinations == {(1, 0), (3, 0)}


def test_at_a_fork_any_branch_but_the_one_just_driven():
    picture = """
        ....*.
        #@#a#*
        .S..*.
    """
    table = driver_at(picture, 2)
    assert table.destinations == table.marked


def test_leaving_takes_one_step_past_the_last_space():
    picture = """
        ......
        #O##a*
        .S....
    """
    table = driver_at(picture, 1)
    table.drive(*table.marked)
    assert table.turn_of == "Ann lay"


def test_count_left_over_is_ignored_and_the_start_tile_does_not_score():
    picture = """
        ......
        #O###a*
        .S....
    """
    table = driver_at(picture, 4)
    table.drive(*table.marked)
    assert table.log[-2:] == [
        "Bob drives off the road by the east exit of the tile at 1 east.",
        "No car is left on the road. Ann scores 1.",
    ]


def test_special_rule_4_an_exact_count_must_take_the_tunnel():
    picture = """
        .........
        #O#a###@#
        .S.......
    """
    table = driver_at(picture, 2).drive((0, 0))
    assert {table.state.cars[0].at} == table.marked
    assert table.turn_of == "Ann lay"


def test_special_rule_4_the_driver_chooses_among_the_other_tunnels():
    picture = """
        ............
        #@#aO##@##@#
        .S..........
    """
    table = driver_at(picture, 1).drive((3, 0))
    assert table.turn_of == "Bob tunnel"
    assert table.destinations == table.marked
    assert table.act({"type": "tunnel", "to": (9, 0)}).state.cars[0].at == (9, 0)


def test_special_rule_4_with_no_other_tunnel_the_car_stays():
    table = Table().lay("straight", (1, 0)).roll(2).drive()
    (car,) = table.state.cars
    assert (car.at, car.status, table.turn_of) == ((0, 0), "starting", "Ann lay")


def test_a_tunnel_driven_through_does_nothing():
    picture = """
        ......
        #O#aO#
        .S....
    """
    assert driver_at(picture, 2).drive((4, 0)).state.cars[0].at == (4, 0)


def test_a_tunnel_counts_as_having_left_the_start_tile():
    table = Table(piles=["straight_tunnel straight straight straight"])
    table.lay("straight_tunnel", (1, 0)).roll(2).drive()
    assert (-1, 0) in table.lay("straight", (2, 0)).roll(4).destinations


def test_a_tunnel_with_a_car_in_it_is_not_free():
    picture = """
        ......
        #B#aO#
        .S....
    """
    table = driver_at(picture, 1, players=3).drive((3, 0))
    assert (table.state.cars[0].at, table.turn_of) == ((3, 0), "Cy roll")


def test_cars_pass_through_each_other():
    picture = """
        .........
        #O#*#ab*#
        .S.......
    """
    table = driver_at(picture, 2, players=3)
    assert table.destinations == table.marked


def test_a_car_that_would_end_on_another_goes_on_choosing_at_forks():
    picture = """
        .......*.
        #O##*abc*
        .S.....*.
    """
    table = driver_at(picture, 1, players=4)
    assert table.destinations == table.marked


def test_a_bump_may_carry_a_car_off_the_road():
    picture = """
        ......
        #O#*ab*
        .S....
    """
    table = driver_at(picture, 1, players=3)
    assert table.destinations == table.marked
    assert table.drive((5, 0)).log[-1].startswith("Bob finds a car in the way and goes on off")


def test_a_tunnel_reached_by_a_bump_does_nothing():
    picture = """
        ......
        #OabO#
        .S....
    """
    table = driver_at(picture, 1, players=3).drive((3, 0))
    assert table.state.cars[0].at == (3, 0)


def test_a_bump_on_the_start_tile_still_heads_for_a_placed_tile():
    table = Table(players=4).lay("straight", (-1, 0))
    table.roll(2).drive().roll(2).drive().roll(2).drive()
    assert [car.at for car in table.state.cars] == [(0, 0), (-1, 0), (-2, 0)]
