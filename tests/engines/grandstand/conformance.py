from engines.core import replace
from engines.grandstand.events import Called, Ordered, Radioed
from tests.engines.kit import Case, Conformance

SHORT_ROAD_RACE = {"season": "seventies", "first_event": 11}


def disguise(table, seat, rng):
    """Who has answered an ask is known. What they said is not, nor whether they called unasked."""
    swaps = {"always": "never", "never": "always", "with_the_field": "on_worn_tyres"}
    owners = (
        owner
        if own == seat
        else replace(owner, orders={m: swaps.get(o, o) for m, o in owner.orders.items()})
        for own, owner in enumerate(table.owners)
    )
    table = replace(table, owners=tuple(owners))
    if table.phase not in ("grid", "racing"):
        return table
    race, calls = table.current, dict(table.calls)
    asked = table.options.pit_strategy or race.next_turn not in race.event.pit_turns
    for car in race.cars:
        if car.owner in (None, seat):
            continue
        if asked and car.driver in calls:
            calls[car.driver] = rng.choice(["card", "pit", "charge"])
        elif not asked and calls.pop(car.driver, None) is None:
            calls[car.driver] = "pit"
    return replace(table, calls=calls)


def disguise_event(table, event, seat, rng):
    if isinstance(event, Called) and event.seat != seat:
        return replace(event, call=rng.choice(["card", "pit", "charge"]))
    if isinstance(event, Radioed) and event.seat != seat:
        return replace(event, pit=not event.pit)
    if isinstance(event, Ordered) and event.seat != seat:
        return replace(event, order="ask")
    return event


CONFORMANCE = Conformance(
    cases=[
        Case(2, {**SHORT_ROAD_RACE, "pit_strategy": True}, games=1),
        Case(1, {"drivers_each": 0, "clumped_crashes": True, "retired_last": True}, games=1),
        Case(3, {**SHORT_ROAD_RACE, "races": 2, "drivers_each": 5}, games=1),
        Case(2, {**SHORT_ROAD_RACE, "races": 2, "drivers_each": 1, "race_days": 7}, games=1),
        *(Case(n, {**SHORT_ROAD_RACE, "drivers_each": 1}, games=1) for n in range(4, 9)),
    ],
    disguise=disguise,
    disguise_event=disguise_event,
)
