"""What must hold between the sheets, so that every race of the season can be run."""

from collections.abc import Mapping, Sequence

from engines.core import ContentError
from engines.grandstand.components import Season
from engines.grandstand.season.sheets.cells import Cells, folded


def check_ratings(season: Season, rows: Mapping[str, Cells]) -> None:
    charts = season.charts
    by_crew = (
        ("Pit stop", charts.pit_stop),
        ("Trouble", charts.mech_trouble),
        ("Trouble", charts.crash_trouble),
        ("Charge", charts.charge),
    )
    for driver in season.drivers:
        gaps = [
            (title, f"crew {driver.crew}") for title, chart in by_crew if driver.crew not in chart
        ]
        gaps += [
            ("Qualifying", f"rating {card.qualifying}")
            for card in driver.cards.values()
            if card.qualifying not in charts.qualifying
        ]
        for title, rating in gaps:
            cause = f"the {title.lower()} chart lacks rows for {rating}, which {driver.name} has"
            raise _error(rows.get(folded(driver.name)), title, cause)


def check_fields(season: Season, rows: Sequence[Cells]) -> None:
    for index, event in enumerate(season.events):
        cars = {
            (driver.number, driver.make)
            for driver in season.drivers
            if event.type in driver.cards and (not event.entries or driver.name in event.entries)
        }
        if len(cars) < 2:
            cause = f"{event.name} needs at least two cars whose drivers have a {event.type} card"
            raise _error(rows[index] if rows else None, "Drivers", cause)


def _error(row: Cells | None, sheet: str, cause: str) -> ContentError:
    """With no row, the fault is what a sheet leaves out."""
    return row.error(cause) if row else ContentError(f"{sheet}: {cause}.")
