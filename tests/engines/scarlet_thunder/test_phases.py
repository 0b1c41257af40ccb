"""The reference sheet's twelve phases, in order."""

from engines.core import replace
from engines.scarlet_thunder import GAME
from engines.scarlet_thunder.state import Stage
from tests.engines.scarlet_thunder.scene import Scene, grid

TEAMS = """
    .  .  M  .  .  .
    .  .  .  .  .  .
    .  P0 P1 P2 .  .
    .  S0 S1 S2 .  .
"""


def next_round():
    """The last turn of a round is over, and the new cards put the seats in the order 2, 0, 1."""
    scene = Scene(TEAMS, stage=Stage.TURN_OVER).wait(rolls=[1, 1, 1, 1])
    scene.pick("S2", 1).drive(0, 3).pick("P2", 1).drive(0, 3).drive(1, 2)
    return scene.wait(draws=[1, 0])


def test_phase_1_deals_a_secret_black_card_to_each_player():
    scene = next_round()
    assert (scene.view.round, scene.view.phase, scene.view.cards) == (2, 1, [None] * 3)
    assert [GAME.private(scene.state, seat)["card"] for seat in range(3)] == [2, 3, 1]
    assert GAME.revealed(scene.state).cards == [2, 3, 1]
    assert scene.view.hostile == []
    assert scene.said[-1] == "Round 2. The black cards are dealt face down."


def test_phase_2_reveals_the_mysteron_who_throws_three_dice_and_the_bonus():
    scene = next_round().wait(rolls=[6, 4, 1, 3])
    assert (scene.view.phase, scene.view.cards) == (2, [None, None, 1])
    assert scene.said[-1] == "Cy is the traitor! They throw 6, 4 and 1, with a bonus of 3."
    assert set(scene.view.hostile) == {scene["S2"].id, scene["P2"].id}


def test_phases_3_and_4_mysteronise_one_neutral_and_move_the_rest_by_the_bonus():
    scene = Scene(
        """
        .  .  .  .  l  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  c  b  .  .  .
        .  .  =  .  .  S0
        """,
        mysteron=0, stage=Stage.REVEAL, bonus=2,
    ).wait()  # fmt: skip
    assert (scene.view.phase, len(scene.ask.actions)) == (3, 3)
    scene.act("mysteronise", vehicle=scene["c"].id)
    assert scene.view.phase == 4
    assert scene.picture == grid("""
        .  .  .  .  .  .
        .  .  b  .  .  .
        .  .  =  .  l  .
        .  !c .  .  .  .
        .  .  .  .  .  S0
    """)


def test_phase_3_is_skipped_with_no_neutral_on_the_road():
    scene = Scene(TEAMS, mysteron=0, stage=Stage.REVEAL).wait()
    assert (scene.view.phase, scene.ask.kind) == (5, "pick")


def test_phase_3_takes_the_only_neutral_without_asking():
    scene = Scene(". S0 c . . .", mysteron=0, stage=Stage.REVEAL).wait()
    assert scene.picture == grid(". S0 !c . . .")


def test_phase_5_gives_the_team_a_die_each_and_every_mysteronised_vehicle_the_third():
    scene = Scene("S0 P0 !c . . M\n. !l . . . .", mysteron=0, dice=(5, 2, 4))
    assert scene.view.phase == 5
    assert scene.movers == {word: [5, 4, 2] for word in ["S0", "P0", "!c", "!l"]}
    scene.pick("!c", 4).drive(4, 2)
    assert scene.movers == {"S0": [5, 2], "P0": [5, 2], "!l": [4]}
    scene.pick("S0", 5).drive(0, 0)
    assert scene.movers == {"P0": [2], "!l": [4]}


def test_phase_6_attacks_straight_after_each_move():
    scene = Scene(
        """
        .  c  .  .  .  .
        .  .  .  .  .  .
        .  S0 .  .  P0 .
        """,
        mysteron=0,
    )
    scene.pick("S0", 1).drive(1, 1)
    assert (scene.view.phase, scene.targets) == (6, {"c": 2})
    assert scene.offers("pick") == []
    assert scene.shoot("c", 2).movers == {"P0": [3, 2]}


def test_phase_7_flies_the_jetcopter_over_the_rear_two_boards_and_then_the_front_two():
    scene = Scene(
        """
        .  .  M  .  .  .
        .  S1 .  .  c  .
        .  !l .  S0 .  .
        """,
        at=10, mysteron=0, stage=Stage.JETCOPTER_REAR,
    )  # fmt: skip
    assert (scene.view.phase, scene.targets) == (7, {"S1": 5, "c": 2})
    scene.shoot("S1", 5)
    assert (scene.view.jetcopter, scene["S1"].armour, scene.targets) == ((10, 1), 2, {"M": 5})
    scene.shoot("M", 4)
    assert (
        scene.said[-1]
        == "The Jetcopter shoots at the President’s car, needs 5 and rolls 4. A miss."
    )
    assert scene.ask is None


def test_the_jetcopter_may_hold_fire_and_is_not_asked_about_empty_boards():
    scene = Scene(". S0 M . . .", mysteron=0)
    scene.pick("S0", 1).drive(0, 1)
    assert scene.targets == {"M": 5}
    assert scene.act("hold_fire").state.stage is Stage.TURN_OVER


def test_the_jetcopter_hovers_beside_a_target_on_the_last_row():
    scene = Scene(". . M . . .", mysteron=0, stage=Stage.JETCOPTER_REAR).shoot("M", 1)
    assert scene.view.jetcopter == (0, 1)


def test_phase_8_turns_the_second_card_and_no_other():
    scene = Scene(TEAMS, mysteron=0, stage=Stage.TURN_OVER).wait(rolls=[2, 2, 5, 1])
    assert scene.view.cards == [1, 2, None]
    assert scene.said == ["Bo is a guard, and throws 2, 2 and 5, with a bonus of 1."]


def test_phase_9_takes_two_of_the_three_dice_and_moves_the_msv_by_the_bonus():
    scene = Scene(TEAMS, dice=(6, 6, 1), bonus=2)
    assert scene.view.phase == 9
    assert scene.movers == {"S0": [6, 1], "P0": [6, 1], "M": [0]}
    scene.pick("S0", 6).drive(6, 1).pick("P0", 6).drive(6, 0).drive(2, 2)
    assert (scene["M"].row, scene.state.stage) == (5, Stage.TURN_OVER)


def test_phases_10_and_11_repeat_the_turn_for_the_third_and_fourth_cards():
    scene = Scene(TEAMS, stage=Stage.TURN_OVER)
    scene.state = replace(scene.state, players=4, order=(1, 0, 2, 3))
    scene.wait(rolls=[1, 1, 1, 1])
    assert (scene.view.phase, scene.ask.seat) == (10, 2)
    scene.pick("S2", 1).drive(0, 3).pick("P2", 1).drive(0, 3).drive(1, 2).wait(rolls=[1, 1, 1, 1])
    assert (scene.view.phase, scene.ask.seat) == (11, 3)


def test_phase_12_ends_the_round_and_the_mysteronised_pass_to_the_next_mysteron():
    scene = Scene(". !c . . . S2", stage=Stage.TURN_OVER).wait(rolls=[1, 1, 1, 1])
    scene.pick("M").drive(1, 0).drive(0, 5)
    assert scene.view.phase == 12
    scene.wait(draws=[1, 0]).wait(rolls=[3, 2, 1, 1]).wait()
    assert (scene.ask.seat, set(scene.movers)) == (2, {"!c", "S2"})


def test_a_team_with_no_vehicles_still_drives_the_msv_and_flies_the_jetcopter():
    spectrum = Scene(". S1 M . . .", mysteron=0, stage=Stage.TURN_OVER)
    spectrum.state = replace(spectrum.state, order=(0, 2, 1))
    assert spectrum.wait(rolls=[1, 1, 1, 1]).ask.prompt == "Where does the President’s car go?"
    mysteron = Scene(". S1 M . . .", mysteron=0, stage=Stage.REVEAL).wait()
    assert mysteron.targets == {"S1": 5, "M": 5}


def test_a_pick_can_be_changed_until_the_vehicle_is_driven():
    scene = Scene(TEAMS).pick("S0", 3)
    assert [ask.optional for ask in GAME.asks(scene.state)] == [False, True]
    assert scene.pick("P0", 3).drive(3, 1).movers == {"S0": [2, 1], "M": [0]}
