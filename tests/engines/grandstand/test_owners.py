import pytest

from engines.core import replace
from engines.grandstand import GAME
from engines.grandstand.components import Scale
from tests.engines.grandstand.speedway import CRASHES, Grandstand, driver, event, season
from tests.engines.kit import LoadedDice

SIX = "Ann Bob Cat Dan Eve Fay"


def series(drivers=SIX, field=43, **options):
    events = [event(name=name, turns=3, field=field) for name in ("Spring", "Summer", "Autumn")]
    return Grandstand(season(drivers, events), **{"races": 0, **options})


def bob_may_charge():
    content = season(events=[event(turns=5)], grid=(30, 0, -40))
    return Grandstand(content, drivers_each=1).draft("Bob")


def test_the_draft_snakes_in_the_order_that_was_rolled():
    table = series(players=3, drivers_each=2, dice=LoadedDice(0, 1))
    assert table.said == "The dice set the draft order: Gold, Blue and Red."
    table.draft(*SIX.split())
    assert [owner.drivers for owner in table.state.owners] == [(2, 3), (1, 4), (0, 5)]


def test_a_single_race_drafts_from_the_grid():
    table = series(field=3, races=1, players=2, drivers_each=1).draft("Bob")
    assert table.offered("draft", seat=1) == ["Ann", "Cat"]


def test_a_series_drafts_once_before_anyone_qualifies():
    table = series(drivers_each=1)
    assert table.state.race is None
    table.draft("Cat").finish().press("Next race")
    assert (table.state.race.event.name, table.car("Cat").owner) == ("Summer", 0)


def test_an_owner_whose_driver_misses_a_race_borrows_an_unowned_starter():
    table = series(field=3, players=2, drivers_each=1).draft("Fay", "Ann")
    assert table.offered("borrow") == ["Bob", "Cat"]
    table.press("Cat").finish()
    assert [owner.score for owner in table.state.owners] == [165, 185]
    assert table.state.owners[0].drivers == (5,)


def test_the_crew_chief_borrows_the_best_placed():
    table = series(field=3, drivers_each=1).draft("Fay").press("Leave calls to the crew chief")
    assert table.tick().said == "Red borrows Ann for this race."


@pytest.mark.parametrize(("call", "charging"), [("Charge", ["Bob"]), ("Race as usual", [])])
def test_an_owner_chooses_whether_to_charge(call, charging):
    table = bob_may_charge().turns(3)
    assert not GAME.timers(table.state)
    assert table.press(call).turn().on("charge") == charging


def test_the_crew_chief_always_charges():
    table = bob_may_charge().turns(3).press("Leave calls to the crew chief")
    assert table.turn().on("charge") == ["Bob"]


def test_a_held_race_moves_only_when_stepped():
    table = Grandstand().press("Hold")
    assert not GAME.timers(table.state)
    assert len(table.press("Step").press("Step").state.race.turns) == 2
    assert not GAME.timers(table.state)
    assert GAME.timers(table.press("Play").state)[0].seconds > 0


def test_a_skip_goes_a_turn_at_a_time_and_halts_at_a_decision():
    table = bob_may_charge().press("Skip to the flag")
    assert GAME.timers(table.state)[0].seconds == 0
    assert table.turns(3).asks("charge") and "Step" not in table.offered("control")
    assert table.press("Charge").state.mode == "play"


def test_a_skip_to_the_flag_leaves_the_results_up_until_all_are_ready():
    table = series(players=2).press("Skip to the flag").finish().press("Next race")
    assert table.state.phase == "results" and not GAME.timers(table.state)
    assert table.press("Next race", seat=1).state.race_number == 2


def test_a_skip_to_the_end_runs_the_whole_series():
    table = series().press("Skip to the end")
    table.finish().tick().finish().tick().finish()
    assert len(table.state.finished) == 3 and table.result


def test_a_chosen_run_of_events():
    table = series(first_event=2, races=5)
    assert [table.state.season.events[i].name for i in table.state.calendar] == ["Summer", "Autumn"]


def test_points_go_by_place_with_5_for_leading_and_5_for_leading_most():
    table = Grandstand(season(" ".join(f"D{n}" for n in range(13))))
    table.turn(D1=2).turn(D0=2).finish()
    assert table.state.race.points == (
        185, 175, 165, 160, 155, 150, 146, 142, 138, 134, 130, 127, 124,
    )  # fmt: skip


def test_the_season_may_give_another_scale():
    content = replace(season(), scale=Scale(places=(9, 6), led=0, led_most=1))
    assert Grandstand(content).finish().state.race.points == (10, 6, 0)


def test_most_points_wins():
    table = Grandstand(season(SIX), players=2, drivers_each=2).draft("Ann", "Bob", "Cat", "Fay")
    table.turn(Ann=CRASHES).finish()
    assert table.said == (
        "Bob wins the Test 100! Red: 5th and 6th, 305 points. Blue: 1st and 2nd, 355 points."
    )
    assert table.result == {"winners": [1], "scores": [305, 355], "champion": "Bob"}


def test_a_tie_goes_to_the_best_finish():
    content = replace(season(SIX), scale=Scale(places=(4, 3, 2, 1), led=0, led_most=0))
    table = Grandstand(content, players=2, drivers_each=2).draft("Bob", "Ann", "Dan", "Cat")
    assert table.finish().result == {"winners": [1], "scores": [5, 5], "champion": "Ann"}


def test_owners_level_on_points_are_placed_by_their_best_finish():
    content = replace(season(SIX), scale=Scale(places=(9, 4, 3, 2, 1, 1), led=0, led_most=0))
    table = Grandstand(content, players=3, drivers_each=2)
    table.draft("Cat", "Ann", "Bob", "Eve", "Fay", "Dan").finish()
    assert table.result["scores"] == [5, 10, 5]
    assert GAME.merits(table.state) == [0, 2, 1]


def test_owners_are_level_until_a_turn_is_run_and_then_placed_as_it_stands():
    table = Grandstand(players=3, drivers_each=1).draft("Ann", "Bob", "Cat")
    assert GAME.merits(table.state) == [0, 0, 0]
    assert GAME.merits(table.turn(Cat=9, Bob=5).state) == [0, 1, 2]


def test_a_game_without_a_draft_has_no_winners():
    assert Grandstand().finish().result["winners"] == []


@pytest.mark.parametrize(("pick", "winners"), [("Ann", [0]), ("Bob", [])])
def test_a_lone_owner_has_to_beat_the_field(pick, winners):
    assert Grandstand(drivers_each=1).draft(pick).finish().result["winners"] == winners


def test_a_race_cut_short_is_scored_as_it_stands():
    table = Grandstand(players=2, drivers_each=1).draft("Ann", "Bob")
    assert GAME.leaders(table.state) == []
    assert GAME.leaders(table.turn(Bob=9).state) == [1]


def test_a_part_timer_can_be_drafted_for_a_series_that_has_their_track():
    drivers = [driver("Ann"), driver("Bob", kinds=["road"]), driver("Cat", kinds=["short"])]
    content = season(drivers, [event(), event(type="road")])
    assert Grandstand(content, races=2, drivers_each=1).offered("draft") == ["Ann", "Bob"]


def test_nobody_is_made_ready_for_being_away():
    table = series(players=2).finish()
    assert [ask.roll_call for ask in table.asks("ready")] == [False, False]


def test_the_scores_shown_are_those_that_choose_the_winner_of_a_series_cut_short():
    content = season("Ann Bob Cat Dan", [event(), event()])
    table = Grandstand(content, players=2, races=2, drivers_each=1).draft("Ann", "Cat").finish()
    table.press("Next race").press("Next race", seat=1).turn(Cat=9, Bob=5, Dan=5)
    view = GAME.public(table.state)
    assert [(owner.score, owner.provisional) for owner in view.owners] == [(185, 345), (165, 350)]
    assert (GAME.leaders(table.state), view.top_drivers[0]) == ([1], (2, 350))
    provisional = GAME.reports.build(table.state, "standings", ["Jo", "Al"]).sections[-1]
    assert [row[1:3] for row in provisional.rows] == [["Al", 350], ["Jo", 345]]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "One race, chosen by the dice"),
        ({"first_event": 2}, "One race: Summer"),
        ({"races": 0}, "All 3 races"),
        ({"races": 5, "first_event": 2}, "2 races, from the Summer"),
        ({"first_event": 9}, "No race"),
    ],
)
def test_the_waiting_room_is_told_which_races_will_really_be_run(options, words):
    assert GAME.option_words(GAME.options(**options), series().state.season)["races"] == words
