"""The sections of reports that come with a chart: the title race, and the real year."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from engines.core import Names, Section
from engines.core.reports import Cell, Chart, Series
from engines.grandstand.season.championship import driver_standings, finishes, owner_standings
from engines.grandstand.season.comparison import regulars, years_of
from engines.grandstand.state import Car, State
from engines.grandstand.words import columns, say

_DRIVERS_CHARTED = 6


def owners_race(state: State, names: Names) -> Section:
    totals = _running_totals(state, lambda car: car.owner)
    for after, correction in state.corrections:
        for total in totals[max(0, after - 1) :]:
            total[correction.seat] += correction.points
    lines = {seat: Series(names[seat], (), seat=seat) for seat, _ in owner_standings(state)}
    return _title_race("championship", say("owners-race"), state, totals, lines)


def drivers_race(state: State) -> Section:
    drivers = state.season.drivers
    lines = {
        index: Series(drivers[index].name, (), mark=drivers[index].number)
        for index, _ in driver_standings(state)[:_DRIVERS_CHARTED]
    }
    totals = _running_totals(state, lambda car: car.driver)
    return _title_race("title-race", say("drivers-race"), state, totals, lines)


def against_the_real_year(state: State) -> Section:
    years, season = years_of(state), state.season
    indexes = {driver.name: index for index, driver in enumerate(season.drivers)}
    owners = {driver: seat for seat, owner in enumerate(state.owners) for driver in owner.drivers}
    real = {record.driver: (rank, record) for rank, record in enumerate(season.real or (), start=1)}
    rows: list[list[Cell]] = []
    for name, year in years.items():
        if name in real:
            rank, record = real[name]
            finish = round(year.average_finish, 1), round(record.average_finish, 1)
            counts = year.wins, record.wins, year.starts, record.starts, year.points, record.points
            rows.append([name, year.rank, rank, *finish, *counts])
    dots = [
        Series(
            record.driver,
            [(record.average_finish, round(years[record.driver].average_finish, 2))],
            mark=season.drivers[indexes[record.driver]].number,
            seat=owners.get(indexes[record.driver]),
        )
        for record in regulars(season)
        if record.driver in years
    ]
    headings = columns(
        "driver rank real-rank average-finish real-average-finish wins real-wins "
        "starts real-starts points real-points"
    )
    chart = Chart("scatter", say("column-real-average-finish"), say("your-average-finish"), dots)
    title = say("real-year-after", race=len(state.finished), races=len(season.events))
    return Section("drivers", title, headings, rows, chart=chart if dots else None)


def _running_totals(state: State, scorer: Callable[[Car], int | None]) -> list[Counter[int]]:
    totals, so_far = [], Counter[int]()
    for race in state.finished:
        for finish in finishes([race]):
            if (who := scorer(finish.car)) is not None:
                so_far[who] += finish.points
        totals.append(so_far.copy())
    return totals


def _title_race(
    section: str,
    title: str,
    state: State,
    totals: Sequence[Counter[int]],
    lines: Mapping[int, Series],
) -> Section:
    """Totals all climb together, so the chart shows the gaps between them."""

    def gaps(who: int) -> Iterable[tuple[float, float]]:
        for number, total in enumerate(totals, start=1):
            # A latecomer's line starts where they did.
            if who in total or number == len(totals):
                yield number, max(total[each] for each in (*total, *lines)) - total[who]

    series = [Series(s.label, list(gaps(who)), s.mark, s.seat) for who, s in lines.items()]
    rows: list[list[Cell]] = [
        [number, race.event.name, *(total[who] for who in lines)]
        for number, (race, total) in enumerate(zip(state.finished, totals, strict=True), start=1)
    ]
    headings = [*columns("race event"), *(line.label for line in lines.values())]
    chart = Chart("lines", say("column-race"), say("behind-the-leader"), series)
    return Section(section, title, headings, rows, repeated=2, chart=chart)
