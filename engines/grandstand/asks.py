"""The decisions and offers that are open."""

from engines.core import Action, Ask, Json, Seat
from engines.grandstand.events import Call
from engines.grandstand.race.owners import (
    calls_due,
    for_hire,
    free_to_pit,
    next_borrower,
    waits_for_an_owner,
)
from engines.grandstand.state import Car, State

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


def asks(state: State) -> list[Ask]:
    if state.phase == "draft":
        seat, ask_id = state.to_pick[0], f"draft-{len(state.to_pick)}"
        return [_hire(state, ask_id, seat, "draft", "Pick a driver for your team.")]
    return [*_decisions(state), *_crew_offers(state), *_controls(state)]


def _decisions(state: State) -> list[Ask]:
    number = state.race_number
    if state.phase == "results":
        if state.mode == "skip_season":
            return []
        return [_ready(state, seat) for seat, owner in enumerate(state.owners) if not owner.ready]
    if (seat := next_borrower(state)) is not None:
        owner = state.owners[seat]
        ask_id = f"borrow-{number}-{len(for_hire(state))}-{owner.messages}"
        prompt = "One of your drivers is not in this race. Borrow another."
        return [] if owner.chief else [_hire(state, ask_id, seat, "borrow", prompt)]
    return [_call(state, *due) for due in calls_due(state)]


def _hire(state: State, ask_id: str, seat: Seat, kind: str, prompt: str) -> Ask:
    drivers = for_hire(state)
    actions = [{"type": kind, "driver": driver} for driver in drivers]
    hints = [{"label": state.name_of(driver)} for driver in drivers]
    return Ask(ask_id, seat, kind, prompt, "is picking a driver", actions, hints)


def _call(state: State, seat: Seat, car: Car, call: Call) -> Ask:
    question, yes, no = _QUESTIONS[call]
    moment = f"{state.race_number}-{state.current.next_turn}-{state.owners[seat].messages}"
    return Ask(
        f"call-{moment}-{car.driver}",
        seat,
        call,
        question.format(state.name_of(car.driver)),
        "is making a call",
        [{"type": "call", "driver": car.driver, "call": choice} for choice in (call, "card")],
        [{"label": yes}, {"label": no}],
    )


def _ready(state: State, seat: Seat) -> Ask:
    coming = state.season.events[state.calendar[len(state.finished)]]
    return Ask(
        f"ready-{state.race_number}-{state.mode_changes}-{seat}",
        seat,
        "ready",
        f"Ready for the {coming.name}?",
        "is reading the results",
        [{"type": "ready"}],
        [{"label": "Next race"}],
    )


def _crew_offers(state: State) -> list[Ask]:
    if not state.options.drivers_each:
        return []
    may_stop = [] if state.options.pit_strategy else free_to_pit(state)
    offers = []
    for seat, owner in enumerate(state.owners):
        label = "Make my own calls" if owner.chief else "Leave calls to the crew chief"
        actions: list[Action] = [{"type": "crew_chief", "on": not owner.chief}]
        hints: list[Json] = [{"label": label}]
        for car in may_stop:
            if car.owner == seat:
                on, name = car.driver not in state.calls, state.name_of(car.driver)
                actions.append({"type": "pit_next_turn", "driver": car.driver, "on": on})
                hints.append({"label": f"{name}: {'pit next turn' if on else 'cancel the stop'}"})
        ask_id, prompt = f"crew-{seat}-{owner.messages}", "Talk to your crew."
        offers.append(Ask(ask_id, seat, "crew", prompt, "has a radio", actions, hints, True))
    return offers


def _controls(state: State) -> list[Ask]:
    unavailable = {state.mode}
    if state.phase == "results":
        unavailable.add("skip_race")
    if state.race_number == len(state.calendar):
        unavailable.add("skip_season")
    offered = [name for name in _CONTROLS if name not in unavailable]
    if waits_for_an_owner(state):
        offered.remove("step")
    actions = [{"type": name} for name in offered]
    hints = [{"label": _CONTROLS[name]} for name in offered]
    return [
        Ask(
            f"control-{seat}-{state.mode_changes}",
            seat,
            "control",
            "Run the race.",
            "runs the race",
            actions,
            hints,
            optional=True,
            host_only=True,
        )
        for seat in range(len(state.owners))
    ]
