import json
from itertools import groupby

import pytest

from engines.core import CannotStart, replace
from engines.core.simulator import BotGame
from engines.core.verify import verify
from engines.road_builder import GAME
from engines.road_builder.events import Laid, RoundBegan
from engines.road_builder.options import Options
from tests.engines.road_builder.table import Table
from tests.releases.pinned import RELEASES


def starters(players, **options):
    """Who lays the first tile of each round of a whole game."""
    events = (
        BotGame(GAME, Options(**options), None, ["random"] * players, "x").run().played().events
    )
    return [
        next(rounds).seat
        for laying, rounds in groupby(
            (event for event in events if isinstance(event, Laid | RoundBegan)),
            key=lambda event: isinstance(event, Laid),
        )
        if laying
    ]


@pytest.mark.parametrize(
    ("players", "mode"), [(2, "duel"), (3, "one-against-all"), (4, "one-against-all")]
)
def test_auto_suits_the_players(players, mode):
    assert Table(players=players).view.mode == mode


@pytest.mark.parametrize(
    ("mode", "players", "why"),
    [
        ("duel", 3, "“Duel” needs 2 players, and this table has 3"),
        ("teams", 2, "“Teams” needs 4 players, and this table has 2"),
        ("one-against-all", 2, "“One against all” needs 3 or 4 players, and this table has 2"),
    ],
)
def test_a_mode_that_does_not_fit_says_why(mode, players, why):
    with pytest.raises(CannotStart, match=why):
        Table(players=players, mode=mode)


@pytest.mark.parametrize(
    ("players", "options", "expected"),
    [
        (2, {}, [0, 1] * 4),
        (3, {}, [0, 1, 2] * 3),
        (4, {}, [0, 1, 2, 3] * 3),
        (4, {"mode": "teams"}, [0, 1, 2, 3] * 2),
        (3, {"rounds": 1}, [0, 1, 2]),
        (4, {"mode": "teams", "rounds": 1}, [0, 1]),
    ],
)
def test_the_build_passes_left_until_each_side_has_had_its_share(players, options, expected):
    assert starters(players, **options) == expected


def test_partners_alternate_and_share_one_car():
    table, turns = Table(players=4, mode="teams"), []
    for cell in (1, 2, 3):
        turns += [table.turn_of, table.lay("straight", (cell, 0)).turn_of]
        table.roll(1).drive()
    assert turns == ["Ann lay", "Bob roll", "Cy lay", "Di roll", "Ann lay", "Bob roll"]
    assert [(car.seats, car.at) for car in table.view.cars] == [((1, 3), (1, 0))]


def test_partners_have_ten_tiles_each_with_two_face_up():
    table = Table(players=4, mode="teams")
    table.apply(table.setup())
    assert [(len(one.hand), one.face_down) for one in table.view.builders] == [(2, 8), (2, 8)]


def test_the_waiting_room_names_the_same_teams_as_the_game():
    labels = GAME.seat_labels(Options(mode="teams"), 4)
    sides = Table(players=4, mode="teams").view.sides
    assert labels == [side.team for seat in range(4) for side in sides if seat in side.seats]
    assert not GAME.seat_labels(Options(), 4)


def test_one_against_all_goes_on_until_the_last_car_leaves():
    picture = """
        ......
        #Ob##a
        .S....
    """
    table = Table(picture, players=3, seat=1).roll(1).drive((5, 0))
    assert table.turn_of == "Cy roll"
    assert table.roll(2).drive((-1, 0)).lay("straight", (2, 0)).turn_of == "Cy roll"
    assert table.roll(1).drive((-2, 0)).view.sides[0].scores == (2,)


def test_a_car_that_has_left_is_in_nobodys_way():
    picture = """
        ......
        #O#b#a
        .S....
    """
    table = Table(picture, players=3, seat=1).roll(1).drive((5, 0)).roll(2).drive((4, 0))
    assert (5, 0) in table.lay("straight", (2, 0)).roll(1).destinations


def test_a_rounds_end_stays_on_show_and_then_the_roles_swap():
    table = Table().lay("straight", (1, 0)).roll(4).drive()
    table.lay("straight", (-1, 0)).roll(3).drive((5, 0))
    (timer,) = table.timers
    assert timer.for_show and not table.asks and len(table.view.tiles) == 3
    table.apply(table.expire(timer.id))
    assert (table.turn_of, len(table.view.tiles)) == ("Bob lay", 1)


@pytest.mark.parametrize(
    ("players", "mode", "pad", "expected"),
    [
        (2, "duel", (5, 9, 6, 1), {"winners": [0], "scores": [11, 10]}),
        (2, "duel", (5, 9, 6, 2), {"winners": [0, 1], "scores": [11, 11]}),
        (4, "teams", (5, 9, 6, 3), {"winners": [1, 3], "scores": [11, 12, 11, 12]}),
    ],
)
def test_the_highest_total_wins_and_a_tie_is_shared(players, mode, pad, expected):
    state = Table(players=players, mode=mode, rounds=2).state
    assert GAME.result(replace(state, pad=pad[:-1])) is None
    assert GAME.result(replace(state, pad=pad, phase="scored")) == expected


@pytest.mark.parametrize(
    ("mode", "pad", "places"),
    [
        ("one-against-all", (5, 9, 3, 5), [2, 1, 4, 2]),
        ("one-against-all", (9, 9, 3, 5), [1, 1, 4, 3]),
        ("teams", (5, 9), [3, 1, 3, 1]),
    ],
)
def test_places_go_by_points(mode, pad, places):
    table = Table(players=4, mode=mode, rounds=1)
    table.state = replace(table.state, pad=pad, phase="scored")
    assert table.result["places"] == places


def test_places_after_an_early_end_count_the_unfinished_round():
    table = Table(players=3).lay("straight", (1, 0))
    table.state = replace(table.state, pad=(4, 0), round=3)
    table.apply(table.end(scored=True))
    assert table.result["places"] == [1, 3, 2]


def test_an_early_end_counts_the_tiles_of_the_unfinished_round():
    table = Table().lay("straight", (1, 0))
    table.apply(table.end(scored=True))
    assert [(side.total, side.standing) for side in table.view.sides] == [(0, 1), (0, 0)]
    assert table.result["winners"] == [0]


def test_nobody_wins_an_early_end_with_no_tile_laid():
    assert GAME.leaders(Table().state) == []


def test_a_round_dealt_under_the_first_rules_scores_only_when_finished():
    table = Table()
    table.state = GAME.evolve(replace(table.state, round=0), RoundBegan(table.state.piles))
    assert GAME.leaders(table.lay("straight", (1, 0)).state) == [0, 1]


def test_the_first_rules_differ_in_nothing_else():
    records = [json.loads(record) for record in RELEASES[0].records()]
    records = [record for record in records if record["game"] == GAME.id]
    assert records
    for record in records:
        for step in record["steps"]:
            step["rules"] = GAME.rules
            for event in step["events"]:
                if event["type"] == "round_began":
                    event["counts_unfinished"] = True
        assert verify(json.dumps(record).encode(), {GAME.id: GAME})


def test_only_a_replay_shows_the_stack():
    table = Table(piles=["curve curve curve tee crossroads"])
    assert table.view.builders[0].stack is None
    assert GAME.revealed(table.state).builders[0].stack == ("tee", "crossroads")
