"""Which of a season's events a table runs, and whether they can be run."""

from engines.core import CannotStart, Dice
from engines.grandstand.components import RaceEvent, Season
from engines.grandstand.events import Scheduled
from engines.grandstand.options import Options
from engines.grandstand.race.qualifying import field_size
from engines.grandstand.state import Owner, State
from engines.grandstand.words import say, season_title

_MOST_TURNS = 1000  # no upload has so many, but a forged record may


def initial(options: Options, season: Season, players: int) -> State:
    state = State(options, season, (Owner(),) * players)
    if unknown := set(options.entries) - {driver.name for driver in season.drivers}:
        raise CannotStart(say("unknown-entry", driver=min(unknown)))
    if options.first_event > len(season.events) or not season.events:
        raise CannotStart(say("no-such-event", last=len(season.events)))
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
        return say("event-too-long", event=event.name)
    if event.stops > len(event.pit_turns):
        return say(
            "too-many-stops", event=event.name, stops=event.stops, turns=len(event.pit_turns)
        )
    starters = field_size(state.season, event, state.options)
    if not starters:
        return say("nobody-enters", event=event.name)
    if starters < (owned := len(state.owners) * state.options.drivers_each):
        return say("too-few-starters", wanted=owned, starters=starters, event=event.name)
    return None


def option_words(options: Options, season: Season) -> dict[str, str | None]:
    wanted, each = _wanted(State(options, season, ())), options.drivers_each
    first = season.events[wanted.start].name if wanted else ""
    if _by_lot(options):
        racing = say("races-by-lot")
    elif len(wanted) <= 1:
        racing = say("races-one", event=first) if first else say("races-none")
    elif len(wanted) == len(season.events):
        racing = say("races-all", count=len(wanted))
    else:
        racing = say("races-some", count=len(wanted), event=first)
    entered = sum(driver.name in options.entries for driver in season.drivers)
    return {
        "season": say("season-chosen", season=season_title(season.name)),
        "races": racing,
        "first_event": None,
        "race_days": say("race-days", count=days) if (days := options.race_days) else None,
        "drivers_each": say("drivers-each", count=each) if each else say("just-watching"),
        "entries": say("drivers-entered", count=entered, all=len(season.drivers))
        if options.entries
        else None,
    }
