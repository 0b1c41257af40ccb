from tests.engines.off_road.table import race_on


def test_oil_is_harmless_when_driven_over():
    race = race_on("dirt oil dirt").roll(3).guess("dirt", "asphalt", "dirt")
    assert (race.asked, race.view.skidded) == ("Red: roll", ())


def test_a_count_that_ends_on_oil_ends_the_turn_and_misses_just_the_next():
    race = race_on("dirt oil").roll(2).guess("dirt", "asphalt")
    assert race.asked == "Blue: roll"
    assert race.roll(1).guess("asphalt").asked == "Blue: roll"
    assert race.roll(1).guess("asphalt").asked == "Red: roll"


def test_a_wrong_guess_just_after_reaching_oil_skids():
    assert race_on("oil dirt").roll(2).guess("asphalt", "asphalt").view.skidded == (0,)


def test_a_car_that_starts_on_oil_does_not_skid_again():
    assert race_on("oil dirt", cars=[1, 0]).roll(1).guess("asphalt").view.skidded == ()


def test_oil_under_another_car_is_still_oil():
    assert race_on("oil", cars=[0, 1]).roll(1).view.skidded == (0,)


def test_when_everyone_skids_everyone_misses_a_turn():
    race = race_on("oil").roll(1).guess("asphalt").roll(1)
    assert (race.asked, race.view.skidded) == ("Red: roll", ())
    assert [told.type for told in race.told].count("missed_turn") == 2


def test_the_car_face_skids_on_its_second_section_only_and_still_peeks():
    assert race_on("oil dirt").roll("car").view.skidded == ()
    race = race_on("dirt oil").roll("car")
    assert (race.view.skidded, race.asked) == ((0,), "Red: peek")


def test_a_guess_taken_back_does_not_stop_the_car():
    def slip():
        return race_on("oil dirt", second_chances=[1]).roll(2).guess("asphalt", "asphalt")

    assert slip().act("try_again").guess("dirt").view.skidded == ()
    assert slip().act("stay").view.skidded == (0,)


def test_the_wreck_swaps_with_the_last_car_and_a_completed_count_rolls_again():
    race = race_on("dirt dirt dirt dirt wreck", cars=[4, 2, 1]).roll(1).guess("asphalt")
    assert (race.cars, race.asked) == ([1, 2, 5], "Red: roll")
    assert race.view.face_up == {1: "dirt", 2: "dirt", 5: "wreck"}


def test_a_swap_after_a_wrong_guess_ends_the_turn():
    race = race_on("wreck dirt").roll(2).guess("asphalt", "asphalt")
    assert (race.cars, race.asked) == ([0, 1], "Blue: roll")


def test_of_several_last_cars_the_next_to_play_is_swapped():
    race = race_on("dirt dirt wreck", cars=[0, 2, 9, 0]).roll(1).guess("asphalt")
    assert race.roll(1).guess("asphalt").cars == [0, 0, 9, 3]


def test_the_wreck_spares_a_driver_who_is_last_or_level_with_last():
    assert race_on("wreck", cars=[0, 5]).roll(1).guess("asphalt").cars == [1, 5]
    race = race_on("wreck", cars=[0, 1]).roll(1)
    assert "swapped_places" not in [told.type for told in race.told]


def test_neither_car_of_a_swap_meets_a_hazard():
    race = race_on("oil dirt dirt wreck", cars=[3, 1]).roll(1).guess("asphalt")
    race.roll(1).guess("asphalt")
    assert (race.cars, race.view.skidded) == ([1, 4], ())
    assert race.roll(1).guess("asphalt").cars == [1, 4]


def test_the_car_face_swaps_before_it_peeks():
    race = race_on("dirt wreck").roll("car")
    assert (race.cars, race.asked) == ([0, 2], "Red: peek")


def test_a_car_that_zooms_on_to_oil_is_told_that_it_still_peeks():
    (ask,) = race_on("dirt oil").roll("car").asks
    assert ask.prompt == "Oil! You miss your next turn, but you may peek first."
