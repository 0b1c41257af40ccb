"""Each event as a sentence. A call is told in full only to the owner who made it."""

from typing import assert_never

from engines.core import Names, Told, listed
from engines.grandstand import events
from engines.grandstand.commentary import ordinal, turn_commentary
from engines.grandstand.events import Event
from engines.grandstand.state import Table

_MODES = {
    "play": "The race plays on.",
    "skip_race": "Skipping to the flag.",
    "skip_season": "Skipping to the end of the series.",
}
_CALLS = {"pit": "will pit", "charge": "will charge", "card": "will race on"}


def tell(table: Table, event: Event, names: Names) -> list[Told]:
    match event:
        case events.TurnRun():
            return turn_commentary(table, table.current)
        case events.Scheduled(first, races):
            opener = table.season.events[first]
            text = f"The {opener.name}, at {opener.track}."
            return [Told("scheduled", text if races == 1 else f"A series of {races} races.")]
        case events.DraftOrdered(seats):
            order = listed([names[seat] for seat in seats])
            return [Told("draft_ordered", f"The dice set the draft order: {order}.")]
        case events.Drafted(seat, driver):
            text = f"{names[seat]} drafts {table.name_of(driver)}."
            return [Told("drafted", text, {"seat": seat, "driver": driver})]
        case events.Qualified(attempts):
            pole, race = table.name_of(attempts[0].driver), table.current.event.name
            return [Told("qualified", f"{pole} takes the pole for the {race}.")]
        case events.Borrowed(seat, driver):
            text = f"{names[seat]} borrows {table.name_of(driver)} for this race."
            return [Told("borrowed", text, {"seat": seat, "driver": driver})]
        case events.Called(seat, driver, call):
            return [Told("called", f"{table.name_of(driver)} {_CALLS[call]}.", only=seat)]
        case events.Radioed(seat, driver, pit):
            plan = "will pit next turn" if pit else "will stop when the crew chief says"
            return [Told("radioed", f"{table.name_of(driver)} {plan}.", only=seat)]
        case events.Delegated(seat, to_chief):
            does = "leaves the calls to the crew chief" if to_chief else "takes the calls back"
            return [Told("delegated", f"{names[seat]} {does}.")]
        case events.ModeSet(mode):
            # Every step holds the race, which would fill the log.
            return [Told("mode_set", _MODES[mode])] if mode in _MODES else []
        case events.Flagged():
            return [Told("flagged", _at_the_flag(table, names))]
        case events.Readied():
            return []
        case _:
            assert_never(event)


def _at_the_flag(table: Table, names: Names) -> str:
    race = table.current
    sentences = [f"{table.name_of(race.cars[0].driver)} wins the {race.event.name}!"]
    for seat, name in enumerate(names):
        own = [index for index, car in enumerate(race.cars) if car.owner == seat]
        if own:
            places = listed([ordinal(index + 1) for index in own])
            sentences.append(f"{name}: {places}, {sum(race.points[i] for i in own)} points.")
    return " ".join(sentences)
