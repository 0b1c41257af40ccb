"""A sentence for each event that players would remark on, and what a board needs to show it."""

from msgspec.structs import asdict

from engines.core import Message, Names, Told, highest, sentences
from engines.scarlet_thunder import events as e
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.state import Ending, State
from engines.scarlet_thunder.wording import as_object, as_subject, say


def tell(state: State, event: e.Event, names: Names) -> list[Told]:
    if isinstance(event, e.CardsDealt):
        return [Told("cards_dealt", say("cards-dealt", round=state.round))]
    text = _sentence(state, event, names)
    if text is None:
        return []
    data = {} if isinstance(event, e.LinedUp) else asdict(event)
    if isinstance(event, e.CardTurned):
        data["card"] = state.turned
    if isinstance(event, e.Drove) and _is_barred(state, event):
        data["barred"] = True
        text = sentences(text, _why_barred(state, names))
    return [Told(str(event.__struct_config__.tag), text, data)]


def _sentence(state: State, event: e.Event, names: Names) -> Message | None:
    vehicles = state.road.vehicles
    match event:
        case e.Drove():
            return _drove(as_subject(vehicles[event.vehicle], names), event)
        case e.CardTurned(seat, dice, bonus):
            which = "traitor-throws" if state.turned == 1 else "guard-throws"
            return say(which, name=names[seat], dice=dice, bonus=bonus)
        case e.Mysteronised(number):
            vehicle = vehicles[number]
            return say("takes-over", kind=vehicle.kind.value, row=vehicle.row + 1)
        case e.TrafficMoved(paths):
            return say("traffic-moves") if paths else say("traffic-stands")
        case e.Shot(number, target, roll, need):
            shooter = as_subject(vehicles[number], names)
            return _shot(shooter, as_object(vehicles[target], names), roll, need)
        case e.Strafed(_, target, roll, need):
            return _shot(say("the-jetcopter"), as_object(vehicles[target], names), roll, need)
        case e.Rammed(number, target, _, (own, other)):
            outcome = "wins" if own > other else "loses" if own < other else "ties"
            who, whom = as_subject(vehicles[number], names), as_object(vehicles[target], names)
            return say("rams", who=who, whom=whom, outcome=outcome, own=own, other=other)
        case e.Damaged(number, armour):
            who = as_subject(vehicles[number], names)
            if armour:
                return say("damaged", who=who, armour=armour)
            return say("president-wrecked" if number == MSV_ID else "wrecked", who=who)
        case e.Left(vehicle):
            which = "drives-off-the-end" if vehicle.in_convoy else "drives-out-of-sight"
            return say(which, who=as_subject(vehicle, names))
        case e.RoadRolled(lifted):
            return _rolled(lifted, names)
        case e.LinedUp():
            return say("sets-off", boards=state.road.boards)
        case e.Ended(ending, winner):
            if winner is None:
                return say("mysterons-win")
            which = "wins-as-escort" if ending is Ending.ESCORTED else "wins-the-race"
            return say(which, name=names[winner])
    return None


def _drove(who: Message, event: e.Drove) -> Message:
    if not event.lanes:
        return say("stays", who=who)
    which = "crashes" if event.crashed else "gets-through" if event.rolls else "drives"
    rolls = [roll for _, roll in event.rolls]
    return say(which, who=who, rows=len(event.lanes), lane=event.lanes[-1], rolls=rolls)


def _is_barred(state: State, event: e.Drove) -> bool:
    """Only the escort rule stops the President at the line with steps to spare."""
    if event.vehicle != MSV_ID or event.crashed:
        return False
    is_at_the_line = state.road.vehicles[MSV_ID].row == state.road.end - 1
    return is_at_the_line and len(event.lanes) < state.turn.bonus


def _why_barred(state: State, names: Names) -> Message:
    guards, driver = state.parting_guards, state.turn.seat
    escort = highest(guards)[0]
    return say(
        "not-the-escort",
        escort=names[escort],
        most=guards[escort],
        name=names[driver],
        armour=guards[driver],
    )


def _shot(who: Message, whom: Message, roll: int, need: int) -> Message:
    return say("shoots", who=who, whom=whom, need=need, roll=roll, hit=roll >= need)


def _rolled(lifted: tuple[Vehicle, ...], names: Names) -> Message:
    lost = [as_subject(each, names) for each in lifted if each.team is not None and each.armour]
    return sentences(say("road-rolls"), *(say("left-behind", who=who) for who in lost))
