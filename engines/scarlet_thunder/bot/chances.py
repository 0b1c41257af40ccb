"""A bot's estimate of its chance to win, which is where the dilemma is weighed.

If the President lives, the strongest escort wins; if not, the first team off the end. So a hit
on the MSV is worth having exactly when the bot's share of the race beats its share of the escort.
"""

from collections.abc import Iterable
from math import exp, factorial
from typing import NamedTuple

from engines.core import Seat, replace
from engines.scarlet_thunder.components import MSV_ID, Vehicle
from engines.scarlet_thunder.road import BOARD_ROWS, ESCORT_ROWS
from engines.scarlet_thunder.view import View

_MEAN_BONUS = 2


class Beliefs(NamedTuple):
    hits: float
    """On the President, a round."""
    hits_with_a_motive: float
    """Once a team is off the end, it wants him dead."""
    escort_doubt: float
    """How little a lead in armour counts for, as a multiple."""
    race_doubt: float
    """The same for a lead in the race."""
    slack: float
    """How sure a straggler is to catch up, as a multiple."""
    keeps_up: float
    """The rows by which it likes to be further forward than the escort needs."""


A_NOVICE = Beliefs(0.22, 0.36, escort_doubt=1, race_doubt=1, slack=1, keeps_up=0)
A_VETERAN = Beliefs(0.12, 0.3, escort_doubt=0.7, race_doubt=1.5, slack=0.42, keeps_up=0.8)
"""Fitted in games against the novice, who fears too much for the President."""


class Chances:
    def __init__(self, view: View, seat: Seat, beliefs: Beliefs = A_VETERAN) -> None:
        self._beliefs = beliefs
        road = view.road
        self._road = road
        self._seat = seat
        self._players = len(view.cards)
        self._first_off = view.finishers[0] if view.finishers else None
        self._convoy = {each.id: each for each in road.running if each.in_convoy}
        turn = view.turn
        may_move_msv = turn and seat != road.mysteron and MSV_ID not in turn.moved
        msv = road.msv
        self._end_in_reach = bool(
            turn and may_move_msv and msv and msv.row + turn.bonus >= road.end
        )
        self.now = self._chance(self._convoy.values())

    def with_vehicle(self, vehicle: Vehicle) -> float:
        """The chance once this vehicle of the convoy has moved, left or been damaged."""
        return self._chance((self._convoy | {vehicle.id: vehicle}).values())

    def gain_from_damage(self, vehicle: Vehicle) -> float:
        if not vehicle.in_convoy:
            return 0
        return self.with_vehicle(replace(vehicle, armour=vehicle.armour - 1)) - self.now

    def _chance(self, convoy: Iterable[Vehicle]) -> float:
        end = self._road.end
        msv, first_off, teams = None, self._first_off, []
        for vehicle in convoy:
            if not vehicle.armour:
                continue
            if vehicle.team is None:
                msv = vehicle
            elif vehicle.row < end:
                teams.append(vehicle)
            elif first_off is None:
                first_off = vehicle.team
        race = self._race(teams) if first_off is None else float(first_off == self._seat)
        if msv is None:
            return race
        if msv.row >= end or self._can_finish(msv, teams):
            return 1
        rounds = 0.5 + (end - msv.row) / (_MEAN_BONUS * (self._players - 1))
        beliefs = self._beliefs
        hits = rounds * (beliefs.hits if first_off is None else beliefs.hits_with_a_motive)
        lives = sum(exp(-hits) * hits**taken / factorial(taken) for taken in range(msv.armour))
        return lives * self._escort(msv, teams, rounds) + (1 - lives) * race

    def _can_finish(self, msv: Vehicle, teams: list[Vehicle]) -> bool:
        if not self._end_in_reach:
            return False
        near = [abs(each.row - msv.row) <= ESCORT_ROWS for each in teams]
        armour = self._by_seat(
            teams, [each.armour * n for each, n in zip(teams, near, strict=True)]
        )
        return not self._road.escort_rule or armour[self._seat] == max(armour)

    def _escort(self, msv: Vehicle, teams: list[Vehicle], rounds: float) -> float:
        if not self._road.escort_rule:
            return 1 / self._players
        # Ahead of the MSV is as good as beside it: a team's vehicle can wait.
        slack = (0.6 + 0.45 * rounds) * self._beliefs.slack
        pace = min(_MEAN_BONUS * (self._players - 1), self._road.end - 1 - msv.row)
        wanted = msv.row + pace - ESCORT_ROWS - 0.5 - 2 * (rounds - 0.5) ** 0.5
        wanted += self._beliefs.keeps_up
        armour = [
            each.armour * self._stays(each) / (1 + exp((wanted - each.row) / slack))
            for each in teams
        ]
        doubt = (0.6 + 0.22 * rounds) * self._beliefs.escort_doubt
        return self._share([exp(total / doubt) for total in self._by_seat(teams, armour)])

    def _race(self, teams: list[Vehicle]) -> float:
        if not teams:
            return 0
        lead = max(each.row for each in teams)
        doubt = (1.5 + 0.9 * (self._road.end - lead) ** 0.5) * self._beliefs.race_doubt
        speeds = [exp((each.row - lead) / doubt) * (1 + each.armour) for each in teams]
        return self._share(self._by_seat(teams, speeds))

    def _stays(self, vehicle: Vehicle) -> float:
        """A vehicle on the rear board may well be lifted with it."""
        road = self._road
        in_danger = road.front < road.end and vehicle.row < road.rear + BOARD_ROWS
        return 0.7 if in_danger else 1

    def _by_seat(self, teams: list[Vehicle], values: Iterable[float]) -> list[float]:
        totals = [0.0] * self._players
        for vehicle, value in zip(teams, values, strict=True):
            totals[vehicle.team or 0] += value
        return totals

    def _share(self, weights: list[float]) -> float:
        return weights[self._seat] / sum(weights)
