"""Each event as a sentence. A call is told in full only to the owner who made it."""

from typing import assert_never

from engines.core import Names, Told, sentences
from engines.grandstand import events
from engines.grandstand.events import Event
from engines.grandstand.race.commentary import turn_commentary
from engines.grandstand.state import State
from engines.grandstand.words import ordinal, say

_MODES = {
    "play": say("plays-on"),
    "skip_race": say("skipping-race"),
    "skip_season": say("skipping-season"),
}


def tell(state: State, event: Event, names: Names) -> list[Told]:
    match event:
        case events.TurnRun():
            return turn_commentary(state, state.current)
        case events.Scheduled(first, races):
            opener = state.season.events[first]
            text = say("one-event", event=opener.name, track=opener.track)
            return [Told("scheduled", text if races == 1 else say("series", races=races))]
        case events.DraftOrdered(seats):
            order = [names[seat] for seat in seats]
            return [Told("draft_ordered", say("draft-order", names=order))]
        case events.Drafted(seat, driver):
            text = say("drafted", name=names[seat], driver=state.name_of(driver))
            return [Told("drafted", text, {"seat": seat, "driver": driver})]
        case events.Qualified(attempts):
            pole, race = state.name_of(attempts[0].driver), state.current.event.name
            return [Told("qualified", say("takes-pole", driver=pole, event=race))]
        case events.Borrowed(seat, driver):
            text = say("borrowed", name=names[seat], driver=state.name_of(driver))
            return [Told("borrowed", text, {"seat": seat, "driver": driver})]
        case events.Called(seat, driver, call):
            text = say("called", driver=state.name_of(driver), call=call)
            return [Told("called", text, only=seat)]
        case events.Radioed(seat, driver, pit):
            text = say("radioed", driver=state.name_of(driver), pit=pit)
            return [Told("radioed", text, only=seat)]
        case events.Delegated(seat, to_chief):
            return [Told("delegated", say("delegated", name=names[seat], chief=to_chief))]
        case events.Ordered(seat):
            return [Told("ordered", say("ordered", name=names[seat]))]
        case events.Corrected(seat, points, reason):
            text = say(
                "corrected", name=names[seat], gains=points > 0, points=abs(points), reason=reason
            )
            return [Told("corrected", text, {"seat": seat, "points": points})]
        case events.Joined(seat):
            return [Told("joined", say("joined", name=names[seat]), {"seat": seat})]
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
    lines = [say("wins", driver=state.name_of(race.cars[0].driver), event=race.event.name)]
    for seat, name in enumerate(names):
        own = [index for index, car in enumerate(race.cars) if car.owner == seat]
        if own:
            places, points = [ordinal(i + 1) for i in own], sum(race.points[i] for i in own)
            lines.append(say("owner-scores", name=name, places=places, points=points))
    return sentences(*lines)
