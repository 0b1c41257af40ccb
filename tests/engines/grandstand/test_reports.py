from engines.grandstand import GAME
from tests.engines.grandstand.speedway import BLOWS_UP, NAMES, Grandstand, event, season


def after_one_race_of_two():
    content = season(events=[event(turns=5, stops=1), event(name="Finale", turns=3)])
    table = Grandstand(content, players=2, drivers_each=1, races=2).draft("Ann", "Bob")
    table.turn(Bob=4).turns(2).turn(Cat=BLOWS_UP).finish()
    return table.press("Next race").press("Next race", seat=1)


def rows(table, report, section):
    sections = GAME.reports.build(table.state, report, NAMES).sections
    (found,) = (one for one in sections if one.id == section)
    assert all(len(row) == len(found.columns) for row in found.rows)
    return found.rows


def test_a_finished_race_can_be_had_while_the_series_goes_on():
    assert GAME.reports.titles(after_one_race_of_two().state) == {
        "standings": "Standings",
        "race-1": "Race 1: Test 100 at Test Park",
        "race-2": "Race 2: Finale at Test Park",
    }


def test_the_results():
    assert rows(after_one_race_of_two(), "race-1", "results") == [
        [1, 2, "Bob", "Bob", "Blue", 6, 5, "Running", 185],
        [2, 1, "Ann", "Ann", "Red", 3, 0, "Running", 170],
        [3, 3, "Cat", "Cat", None, -199, 0, "Out on turn 4: engine", 165],
    ]


def test_the_scoresheet_has_every_total_and_stop():
    assert rows(after_one_race_of_two(), "race-1", "scoresheet")[1:] == [
        [2, "Bob", "Bob", 2, 6, 6, 6, 6, 6, "3"],
        [3, "Cat", "Cat", 1, 1, 1, 1, -99, -199, "3"],
    ]


def test_the_qualifying_sheet_shows_the_rolls():
    assert rows(after_one_race_of_two(), "race-2", "qualifying")[1] == (
        [2, "Bob", "Bob", "A", "02 03", 5, "Starts"]
    )


def test_the_standings_add_the_races_up():
    table = after_one_race_of_two().finish()
    assert rows(table, "standings", "owners") == [
        [1, "Red", 355, 2, 1, 2, 2, 2, 3, 0, 1, 1.5],
        [2, "Blue", 355, 2, 1, 2, 2, 0, 5, 0, 2, 1.5],
    ]
    assert rows(table, "standings", "drivers")[2][:4] == [3, "Cat", "Cat", 330]
    assert table.result["winners"] == [0, 1]


def test_a_races_frames_are_the_views_that_were_shown():
    table = Grandstand(drivers_each=1).draft("Bob")
    shown = [GAME.public(table.state).race]
    shown += [GAME.public(table.turn(Cat=gain).state).race for gain in (5, -9)]
    frames = GAME.reports.build(table.state, "race-1", NAMES).data["frames"]
    assert frames == shown
    assert frames[-1].commentary == [table.said]
