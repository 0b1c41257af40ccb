"""Bots score each choice by what it does to their chance of winning."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from engines.core import Action, Bot, Choice, Level, Turn, at_random, best_of, replace
from engines.scarlet_thunder.bot.chances import A_NOVICE, A_VETERAN, Beliefs, Chances
from engines.scarlet_thunder.combat import Aim, aims, ram_odds, wreck_odds
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.driving import Going, Route, routes, set_off
from engines.scarlet_thunder.road import ROAD_LANES, Edge
from engines.scarlet_thunder.view import View


class _Style(NamedTuple):
    blur: float
    """How far its judgement of a choice may be out, in a duel."""
    wary: bool
    """Runs ahead or hangs back to dodge gunfire, where others just ride with the convoy."""
    plans: bool
    """Shares out the dice with all its vehicles in mind."""
    beliefs: Beliefs = A_NOVICE


_STYLES: dict[Level, _Style] = {
    "easy": _Style(blur=0.17, wary=False, plans=False),
    "normal": _Style(blur=0.026, wary=False, plans=False),
    "hard": _Style(blur=0, wary=True, plans=True, beliefs=A_VETERAN),
}
_DELAYS = {"pick": 0.6, "drive": 0.6, "second_leg": 1.6, "mysteronise": 0.8}
_TIME_TO_AIM = 1.3

# Small change, in chances of winning, for what `Chances` does not see.
_NUDGE = 1e-6
_VERGE = 0.01
_FIRST_OFF = 0.04
_A_RIVALS_GUN = 0.012
_TRAITOR = 0.004
_STRAYING_A_ROW = 0.012
_PROGRESS_A_ROW = 0.0004
# That a rival this many rows behind gets a shot, and spends it here.
_CHANCE_OF_A_SHOT = {
    1: 0.2,
    2: 0.35,
    3: 0.4,
    4: 0.4,
    5: 0.4,
    6: 0.4,
    7: 0.3,
    8: 0.25,
    9: 0.15,
    10: 0.1,
}


def choose(turn: Turn[View, None]) -> Choice:
    delay = _DELAYS.get(turn.ask.kind, _TIME_TO_AIM)
    if turn.level == "random":
        return Choice(at_random(turn).action, delay)
    # With more rivals, each choice moves the chance of winning less.
    rng, blur = turn.random(), _STYLES[turn.level].blur * (2 / len(turn.view.cards)) ** 2
    values = [value + blur * rng.random() if blur else value for value in evaluate(turn)]
    return Choice(best_of(turn, values, rng), delay)


def evaluate(turn: Turn[View, None]) -> list[float]:
    """What each action adds to the chance of winning."""
    return _Driver(turn).values()


class _Driver:
    def __init__(self, turn: Turn[View, None]) -> None:
        self._ask = turn.ask
        self._view = turn.view
        self._road = turn.view.road
        self._style = _STYLES[turn.level]
        self._chances = Chances(turn.view, turn.seat, self._style.beliefs)
        self._damage = cache(self._gain_from_damage)
        self._standing = cache(self._gain_from_standing)

    def values(self) -> list[float]:
        turn = self._view.turn
        assert turn
        if turn.going:
            vehicle = self._road.vehicles[turn.going.vehicle]
            return [self._route(vehicle, way) for way in routes(self._road, turn.going, turn.seat)]
        if self._ask.kind == "pick":
            return self._picks(turn.goings(self._road))
        score = self._takeover if self._ask.kind == "mysteronise" else self._shot
        return list(map(score, self._ask.actions))

    def _picks(self, goings: list[Going]) -> list[float]:
        gains = {(going.vehicle, going.die): self._best(going) for going in goings}

        def score(number: int, die: int) -> float:
            if self._style.plans:
                return gains[number, die] + self._rest_of_turn(gains, number, die)
            # Without a plan, the SPV and the patrol car take the best dice.
            return gains[number, die] + (not self._road.vehicles[number].mysteronised)

        scores = {pick: score(*pick) for pick in gains if pick[0] != MSV_ID}
        best, nudge = max(scores.values()), max(2 * self._style.blur, _NUDGE)

        def value(action: Action) -> float:
            if action["vehicle"] != MSV_ID:
                return scores[action["vehicle"], action["die"]]
            # The escort moves up first, unless the President can be driven home at once.
            goes_home = action["type"] == "drive" and self._chances.now == 1
            return best + nudge if goes_home else best - nudge

        return list(map(value, self._ask.actions))

    def _rest_of_turn(self, gains: dict[tuple[int, int], float], first: int, die: int) -> float:
        """The most that the other vehicles can make of the other dice."""
        turn, vehicles = self._view.turn, self._road.vehicles
        assert turn
        others = {number for number, _ in gains} - {first, MSV_ID}
        traitors = [number for number in others if vehicles[number].mysteronised]
        groups = [[number] for number in others if number not in traitors]
        dice, settled = list(turn.unused), 0.0
        if not (vehicles[first].mysteronised and turn.shared_die):
            dice.remove(die)
        if shared := die if vehicles[first].mysteronised else turn.shared_die:
            settled = sum(gains[number, shared] for number in traitors)
        elif traitors:
            groups.append(traitors)
        return settled + max(
            sum(gains[n, face] for group, face in zip(groups, deal, strict=True) for n in group)
            for deal in permutations(dice, len(groups))
        )

    def _best(self, going: Going) -> float:
        if going.vehicle == MSV_ID:
            return 0
        vehicle = self._road.vehicles[going.vehicle]
        ways = routes(self._road, going, self._ask.seat)
        return max(self._route(vehicle, route) for route in ways)

    def _route(self, vehicle: Vehicle, route: Route) -> float:
        row = vehicle.row + vehicle.heading * len(route.lanes)
        lane = route.lanes[-1] if route.lanes else vehicle.lane
        gain = self._standing(vehicle.id, row, vehicle.armour)
        if vehicle.team is not None and lane not in ROAD_LANES:
            gain -= _VERGE
        if route.edge is Edge.NEW_BOARD:
            gain += self._lifting()
        elif route.ram is not None:
            won, lost = ram_odds(vehicle, self._road.vehicles[route.ram])
            dent = self._standing(vehicle.id, row, vehicle.armour - 1) - gain
            gain += (won * self._damage(route.ram) + lost * dent) / 36
        elif not route.edge and (shots := aims(self._road, vehicle, row, lane)):
            gain += max(0, *map(self._aim, shots))
        if not route.wrecks:
            return gain
        safe, throws = wreck_odds(vehicle, route.wrecks)
        left = vehicle.armour - 1 if vehicle.id == MSV_ID else 0
        crash = self._standing(vehicle.id, vehicle.row, left)
        return (safe * gain + (throws - safe) * crash) / throws

    def _gain_from_standing(self, number: int, row: int, armour: int) -> float:
        vehicle, msv = self._road.vehicles[number], self._road.msv
        if not vehicle.in_convoy:
            return 0
        moved = replace(vehicle, row=row, armour=armour)
        gain = self._chances.with_vehicle(moved) - self._chances.now
        gain += _PROGRESS_A_ROW * (row - vehicle.row)
        if vehicle.team is None:
            return gain
        if self._style.wary:
            is_first_off = row >= self._road.end and not self._view.finishers
            gain += _FIRST_OFF * is_first_off
            return gain - self._exposure(moved)
        ahead_of_convoy = row - msv.row - 2 * len(self._view.cards) if msv else 0
        return gain - _STRAYING_A_ROW * max(ahead_of_convoy, 0)

    def _exposure(self, vehicle: Vehicle) -> float:
        """What it stands to lose to the guns behind it, which cannot fire at anything level."""
        road, players = self._road, len(self._view.cards)
        if not vehicle.armour or vehicle.row >= road.end:
            return 0
        # All fire at the Mysteron. Otherwise it takes one of the two to be the next.
        at_war = 1 if road.hostile(vehicle) else 1 / players
        guns = sum(
            _CHANCE_OF_A_SHOT.get(vehicle.row - rival.row, 0)
            for rival in road.team_vehicles
            if rival.team != vehicle.team
        )
        hits = at_war * guns * Aim(vehicle.id, vehicle.spec.rank - 1).hits / 6
        dented = replace(vehicle, armour=vehicle.armour - 1)
        return hits * (self._chances.with_vehicle(vehicle) - self._chances.with_vehicle(dented))

    def _lifting(self) -> float:
        lifted = (each for each in self._road.on_rear_board() if each.team is not None)
        return sum(
            self._chances.with_vehicle(replace(each, armour=0)) - self._chances.now
            for each in lifted
        )

    def _gain_from_damage(self, number: int) -> float:
        target = self._road.vehicles[number]
        if target.mysteronised:
            return _TRAITOR / target.armour
        is_feared = self._style.wary and target.team is not None
        return self._chances.gain_from_damage(target) + _A_RIVALS_GUN * is_feared

    def _aim(self, aim: Aim) -> float:
        return aim.hits / 6 * self._damage(aim.target)

    def _shot(self, action: Action) -> float:
        if action["type"] == "hold_fire":
            return 0
        hint = self._ask.hints[self._ask.actions.index(action)]
        return self._aim(Aim(action["target"], hint["need"]))

    def _takeover(self, action: Action) -> float:
        """The neutral that could do the most with one of this turn's dice."""
        turn = self._view.turn
        assert turn
        vehicle = replace(self._road.vehicles[action["vehicle"]], mysteronised=True)
        return max(
            self._route(vehicle, route)
            for die in set(turn.dice)
            for route in routes(
                self._road.placing(vehicle), set_off(vehicle, die, turn.bonus), turn.seat
            )
        )


BOT: Bot[View, None] = Bot(
    choose, searching_levels=frozenset({"easy", "normal", "hard"}), evaluate=evaluate
)
