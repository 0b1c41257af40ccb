"""What must hold between the sheets, so that every race of the season can be run."""

from collections.abc import Mapping, Sequence

from engines.core import ContentError
from engines.grandstand.components import Season
from engines.grandstand.season.sheets.cells import Cells, folded
from engines.grandstand.words import say


def check_ratings(season: Season, rows: Mapping[str, Cells]) -> None:
    charts = season.charts
    by_crew = (
        ("Pit stop", charts.pit_stop),
        ("Trouble", charts.mech_trouble),
        ("Trouble", charts.crash_trouble),
        ("Charge", charts.charge),
    )
    for driver in season.drivers:
        row = rows.get(folded(driver.name))
        for title, chart in by_crew:
            if driver.crew not in chart:
                cause = say(
                    "crew-missing", chart=title.lower(), crew=driver.crew, driver=driver.name
                )
                raise _error(row, title, cause)
        for card in driver.cards.values():
            if card.qualifying not in charts.qualifying:
                cause = say("rating-missing", rating=card.qualifying, driver=driver.name)
                raise _error(row, "Qualifying", cause)


def check_fields(season: Season, rows: Sequence[Cells]) -> None:
    for index, event in enumerate(season.events):
        cars = {
            (driver.number, driver.make)
            for driver in season.drivers
            if event.type in driver.cards and (not event.entries or driver.name in event.entries)
        }
        if len(cars) < 2:
            cause = say("too-few-cars", event=event.name, type=event.type)
            raise _error(rows[index] if rows else None, "Drivers", cause)


def _error(row: Cells | None, sheet: str, cause: str) -> ContentError:
    """With no row, the fault is what a sheet leaves out."""
    return row.error(cause) if row else ContentError(say("on-sheet", sheet=sheet, cause=cause))
