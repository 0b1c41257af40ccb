from engines.core.match import Match
from engines.off_road import GAME
from engines.off_road.options import Options
from tests.engines.off_road.table import race_on


def test_the_rulebooks_example():
    race = race_on("dirt asphalt asphalt asphalt asphalt")
    race.roll(2).guess("dirt", "asphalt")
    race.roll(3).guess("asphalt", "asphalt", "dirt")
    assert race.cars == [4, 0]
    assert race.view.face_up == {4: "asphalt"}
    assert race.asked == "Blue: roll"
    assert race.roll(1).guess("dirt").cars == [4, 1]


def test_a_completed_count_rolls_again():
    race = race_on("dirt").roll(1).guess("dirt")
    assert [ask.prompt for ask in race.asks] == ["Roll again."]


def test_a_guess_is_dirt_or_asphalt_whatever_lies_there():
    (ask,) = race_on("oil").roll(1).asks
    assert list(ask.actions) == [
        {"type": "guess", "surface": "dirt"},
        {"type": "guess", "surface": "asphalt"},
    ]


def test_a_section_with_a_car_on_it_is_a_step_without_a_guess():
    race = race_on("dirt asphalt dirt", cars=[0, 2]).roll(3).guess("dirt")
    assert (race.cars, race.view.steps_left) == ([2, 2], 1)
    assert race.guess("dirt").view.face_up == {2: "asphalt", 3: "dirt"}


def test_a_count_of_occupied_sections_alone_rolls_again():
    race = race_on("", cars=[0, 1, 2]).roll(2)
    assert (race.cars, race.asked) == ([2, 1, 2], "Red: roll")


def test_the_car_face_moves_two_then_peeks_and_ends_the_turn():
    race = race_on("asphalt dirt dirt dirt wreck", cars=[0, 7]).roll("car")
    assert race.view.face_up == {2: "dirt", 7: "dirt"}
    offered = {action["section"] for action in race.asks[0].actions}
    assert offered == set(range(1, 25)) - {2, 7}

    race.act("peek", section=5)
    assert GAME.private(race.race, 0) == {"peek": {"section": 5, "face": "wreck"}}
    assert GAME.private(race.race, 1) is None
    assert 5 not in race.view.face_up

    race.act("done")
    assert GAME.private(race.race, 0) is None
    assert race.asked == "Blue: roll"


def test_the_finish_is_one_step_past_the_last_section_and_needs_no_guess():
    race = race_on("", cars=[23, 0]).roll(1).guess("dirt")
    assert race.winners is None
    assert race.roll(1).winners == [0]
    assert race_on("", cars=[23, 0]).roll(3).guess("dirt").winners == [0]


def test_the_car_face_can_cross_the_line_and_then_there_is_no_peek():
    race = race_on("", cars=[23, 0]).roll("car")
    assert (race.winners, race.asks) == ([0], [])
    assert race_on("", cars=[22, 0]).roll("car").asked == "Red: peek"


def test_on_the_short_course_the_round_is_played_out_and_finishers_share_the_win():
    race = race_on("", cars=[12, 12, 3], sections=12).roll(1)
    assert race.winners is None
    assert race.roll(1, 1).guess("asphalt").winners == [0, 1]


def test_the_round_ends_before_whoever_started():
    race = race_on("", cars=[0, 24], equal_turns=True).roll(1).guess("asphalt")
    assert race.roll(1).winners == [1]


def test_a_missed_turn_counts_in_the_last_round():
    race = race_on("oil", cars=[11, 0], sections=12).roll(1).guess("asphalt")
    race.roll(1).guess("asphalt")
    assert race.roll(2).guess("dirt").winners == [0]


def test_equal_turns_can_be_turned_off_on_the_short_course():
    assert race_on("", cars=[12, 12], sections=12, equal_turns=False).roll(1).winners == [0]


def test_a_second_chance_takes_a_wrong_guess_back():
    race = race_on("asphalt asphalt", second_chances=[1]).roll(2).guess("dirt")
    assert race.asked == "Red: second_chance"
    race.act("try_again").guess("asphalt")
    assert (race.cars, race.view.chances) == ([1, 0], (0, 0))
    assert race.guess("dirt").asked == "Blue: roll"
    assert race.roll(2).guess("dirt").asked == "Red: roll"


def test_a_second_chance_can_be_kept_for_later():
    race = race_on("asphalt", second_chances=[1]).roll(1).guess("dirt").act("stay")
    assert (race.asked, race.view.chances) == ("Blue: roll", (1, 0))


def test_the_leaders_are_the_cars_furthest_on():
    assert GAME.leaders(race_on("", cars=[4, 2, 4]).race) == [0, 2]


def test_places_follow_the_cars_along_the_road():
    match = Match(GAME, Options(sections=24), None, 4, b"")
    match.state = race_on("", cars=[24, 3, 9, 3]).roll(1).race
    assert match.result["places"] == [1, 3, 2, 3]
