"""Each event as a sentence. A call is told in full only to the owner who made it."""

from typing import assert_never

from engines.core import Names, Told, listed
from engines.grandstand import events
from engines.grandstand.events import Event
from engines.grandstand.race.commentary import ordinal, turn_commentary
from engines.grandstand.state import State

_MODES = {
    "play": "The race plays on.",
    "skip_race": "Skipping to the flag.",
    "skip_season": "Skipping to the end of the series.",
}
_CALLS = {"pit": "will pit", "charge": "will charge", "card": "will race on"}


def tell(state: State, event: Event, names: Names) -> list[Told]:
    match event:
        case events.TurnRun():
            return turn_commentary(state, state.current)
        case events.Scheduled(first, races):
            opener = state.season.events[first]
            text = f"The {opener.name}, at {opener.track}."
            return [Told("scheduled", text if races == 1 else f"A series of {races} races.")]
        case events.DraftOrdered(seats):
            order = listed([names[seat] for seat in seats])
            return [Told("draft_ordered", f"The dice set the draft order: {order}.")]
        case events.Drafted(seat, driver):
            text = f"{names[seat]} drafts {state.name_of(driver)}."
            return [Told("drafted", text, {"seat": seat, "driver": driver})]
        case events.Qualified(attempts):
            pole, race = state.name_of(attempts[0].driver), state.current.event.name
            return [Told("qualified", f"{pole} takes the pole for the {race}.")]
        case events.Borrowed(seat, driver):
            text = f"{names[seat]} borrows {state.name_of(driver)} for this race."
            return [Told("borrowed", text, {"seat": seat, "driver": driver})]
        case events.Called(seat, driver, call):
            return [Told("called", f"{state.name_of(driver)} {_CALLS[call]}.", only=seat)]
        case events.Radioed(seat, driver, pit):
            plan = "will pit next turn" if pit else "will stop when the crew chief says"
            return [Told("radioed", f"{state.name_of(driver)} {plan}.", only=seat)]
        case events.Delegated(seat, to_chief):
            does = "leaves the calls to the crew chief" if to_chief else "takes the calls back"
            return [Told("delegated", f"{names[seat]} {does}.")]
        case events.ModeSet(mode):
            # Every step holds the race, which would fill the log.
            return [Told("mode_set", _MODES[mode])] if mode in _MODES else []
        case events.Flagged():
            return [Told("flagged", _at_the_flag(state, names))]
        case events.Readied():
            return []
        case _:
            assert_never(event)


def _at_the_flag(state: State, names: Names) -> str:
    race = state.current
    sentences = [f"{state.name_of(race.cars[0].driver)} wins the {race.event.name}!"]
    for seat, name in enumerate(names):
        own = [index for index, car in enumerate(race.cars) if car.owner == seat]
        if own:
            places = listed([ordinal(index + 1) for index in own])
            sentences.append(f"{name}: {places}, {sum(race.points[i] for i in own)} points.")
    return " ".join(sentences)
