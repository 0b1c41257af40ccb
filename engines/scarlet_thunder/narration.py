"""A sentence for each event that players would remark on, and what a board needs to show it."""

from msgspec.structs import asdict

from engines.core import Names, Told, counted, highest
from engines.scarlet_thunder import events as e
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.state import Ending, State
from engines.scarlet_thunder.wording import LANE_NAMES, named, opening


def tell(state: State, event: e.Event, names: Names) -> list[Told]:
    if isinstance(event, e.CardsDealt):
        return [Told("cards_dealt", f"Round {state.round}. The black cards are dealt face down.")]
    text = _sentence(state, event, names)
    if text is None:
        return []
    data = {} if isinstance(event, e.LinedUp) else asdict(event)
    if isinstance(event, e.CardTurned):
        data["card"] = state.turned
    if isinstance(event, e.Drove) and _is_barred(state, event):
        data["barred"] = True
        text = f"{text} {_why_barred(state, names)}"
    return [Told(str(event.__struct_config__.tag), text, data)]


def _sentence(state: State, event: e.Event, names: Names) -> str | None:
    vehicles = state.road.vehicles
    match event:
        case e.Drove():
            return _drove(opening(vehicles[event.vehicle], names), event)
        case e.CardTurned(seat, (first, second, third), bonus):
            who = "is the traitor! They throw" if state.turned == 1 else "is a guard, and throws"
            return f"{names[seat]} {who} {first}, {second} and {third}, with a bonus of {bonus}."
        case e.Mysteronised(number):
            vehicle = vehicles[number]
            return f"The traitor takes over the {vehicle.spec.name} on row {vehicle.row + 1}."
        case e.TrafficMoved(paths):
            return "The traffic moves on." if paths else "The traffic is at a standstill."
        case e.Shot(number, target, roll, need):
            shooter = opening(vehicles[number], names)
            return _shot(shooter, named(vehicles[target], names), roll, need)
        case e.Strafed(_, target, roll, need):
            return _shot("The Jetcopter", named(vehicles[target], names), roll, need)
        case e.Rammed(number, target, _, (own, other)):
            outcome = "wins" if own > other else "loses" if own < other else "ties"
            who, whom = opening(vehicles[number], names), named(vehicles[target], names)
            return f"{who} rams {whom} and {outcome}, {own} to {other}."
        case e.Damaged(number, armour):
            who = opening(vehicles[number], names)
            if armour:
                return f"{who} is down to {armour} armour."
            return f"{who} is wrecked." + (" The President is lost!" if number == MSV_ID else "")
        case e.Left(vehicle):
            where = "off the far end" if vehicle.in_convoy else "out of sight"
            return f"{opening(vehicle, names)} drives {where}."
        case e.RoadRolled(lifted):
            return _rolled(lifted, names)
        case e.LinedUp():
            return f"The President’s convoy sets off, with {state.road.boards} boards to go."
        case e.Ended(ending, winner):
            if winner is None:
                return "No team is left on the road. The Mysterons win."
            if ending is Ending.ESCORTED:
                return f"{names[winner]} brings the President to safety, and wins!"
            return f"{names[winner]} was first over the line, and wins!"
    return None


def _drove(who: str, event: e.Drove) -> str:
    if not event.lanes:
        return f"{who} stays where it is."
    text = f"{who} drives {counted(len(event.lanes), 'row')} to {LANE_NAMES[event.lanes[-1]]}"
    rolls = " and ".join(str(roll) for _, roll in event.rolls)
    if event.crashed:
        return f"{text}, rolls {rolls} and crashes into a wreck."
    if rolls:
        return f"{text}, rolling {rolls} to get through the wreckage."
    return f"{text}."


def _is_barred(state: State, event: e.Drove) -> bool:
    """Only the escort rule stops the President at the line with steps to spare."""
    if event.vehicle != MSV_ID or event.crashed:
        return False
    is_at_the_line = state.road.vehicles[MSV_ID].row == state.road.end - 1
    return is_at_the_line and len(event.lanes) < state.turn.bonus


def _why_barred(state: State, names: Names) -> str:
    guards, driver = state.parting_guards, state.turn.seat
    escort = highest(guards)[0]
    return (
        f"Only the escort may take him over the line: {names[escort]} had {guards[escort]}"
        f" armour near him, and {names[driver]} had {guards[driver]}."
    )


def _shot(who: str, whom: str, roll: int, need: int) -> str:
    outcome = "A hit!" if roll >= need else "A miss."
    return f"{who} shoots at {whom}, needs {need} and rolls {roll}. {outcome}"


def _rolled(lifted: tuple[Vehicle, ...], names: Names) -> str:
    lost = [each for each in lifted if each.team is not None and each.armour]
    text = "The rear board is lifted and a new one is laid."
    return " ".join([text, *(f"{opening(each, names)} is left behind." for each in lost)])
