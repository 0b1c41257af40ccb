"""The decisions and offers that are open."""

from engines.core import Action, Ask, Json, Seat
from engines.grandstand.events import Call
from engines.grandstand.owners import (
    calls_due,
    for_hire,
    free_to_pit,
    next_borrower,
    waits_for_an_owner,
)
from engines.grandstand.state import Car, Table

_CONTROLS = {
    "play": "Play",
    "hold": "Hold",
    "step": "Step",
    "skip_race": "Skip to the flag",
    "skip_season": "Skip to the end",
}
_QUESTIONS = {
    "pit": ("Does {} pit this turn?", "Pit", "Stay out"),
    "charge": ("Does {} charge? It may gain ground, or end the race.", "Charge", "Race as usual"),
}


def asks(table: Table) -> list[Ask]:
    if table.phase == "draft":
        seat, ask_id = table.to_pick[0], f"draft-{len(table.to_pick)}"
        return [_hire(table, ask_id, seat, "draft", "Pick a driver for your team.")]
    return [*_decisions(table), *_crew_offers(table), *_controls(table)]


def _decisions(table: Table) -> list[Ask]:
    number = table.race_number
    if table.phase == "results":
        if table.mode == "skip_season":
            return []
        return [_ready(table, seat) for seat, owner in enumerate(table.owners) if not owner.ready]
    if (seat := next_borrower(table)) is not None:
        owner = table.owners[seat]
        ask_id = f"borrow-{number}-{len(for_hire(table))}-{owner.messages}"
        prompt = "One of your drivers is not in this race. Borrow another."
        return [] if owner.chief else [_hire(table, ask_id, seat, "borrow", prompt)]
    return [_call(table, *due) for due in calls_due(table)]


def _hire(table: Table, ask_id: str, seat: Seat, kind: str, prompt: str) -> Ask:
    drivers = for_hire(table)
    actions = [{"type": kind, "driver": driver} for driver in drivers]
    hints = [{"label": table.name_of(driver)} for driver in drivers]
    return Ask(ask_id, seat, kind, prompt, "is picking a driver", actions, hints)


def _call(table: Table, seat: Seat, car: Car, call: Call) -> Ask:
    question, yes, no = _QUESTIONS[call]
    moment = f"{table.race_number}-{table.current.next_turn}-{table.owners[seat].messages}"
    return Ask(
        f"call-{moment}-{car.driver}",
        seat,
        call,
        question.format(table.name_of(car.driver)),
        "is making a call",
        [{"type": "call", "driver": car.driver, "call": choice} for choice in (call, "card")],
        [{"label": yes}, {"label": no}],
    )


def _ready(table: Table, seat: Seat) -> Ask:
    coming = table.season.events[table.calendar[len(table.finished)]]
    return Ask(
        f"ready-{table.race_number}-{table.mode_changes}-{seat}",
        seat,
        "ready",
        f"Ready for the {coming.name}?",
        "is reading the results",
        [{"type": "ready"}],
        [{"label": "Next race"}],
    )


def _crew_offers(table: Table) -> list[Ask]:
    if not table.options.drivers_each:
        return []
    may_stop = [] if table.options.pit_strategy else free_to_pit(table)
    offers = []
    for seat, owner in enumerate(table.owners):
        label = "Make my own calls" if owner.chief else "Leave calls to the crew chief"
        actions: list[Action] = [{"type": "crew_chief", "on": not owner.chief}]
        hints: list[Json] = [{"label": label}]
        for car in may_stop:
            if car.owner == seat:
                on, name = car.driver not in table.calls, table.name_of(car.driver)
                actions.append({"type": "pit_next_turn", "driver": car.driver, "on": on})
                hints.append({"label": f"{name}: {'pit next turn' if on else 'cancel the stop'}"})
        ask_id, prompt = f"crew-{seat}-{owner.messages}", "Talk to your crew."
        offers.append(Ask(ask_id, seat, "crew", prompt, "has a radio", actions, hints, True))
    return offers


def _controls(table: Table) -> list[Ask]:
    unavailable = {table.mode}
    if table.phase == "results":
        unavailable.add("skip_race")
    if table.race_number == len(table.calendar):
        unavailable.add("skip_season")
    offered = [name for name in _CONTROLS if name not in unavailable]
    if waits_for_an_owner(table):
        offered.remove("step")
    actions = [{"type": name} for name in offered]
    hints = [{"label": _CONTROLS[name]} for name in offered]
    return [
        Ask(
            f"control-{seat}-{table.mode_changes}",
            seat,
            "control",
            "Run the race.",
            "runs the race",
            actions,
            hints,
            optional=True,
            host_only=True,
        )
        for seat in range(len(table.owners))
    ]
