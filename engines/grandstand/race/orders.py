"""Calls left in advance. A car whose owner has left one is not asked about."""

from engines.grandstand.events import Call, Matter, Order
from engines.grandstand.race import pits
from engines.grandstand.state import Car, State

ORDERS: dict[Matter, tuple[Order, ...]] = {
    "charge": ("ask", "always", "never"),
    "pit": ("ask", "with_the_field", "on_worn_tyres"),
    "borrow": ("ask", "best_placed"),
}


def matters(state: State) -> list[Matter]:
    """Those that can come up at this table."""
    possible = {
        "charge": True,
        "pit": state.options.pit_strategy,
        "borrow": len(state.calendar) > 1,
    }
    return [matter for matter in ORDERS if possible[matter]]


def ordered_call(state: State, car: Car, *, may_charge: bool) -> Call | None:
    """None where the order is to do as the crew chief would."""
    if car.owner is None:
        return None
    race, orders = state.current, state.owners[car.owner].orders
    if may_charge and orders.get("charge") == "never":
        return "card"
    if orders.get("pit") == "on_worn_tyres" and pits.may_pit(race, car):
        # A stop after a crash gains ground, so it is worth making a turn early.
        is_due = car.tyre_age + race.under_caution >= pits.tyre_life(race.event)
        return "pit" if is_due or pits.must_pit(race, car) else "card"
    return None
