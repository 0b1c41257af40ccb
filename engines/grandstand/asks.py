"""The decisions and offers that are open."""

from engines.core import Action, Ask, Json, Seat, menu
from engines.grandstand.events import Call
from engines.grandstand.race.orders import ORDERS, matters
from engines.grandstand.race.owners import (
    calls_due,
    for_hire,
    free_to_pit,
    next_borrower,
    waits_for_an_owner,
)
from engines.grandstand.state import Car, State
from engines.grandstand.words import say

_CONTROLS = {
    "play": say("control-play"),
    "hold": say("control-hold"),
    "step": say("control-step"),
    "skip_race": say("control-skip-race"),
    "skip_season": say("control-skip-season"),
    "start_race": say("control-start-race"),
}
_ORDER_LABELS = {
    (matter, order): say("order", matter=matter, order=order)
    for matter, orders in ORDERS.items()
    for order in orders
}


def asks(state: State) -> list[Ask]:
    if state.phase == "draft":
        seat, ask_id = state.to_pick[0], f"draft-{len(state.to_pick)}"
        if state.finished:
            ask_id += f"-{seat}"  # a latecomer's
        return [_hire(state, ask_id, seat, "draft", say("ask-draft"))]
    return [*_decisions(state), *_crew_offers(state), *_controls(state), *_order_offers(state)]


def _decisions(state: State) -> list[Ask]:
    number = state.race_number
    if state.phase == "results":
        if state.mode == "skip_season" or state.options.race_days:
            return []
        return [_ready(state, seat) for seat, owner in enumerate(state.owners) if not owner.ready]
    if (seat := next_borrower(state)) is not None:
        owner = state.owners[seat]
        ask_id = f"borrow-{number}-{len(for_hire(state))}-{owner.messages}"
        prompt = say("ask-borrow")
        return [_hire(state, ask_id, seat, "borrow", prompt)] if owner.is_asked("borrow") else []
    return [_call(state, *due) for due in calls_due(state)]


def _hire(state: State, ask_id: str, seat: Seat, kind: str, prompt: str) -> Ask:
    drivers = for_hire(state)
    actions = [{"type": kind, "driver": driver} for driver in drivers]
    hints = [{"label": state.name_of(driver)} for driver in drivers]
    return Ask(ask_id, seat, kind, prompt, say("doing-pick"), actions, hints)


def _call(state: State, seat: Seat, car: Car, call: Call) -> Ask:
    moment = f"{state.race_number}-{state.current.next_turn}-{state.owners[seat].messages}"
    return Ask(
        f"call-{moment}-{car.driver}",
        seat,
        call,
        say("ask-call", call=call, driver=state.name_of(car.driver)),
        say("doing-call"),
        [{"type": "call", "driver": car.driver, "call": choice} for choice in (call, "card")],
        [{"label": say("call-yes", call=call)}, {"label": say("call-no", call=call)}],
    )


def _ready(state: State, seat: Seat) -> Ask:
    coming = state.season.events[state.calendar[len(state.finished)]]
    return Ask(
        f"ready-{state.race_number}-{state.mode_changes}-{seat}",
        seat,
        "ready",
        say("ask-ready", event=coming.name),
        say("doing-ready"),
        [{"type": "ready"}],
        [{"label": say("next-race")}],
    )


def _crew_offers(state: State) -> list[Ask]:
    if not state.options.drivers_each:
        return []
    may_stop = [] if state.options.pit_strategy else free_to_pit(state)
    offers = []
    for seat, owner in enumerate(state.owners):
        label = say("take-calls-back" if owner.chief else "leave-calls")
        actions: list[Action] = [{"type": "crew_chief", "on": not owner.chief}]
        hints: list[Json] = [{"label": label}]
        for car in may_stop:
            if car.owner == seat:
                on, name = car.driver not in state.calls, state.name_of(car.driver)
                actions.append({"type": "pit_next_turn", "driver": car.driver, "on": on})
                hints.append({"label": say("pit-next-turn" if on else "cancel-stop", driver=name)})
        ask_id, prompt = f"crew-{seat}-{owner.messages}", say("ask-crew")
        offers.append(Ask(ask_id, seat, "crew", prompt, say("doing-crew"), actions, hints, True))
    return offers


def _order_offers(state: State) -> list[Ask]:
    offers = []
    for seat, owner in enumerate(state.owners if state.options.drivers_each else ()):
        choices = menu(
            (
                {"type": "order", "matter": matter, "order": order},
                {
                    "label": _ORDER_LABELS[matter, order],
                    "given": owner.orders.get(matter, "ask") == order,
                },
            )
            for matter in matters(state)
            for order in ORDERS[matter]
        )
        ask_id, prompt = f"orders-{seat}-{owner.messages}", say("ask-orders")
        offers.append(Ask(ask_id, seat, "orders", prompt, say("doing-crew"), *choices, True))
    return offers


def _controls(state: State) -> list[Ask]:
    unavailable: set[str] = {state.mode}
    if state.phase == "results":
        unavailable.add("skip_race")
    if state.race_number == len(state.calendar):
        unavailable.add("skip_season")
    if state.phase != "results" or not state.options.race_days:
        unavailable.add("start_race")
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
            say("ask-control"),
            say("doing-control"),
            actions,
            hints,
            optional=True,
            host_only=True,
        )
        for seat in range(len(state.owners))
    ]
