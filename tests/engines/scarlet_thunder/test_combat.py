"""The sheet's table of ramming and shooting, and crashing through a wreck."""

from itertools import product

import pytest

from tests.engines.scarlet_thunder.scene import LETTERS, Scene, grid

FACES = range(1, 7)
# Rank, armour, ram bonus and the highest roll that fails at a wreck.
CARDS = {
    "c": (3, 1, 0, 3),
    "l": (4, 1, 0, 2),
    "b": (4, 2, 1, 2),
    "h": (5, 2, 1, 2),
    "P": (5, 2, 0, 3),
    "S": (6, 3, 1, 2),
    "M": (6, 3, 2, 2),
}
ATTACKERS = ["!c", "!l", "!b", "!h", "P0", "S0", "M"]
TARGETS = ["c", "l", "b", "h", "P1", "S1", "M"]


def card(word):
    return CARDS[word.strip("!012")]


def picked(word, ahead, **options):
    """The vehicle, in lane 1 with that road ahead of it, holds a die that goes all the way."""
    count = len(grid(ahead))
    rear = "=" if word in ("!b", "!h") else "."
    picture = f"{ahead.strip()}\n. {word} . . . .\n. {rear} . . . S2"
    if word == "M":
        return Scene(picture, bonus=count, **options).pick("M")
    return Scene(picture, mysteron=0, dice=(count, 5, 6), **options).pick(word, count)


def about_to_ram(attacker, target):
    if attacker == "M":
        target = {"M": "S1", "P1": "P1", "S1": "S1"}.get(target, f"!{target}")
    ahead = f". {target} . . . .\n. = . . . ." if target[-1] in "bh" else f". {target} . . . ."
    scene = picked(attacker, ahead)
    return scene, len(grid(ahead)), scene[target]


def test_a_ram_needs_the_exact_count_with_or_without_the_bonus():
    scene = Scene(
        """
        .  .  !c .  .  .
        .  .  .  .  .  .
        .  .  !c .  .  .
        .  .  !c .  .  .
        .  .  !c .  .  .
        .  .  S0 .  .  .
        """,
        bonus=3,
    ).pick("S0", 2)
    assert [line[2] for line in scene.picture] == ["!c/+", "+", "!c", "!c/*", "!c", "S0/*"]


def test_only_a_lone_legal_target_can_be_rammed():
    scene = Scene(". c !c/!l P1 . .\n. . S0 . . .").pick("S0", 1)
    assert scene.picture[0] == [".", "c", "!c/!l", "P1/*", ".", "."]


def test_a_ram_is_never_compulsory():
    scene = Scene("!c !l . . . .\nM . . . . .").pick("M")
    assert scene.picture == grid("!c/* !l/* . . . .\nM/* . . . . .")


@pytest.mark.parametrize(
    ("rolls", "armour", "sentence"),
    [
        ((2, 3), (3, 1), "wins, 9 to 8."),
        ((1, 3), (3, 2), "ties, 8 to 8."),
        ((1, 4), (2, 2), "loses, 8 to 9."),
    ],
)
def test_the_lower_total_of_a_ram_loses_one_armour_and_both_share_the_square(
    rolls, armour, sentence
):
    scene = (
        Scene(". S1 . . . .\n. P1 . . . .\n. S0 . . . P0").pick("S0", 1).drive(1, 1, rolls=rolls)
    )
    assert (scene["S0"].armour, scene["P1"].armour) == armour
    assert scene.said[1] == f"Ann’s armoured car rams Bo’s patrol car and {sentence}"
    assert scene.picture[1][1] == "P1/S0"
    assert scene.targets == {}, "one attack a move"


def test_a_long_vehicle_can_be_rammed_on_its_rear():
    scene = Scene(". !b . . . .\n. = . . . .\n. M . . . .").pick("M").drive(1, 1, rolls=[1, 1])
    assert scene["!b"].armour == 1


def test_a_side_swipe_swings_the_rear_onto_a_target_in_the_next_lane():
    scene = Scene(
        """
        .  .  .  .  .  .
        .  .  P1 .  .  .
        .  !b .  .  .  .
        .  =  .  .  .  .
        """,
        mysteron=0,
    ).pick("!b", 2)
    assert {(a["row"], a["lane"]) for _, a, _ in scene.offers("drive", swipe=2)} == {(3, 1), (3, 2)}
    scene.drive(2, 1, swipe=2, rolls=[4, 3])
    assert scene.picture[:2] == grid("""
        .  !b .    .  .  .
        .  .  =/P1 .  .  .
    """)
    assert scene["P1"].armour == 1


def test_a_short_vehicle_has_no_side_swipe():
    assert picked("!l", ". . . . . .\n. . P1 . . .").offers("drive", swipe=2) == []


def in_range(shooter):
    """Draws the roll that it needs against a car on each square ahead."""
    scene = Scene("c c c c c c\n" * 5 + f". . {shooter} . . .", mysteron=0)
    scene.pick(shooter, 1).drive(0, 2)
    cars = scene.state.road.vehicles
    needs = {cars[a["target"]].squares[0]: hint["need"] for _, a, hint in scene.offers("shoot")}
    return [[str(needs.get((row, lane), ".")) for lane in range(6)] for row in range(5, 0, -1)]


def test_a_standard_gun_reaches_two_squares_straight_or_on_the_true_diagonal():
    assert in_range("P0") == grid("""
        .  .  .  .  .  .
        .  .  .  .  .  .
        .  .  .  .  .  .
        3  .  3  .  3  .
        .  2  2  2  .  .
    """)


def test_an_spv_shoots_four_squares_straight_ahead_through_anything():
    assert in_range("S0") == grid("""
        .  .  .  .  .  .
        .  .  3  .  .  .
        .  .  3  .  .  .
        .  .  2  .  .  .
        .  .  2  .  .  .
    """)


def test_the_msv_only_rams():
    assert Scene(". !c . . . .\n. . . . . .\n. M . . . S0").pick("M").drive(1, 1).targets == {}


def test_an_oncoming_vehicle_shoots_head_on():
    scene = Scene(". . . !c . .\n. . . . . .\n. . . M . .", mysteron=0).pick("!c", 1).drive(1, 3)
    assert scene.targets == {"M": 5}


def test_a_long_target_is_shot_at_its_nearer_square():
    scene = Scene(". !h . . . .\n. = . . . .\n. P0 . . . .").pick("P0", 1).drive(0, 1)
    assert scene.targets == {"!h": 4}


def test_either_of_two_vehicles_on_a_square_may_be_chosen_and_nobody_moves():
    scene = Scene(". !c/P1 . . . .\n. P0 . . . .").pick("P0", 1).drive(0, 1)
    assert scene.targets == {"!c": 2, "P1": 4}
    assert scene.shoot("!c", 2).picture == grid(". P1/x . . . .\n. P0 . . . .")


@pytest.mark.parametrize(("mysteron", "targets"), [(1, {"!l", "P1"}), (0, {"c", "P1", "P2", "M"})])
def test_the_mysteron_attacks_what_is_not_hostile_and_the_rest_what_is(mysteron, targets):
    scene = Scene("M . P2 . S0 .\n. c !l P1 . .\n. . P0 . . .", mysteron=mysteron)
    assert set(scene.pick("P0", 1).drive(0, 2).targets) == targets


def test_a_failed_wreck_roll_wrecks_a_vehicle_there_under_smoke_whatever_its_armour():
    scene = picked("S0", ". . . . . .\nx x x . . .").drive(2, 1, rolls=[2])
    assert scene.picture[:2] == grid(". . . . . .\nx x/x x . . .")
    assert [each.kind for each in scene.state.road.vehicles.values() if each.smoking] == ["spv"]


def test_the_msv_loses_one_armour_and_stops_instead():
    scene = picked("M", ". . . . . .\nx x x . . .").drive(2, 1, rolls=[2])
    assert (scene.picture[1][1], scene["M"].armour) == ("M/x", 2)


def test_sudden_death_wrecks_anything_but_the_msv_with_one_hit():
    scene = Scene(". S1 M . . .\n. S0 P0 . . .", mysteron=0, sudden_death=True)
    scene.pick("S0", 1).drive(0, 1).shoot("S1", 6).pick("P0", 2).drive(0, 2).shoot("M", 6)
    assert (scene.picture[0], scene["M"].armour) == (grid(". x M . . .")[0], 2)


def test_sudden_death_wrecks_the_msv_on_a_failed_wreck_roll():
    scene = picked("M", "x x x . . .", sudden_death=True).drive(1, 1, rolls=[2])
    assert scene.said[-1] == "The President’s car is wrecked. The President is lost!"


@pytest.mark.parametrize("attacker", ATTACKERS)
def test_ram_odds_shown_agree_with_every_throw_and_with_the_cards(attacker):
    for word in TARGETS:
        scene, steps, target = about_to_ram(attacker, word)
        start, own = scene.state, scene[attacker]
        shown = scene.hint(steps, 1)["ram"]
        (rank, armour, bonus, _), other = card(attacker), CARDS[LETTERS[target.kind]]
        won = lost = 0
        for rolls in product(FACES, FACES):
            scene.state = start
            after = scene.drive(steps, 1, rolls=rolls).state.road.vehicles
            margin = rolls[0] + rank + bonus - (rolls[1] + other[0] + other[2])
            assert after[own.id].armour == armour - (margin < 0)
            assert after[target.id].armour == other[1] - (margin > 0)
            won, lost = won + (margin > 0), lost + (margin < 0)
        assert (shown["win"], shown["lose"]) == ((won, 36), (lost, 36))


@pytest.mark.parametrize(("word", "short"), list(product(TARGETS, [True, False])))
def test_shot_odds_shown_agree_with_every_roll_and_with_the_cards(word, short):
    rear = "=" if word in "bh" else "."
    gap = "" if short else ". . . . . .\n" * (1 + (rear == "="))
    scene = Scene(f". {word} . . . .\n. {rear} . . . .\n{gap}. S0 . . . P0", mysteron=0)
    (previewed,) = scene.pick("S0", 1).hint(0, 1)["shots"]
    start, target = scene.drive(0, 1).state, scene[word]
    ((_, _, shown),) = scene.offers("shoot")
    hits = []
    for roll in FACES:
        scene.state = start
        if scene.shoot(word, roll).state.road.vehicles[target.id].armour < target.armour:
            hits.append(roll)
    assert hits == list(range(card(word)[0] - short, 7))
    assert shown["odds"] == previewed["odds"] == (len(hits), 6)


@pytest.mark.parametrize("word", ATTACKERS)
def test_wreck_odds_shown_agree_with_every_throw_and_with_the_cards(word):
    scene = picked(word, "x x x x x x\nx x x x x x")
    start, vehicle, fails = scene.state, scene[word], card(word)[3]
    shown, through = scene.hint(2, 1)["wrecks"], 0
    for rolls in product(FACES, FACES):
        scene.state = start
        scene.drive(2, 1, rolls=rolls if rolls[0] > fails else rolls[:1])
        through += scene.state.road.vehicles[vehicle.id].armour == vehicle.armour
    assert shown["odds"] == (through, 36) == ((6 - fails) ** 2, 36)
