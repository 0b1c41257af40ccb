"""Results to take away: each race's sheets, and the standings."""

from statistics import mean

from engines.core import Names, Report, Section, replace
from engines.core.reports import Cell
from engines.grandstand.race.qualifying import line_up
from engines.grandstand.race.scoresheet import after_turn
from engines.grandstand.season.championship import (
    Finish,
    as_it_stands,
    driver_standings,
    owner_standings,
    points_of,
)
from engines.grandstand.state import Car, Race, State
from engines.grandstand.view import race_view

_VERDICTS = {"starts": "Starts", "too_slow": "Too slow", "car_taken": "Car taken"}
_RECORD_COLUMNS = (
    "Points", "Starts", "Wins", "Top 5", "Top 10", "Poles", "Turns led", "Retired",
    "Average start", "Average finish",
)  # fmt: skip


def titles(state: State) -> dict[str, str]:
    races = {f"race-{n}": _title(state, n, race) for n, race in enumerate(_races(state), start=1)}
    return {"standings": "Standings", **races} if state.finished else races


def build(state: State, report: str, names: Names) -> Report:
    if report == "standings":
        return _standings(state, names)
    number = int(report.removeprefix("race-"))
    race = _races(state)[number - 1]
    history = _turn_by_turn(state, race)
    frames = [race_view(state, moment, number) for moment in history]
    sections = [_results(state, race, names), _scoresheet(state, history), _qualifying(state, race)]
    return Report(_title(state, number, race), sections, {"frames": frames})


def _races(state: State) -> list[Race]:
    under_way = [state.race] if state.race and not state.race.points else []
    return [*state.finished, *under_way]


def _title(state: State, number: int, race: Race) -> str:
    title = f"{race.event.name} at {race.event.track}"
    return f"Race {number}: {title}" if len(state.calendar) > 1 else title


def _turn_by_turn(state: State, race: Race) -> list[Race]:
    """From the grid on."""
    grid = line_up(state.season, race.event, race.attempts)
    owners = {car.driver: car.owner for car in race.cars}
    history = [replace(grid, cars=tuple(replace(c, owner=owners[c.driver]) for c in grid.cars))]
    for turn in race.turns:
        history.append(after_turn(history[-1], turn, retired_last=state.options.retired_last))
    return [*history[:-1], race]


def _entry(state: State, driver: int) -> tuple[str, str]:
    return state.season.drivers[driver].number, state.name_of(driver)


def _results(state: State, race: Race, names: Names) -> Section:
    def status(car: Car) -> str:
        return f"Out on turn {car.out.turn}: {car.out.cause or 'crash'}" if car.out else "Running"

    columns = ("Place", "Start", "Car", "Driver", "Owner", "Total", "Turns led", "Status", "Points")
    rows: list[list[Cell]] = [
        [
            index + 1,
            car.start,
            *_entry(state, car.driver),
            None if car.owner is None else names[car.owner],
            car.total,
            car.turns_led,
            status(car),
            race.points[index] if race.points else None,
        ]
        for index, car in enumerate(race.cars)
    ]
    title = "Results" if race.points else f"Running order after {len(race.turns)} turns"
    return Section("results", title, columns, rows)


def _scoresheet(state: State, history: list[Race]) -> Section:
    rows: dict[int, list[Cell]] = {
        car.driver: [car.start, *_entry(state, car.driver)] for car in history[0].cars
    }
    stops: dict[int, list[str]] = {driver: [] for driver in rows}
    for turn, moment in enumerate(history):
        for car in moment.cars:
            rows[car.driver].append(car.total)
            if car.roll and car.roll.chart == "pit":
                stops[car.driver].append(str(turn))
    columns = ["Start", "Car", "Driver", "Grid", *map(str, range(1, len(history))), "Pitted on"]
    lines = [[*row, " ".join(stops[driver])] for driver, row in rows.items()]
    return Section("scoresheet", "Scoresheet: totals after each turn", columns, lines, repeated=3)


def _qualifying(state: State, race: Race) -> Section:
    rows: list[list[Cell]] = [
        [
            rank,
            *_entry(state, attempt.driver),
            state.season.drivers[attempt.driver].cards[race.event.type].qualifying,
            " ".join(f"{roll:02}" for roll in attempt.rolls),
            attempt.total,
            _VERDICTS[attempt.verdict],
        ]
        for rank, attempt in enumerate(race.attempts, start=1)
    ]
    columns = ("Rank", "Car", "Driver", "Rating", "Rolls", "Total", "Result")
    return Section("qualifying", "Qualifying", columns, rows)


def _standings(state: State, names: Names) -> Report:
    drivers: list[list[Cell]] = [
        [rank, *_entry(state, driver), *_record(own)]
        for rank, (driver, own) in enumerate(driver_standings(state), start=1)
    ]
    winners: list[list[Cell]] = [
        [n, race.event.name, race.event.track, state.name_of(race.cars[0].driver)]
        for n, race in enumerate(state.finished, start=1)
    ]
    sections = [
        Section("drivers", "Drivers", ("Rank", "Car", "Driver", *_RECORD_COLUMNS), drivers),
        Section("winners", "Winners", ("Race", "Event", "Track", "Winner"), winners),
    ]
    if state.options.drivers_each:
        sections.insert(0, _owners("owners", "Owners", state, names))
        if state.phase == "racing":
            title = f"Owners, with race {state.race_number} as it stands"
            sections.append(_owners("provisional", title, as_it_stands(state), names))
    return Report(f"Standings after race {len(state.finished)} of {len(state.calendar)}", sections)


def _owners(section: str, title: str, state: State, names: Names) -> Section:
    rows: list[list[Cell]] = [
        [rank, names[seat], *_record(own)]
        for rank, (seat, own) in enumerate(owner_standings(state), start=1)
    ]
    return Section(section, title, ("Rank", "Owner", *_RECORD_COLUMNS), rows)


def _record(own: list[Finish]) -> list[Cell]:
    return [
        points_of(own),
        len(own),
        *(sum(finish.place <= cut for finish in own) for cut in (1, 5, 10)),
        sum(finish.car.start == 1 for finish in own),
        sum(finish.car.turns_led for finish in own),
        sum(finish.car.out is not None for finish in own),
        round(mean(finish.car.start for finish in own), 1),
        round(mean(finish.place for finish in own), 1),
    ]
