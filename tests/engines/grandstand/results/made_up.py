"""Results of a season that never was, from a model that has nothing to do with the game's rules."""

import csv
from io import StringIO
from random import Random

TRACKS = [
    *[("Daytona", 200), ("Bristol", 500), ("Michigan", 200), ("Sonoma", 74)],
    *[("Martinsville", 500), ("Charlotte", 334), ("Talladega", 188), ("Pocono", 200)],
]
DRIVERS = [
    f"{first} {last}"
    for last in ("Ash", "Birch", "Cedar", "Elm", "Fir")
    for first in ("Ann", "Bo", "Cy", "Zoë")
]
REGULARS = 14
COLUMNS = ("Season", "Race", "Track", "Pos", "St", "#", "Driver", "Car", "Laps", "Status", "Pts")


def results(year=1987, races=8, breaks=0.12):
    """Rows as dicts. DRIVERS begins with the quickest. Two part-timers join each race."""
    chance, rows = Random(year), []
    for race in range(1, races + 1):
        track, laps = TRACKS[(race - 1) % len(TRACKS)]
        field = [*range(REGULARS), *chance.sample(range(REGULARS, len(DRIVERS)), 2)]
        grid = sorted(field, key=lambda driver: driver + chance.gauss(0, 3))
        ends = {
            driver: chance.choices(["running", "engine", "crash"], [0.94 - breaks, breaks, 0.06])[0]
            for driver in field
        }
        run = {d: laps if ends[d] == "running" else chance.randrange(laps * 4 // 5) for d in field}
        order = sorted(field, key=lambda driver: (-run[driver], driver + chance.gauss(0, 3)))
        for place, d in enumerate(order, start=1):
            start, points = grid.index(d) + 1, 40 - 2 * place
            cells = (
                year,
                race,
                track,
                place,
                start,
                d + 1,
                DRIVERS[d],
                "Comet",
                run[d],
                ends[d],
                points,
            )
            rows.append(dict(zip(COLUMNS, cells, strict=True)))
    return rows


def as_csv(rows, separator=","):
    text = StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=separator, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def renamed(rows, **names):
    """A column whose new name is None is left out."""
    return [{names.get(k, k): v for k, v in row.items() if names.get(k, k)} for row in rows]


def changed(rows, **columns):
    """Each is a function from the row to its new cell."""
    return [row | {name: cell(row) for name, cell in columns.items()} for row in rows]


def totals(rows):
    by_driver = {}
    for row in rows:
        by_driver.setdefault((row["Season"], row["Driver"]), []).append(row)
    return [
        {
            "season": year,
            "driver": driver,
            "season_races": len(own),
            "season_wins": sum(row["Pos"] == 1 for row in own),
            "season_avg_start": round(sum(row["St"] for row in own) / len(own), 2),
            "season_avg_finish": round(sum(row["Pos"] for row in own) / len(own), 2),
        }
        for (year, driver), own in by_driver.items()
    ]
