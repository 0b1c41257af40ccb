"""Opening a table: the checks, the calendar and the order of the draft."""

from engines.core import CannotStart, Dice
from engines.grandstand.events import DraftOrdered, Event, Scheduled
from engines.grandstand.evolve import evolve
from engines.grandstand.flow import next_qualifying
from engines.grandstand.options import Options
from engines.grandstand.qualifying import field_size
from engines.grandstand.season import RaceEvent, Season
from engines.grandstand.state import Owner, Table

_MOST_TURNS = 1000  # no upload has so many, but a forged record may


def initial(options: Options, season: Season, players: int) -> Table:
    table = Table(options, season, (Owner(),) * players)
    if unknown := set(options.entries) - {driver.name for driver in season.drivers}:
        raise CannotStart(f"The entry list names {min(unknown)}, who is not in this season.")
    if options.first_event > len(season.events) or not season.events:
        raise CannotStart(f"This season ends with event {len(season.events)}.")
    problems = (_problem(table, season.events[index]) for index in _wanted(table))
    if _by_lot(options):
        problem = next(problems)
        if problem and all(problems):
            raise CannotStart(problem)
    elif problem := next(filter(None, problems), None):
        raise CannotStart(problem)
    return table


def setup(table: Table, dice: Dice) -> list[Event]:
    wanted = _wanted(table)
    scheduled = Scheduled(wanted.start, len(wanted))
    if _by_lot(table.options):
        possible = [index for index in wanted if not _problem(table, table.season.events[index])]
        scheduled = Scheduled(dice.pick(possible), 1)
    happened: list[Event] = [scheduled]
    drafts = table.options.drivers_each > 0
    if scheduled.races == 1 or not drafts:
        happened.append(next_qualifying(evolve(table, scheduled), dice))
    if drafts:
        happened.append(DraftOrdered(tuple(dice.shuffled(range(len(table.owners))))))
    return happened


def _by_lot(options: Options) -> bool:
    return options.races == 1 and options.first_event == 0


def _wanted(table: Table) -> range:
    """The events to run, or to draw one from."""
    options = table.options
    rest = range(max(0, options.first_event - 1), len(table.season.events))
    return rest[: options.races] if options.races and not _by_lot(options) else rest


def _problem(table: Table, event: RaceEvent) -> str | None:
    if event.turn_count > _MOST_TURNS:
        return f"{event.name} is too long to run."
    if event.stops > len(event.pit_turns):
        return (
            f"{event.name} needs {event.stops} pit stops, but has only "
            f"{len(event.pit_turns)} turns on which a car may stop."
        )
    starters = field_size(table.season, event, table.options)
    if not starters:
        return f"Nobody on the entry list has a card for {event.name}."
    if starters < (owned := len(table.owners) * table.options.drivers_each):
        return (
            f"The owners want {owned} drivers, but only {starters} can start {event.name}. "
            "Draft fewer drivers each, or enter more."
        )
    return None


def option_words(options: Options, season: Season) -> dict[str, str | None]:
    wanted, each = _wanted(Table(options, season, ())), options.drivers_each
    first = season.events[wanted.start].name if wanted else None
    if _by_lot(options):
        racing = "One race, chosen by the dice"
    elif len(wanted) <= 1:
        racing = f"One race: {first}" if first else "No race"
    elif len(wanted) == len(season.events):
        racing = f"All {len(wanted)} races"
    else:
        racing = f"{len(wanted)} races, from the {first}"
    entered = sum(driver.name in options.entries for driver in season.drivers)
    return {
        "season": f"Season: {season.name}",
        "races": racing,
        "first_event": None,
        "drivers_each": f"{each} driver{'s' * (each > 1)} each" if each else "Just watching",
        "entries": f"{entered} of {len(season.drivers)} drivers enter" if options.entries else None,
    }
