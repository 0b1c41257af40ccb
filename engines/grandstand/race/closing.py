"""Rules 5 and 6: charging and coasting, judged on the standings before the turn."""

from engines.grandstand.state import Car, Race

COASTING_LEAD = 35
_CHARGING_GAPS = {1: range(30, 51), 0: range(10, 31)}
"""Points behind the leader, by the number of turns that follow."""


def may_charge(race: Race) -> list[Car]:
    gaps = _CHARGING_GAPS.get(race.event.turn_count - race.next_turn)
    if gaps is None:
        return []
    running = race.running
    return [car for car in running if running[0].total - car.total in gaps]


def coasting(race: Race) -> Car | None:
    if race.event.turn_count - race.next_turn not in _CHARGING_GAPS:
        return None
    leader, *chasers = race.running
    return leader if not chasers or leader.total - chasers[0].total >= COASTING_LEAD else None
