"""Which of a season's events a table runs, and whether they can be run."""

from engines.core import CannotStart, Dice
from engines.grandstand.components import RaceEvent, Season
from engines.grandstand.events import Scheduled
from engines.grandstand.options import Options
from engines.grandstand.race.qualifying import field_size
from engines.grandstand.state import Owner, State

_MOST_TURNS = 1000  # no upload has so many, but a forged record may


def initial(options: Options, season: Season, players: int) -> State:
    state = State(options, season, (Owner(),) * players)
    if unknown := set(options.entries) - {driver.name for driver in season.drivers}:
        raise CannotStart(f"The entry list names {min(unknown)}, who is not in this season.")
    if options.first_event > len(season.events) or not season.events:
        raise CannotStart(f"This season ends with event {len(season.events)}.")
    problems = (_problem(state, season.events[index]) for index in _wanted(state))
    if _by_lot(options):
        problem = next(problems)
        if problem and all(problems):
            raise CannotStart(problem)
    elif problem := next(filter(None, problems), None):
        raise CannotStart(problem)
    return state


def schedule(state: State, dice: Dice) -> Scheduled:
    wanted = _wanted(state)
    if not _by_lot(state.options):
        return Scheduled(wanted.start, len(wanted))
    possible = [index for index in wanted if not _problem(state, state.season.events[index])]
    return Scheduled(dice.pick(possible), 1)


def _by_lot(options: Options) -> bool:
    return options.races == 1 and options.first_event == 0


def _wanted(state: State) -> range:
    """The events to run, or to draw one from."""
    options = state.options
    rest = range(max(0, options.first_event - 1), len(state.season.events))
    return rest[: options.races] if options.races and not _by_lot(options) else rest


def _problem(state: State, event: RaceEvent) -> str | None:
    if event.turn_count > _MOST_TURNS:
        return f"{event.name} is too long to run."
    if event.stops > len(event.pit_turns):
        return (
            f"{event.name} needs {event.stops} pit stops, but has only "
            f"{len(event.pit_turns)} turns on which a car may stop."
        )
    starters = field_size(state.season, event, state.options)
    if not starters:
        return f"Nobody on the entry list has a card for {event.name}."
    if starters < (owned := len(state.owners) * state.options.drivers_each):
        return (
            f"The owners want {owned} drivers, but only {starters} can start {event.name}. "
            "Draft fewer drivers each, or enter more."
        )
    return None


def option_words(options: Options, season: Season) -> dict[str, str | None]:
    wanted, each = _wanted(State(options, season, ())), options.drivers_each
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
