"""Results to take away: each race's sheets, and the standings."""

from statistics import mean

from engines.core import Names, Report, Section, replace
from engines.core.reports import Cell
from engines.grandstand.race.qualifying import line_up
from engines.grandstand.race.scoresheet import after_turn
from engines.grandstand.season.championship import (
    Finish,
    as_it_stands,
    corrected_by,
    driver_standings,
    owner_standings,
    points_of,
)
from engines.grandstand.season.charted import against_the_real_year, drivers_race, owners_race
from engines.grandstand.state import Car, Race, State
from engines.grandstand.view import race_view
from engines.grandstand.words import columns, say, what_broke

_VERDICTS = {"starts": say("starts"), "too_slow": say("too-slow"), "car_taken": say("car-taken")}
_RECORD_COLUMNS = columns(
    "points starts wins top-5 top-10 poles turns-led retired average-start average-finish"
)


def titles(state: State) -> dict[str, str]:
    races = {f"race-{n}": _title(state, n, race) for n, race in enumerate(_races(state), start=1)}
    real = {"real-year": say("real-year")} if state.season.real else {}
    return {"standings": say("standings"), **real, **races} if state.finished else races


def build(state: State, report: str, names: Names) -> Report:
    if report == "standings":
        return _standings(state, names)
    if report == "real-year":
        return Report(say("real-year"), [against_the_real_year(state)])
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
    title = "series-race-title" if len(state.calendar) > 1 else "race-title"
    return say(title, number=number, event=race.event.name, track=race.event.track)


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
        if not car.out:
            return say("running")
        if not car.out.cause:
            return say("crashed-on-turn", turn=car.out.turn)
        return say("out-on-turn", turn=car.out.turn, cause=what_broke(car.out.cause))

    headings = columns("place start car driver owner total turns-led status points")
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
    title = say("results") if race.points else say("running-order", turns=len(race.turns))
    return Section("results", title, headings, rows)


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
    headings = [
        *columns("start car driver grid"),
        *map(str, range(1, len(history))),
        say("column-pitted-on"),
    ]
    lines = [[*row, " ".join(stops[driver])] for driver, row in rows.items()]
    return Section("scoresheet", say("scoresheet"), headings, lines, repeated=3)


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
    headings = columns("rank car driver rating rolls total result")
    return Section("qualifying", say("qualifying"), headings, rows)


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
        Section(
            "drivers", say("drivers"), (*columns("rank car driver"), *_RECORD_COLUMNS), drivers
        ),
        Section("winners", say("winners"), columns("race event track winner"), winners),
    ]
    if len(state.finished) > 1:
        sections.append(drivers_race(state))
    if state.options.drivers_each:
        league = [_owners("owners", say("owners"), state, names)]
        if state.corrections:
            league.append(_corrections(state, names))
        if len(state.finished) > 1 and len(state.owners) > 1:
            league.append(owners_race(state, names))
        sections = [*league, *sections]
        if state.phase == "racing":
            title = say("owners-provisional", race=state.race_number)
            sections.append(_owners("provisional", title, as_it_stands(state), names))
    title = say("standings-after", race=len(state.finished), races=len(state.calendar))
    return Report(title, sections)


def _owners(section: str, title: str, state: State, names: Names) -> Section:
    rows: list[list[Cell]] = [
        [rank, names[seat], *_record(own, corrected_by(state, seat))]
        for rank, (seat, own) in enumerate(owner_standings(state), start=1)
    ]
    return Section(section, title, (*columns("rank owner"), *_RECORD_COLUMNS), rows)


def _corrections(state: State, names: Names) -> Section:
    rows: list[list[Cell]] = [
        [after, names[each.seat], each.points, each.reason] for after, each in state.corrections
    ]
    headings = columns("after-race owner points reason")
    return Section("corrections", say("corrections"), headings, rows)


def _record(own: list[Finish], correction: int = 0) -> list[Cell]:
    return [
        points_of(own) + correction,
        len(own),
        *(sum(finish.place <= cut for finish in own) for cut in (1, 5, 10)),
        sum(finish.car.start == 1 for finish in own),
        sum(finish.car.turns_led for finish in own),
        sum(finish.car.out is not None for finish in own),
        round(mean(finish.car.start for finish in own), 1) if own else None,
        round(mean(finish.place for finish in own), 1) if own else None,
    ]
