"""What comes of each move, and who has won."""

from engines.core import Dice, Move, Result, Seat, Timer, highest
from engines.off_road import events as e
from engines.off_road import laying, preparation
from engines.off_road.components import DIE, FREE_SECTIONS, Roll, Surface, surface_of
from engines.off_road.evolve import evolve
from engines.off_road.state import State


def setup(race: State, dice: Dice) -> list[e.Event]:
    if race.options.course == "by-hand":
        return [e.MatSpread(race.course)]
    return [preparation.new_course(race, dice)]


def decide(race: State, move: Move, dice: Dice) -> list[e.Event]:
    seat, action, turn = move.seat, move.action, _Turn(race)
    match action["type"]:
        case "guess":
            turn.guess(action["surface"])
        case "roll" if race.phase == "roll_off":
            return preparation.roll_off(race, seat, dice)
        case "roll":
            turn.roll(dice.pick(DIE))
        case "peek":
            return [e.Peeked(seat, action["section"])]
        case "done":
            turn.end()
        case "try_again":
            return [e.TriedAgain(seat)]
        case "stay":
            turn.stall()
        case "ready":
            return preparation.get_ready(race, seat)
        case "reshuffle":
            return [preparation.new_course(race, dice, seat)]
        case "lay":
            return laying.lay(race, move)
        case "take_back":
            return [e.SectionTakenBack(seat)]
        case "pass":
            return [e.LeftDeadEnd(seat)]
        case "finish_course":
            return [laying.finish_course(race, seat, dice)]
    return turn.events


def expire(race: State, timer: Timer, dice: Dice) -> list[e.Event]:
    return [e.TurnedOver()]


def leaders(race: State) -> list[Seat]:
    return highest(race.cars)


def result(race: State) -> Result | None:
    return {"winners": leaders(race)} if race.phase == "over" else None


def merits(race: State) -> tuple[int, ...]:
    return race.cars


class _Turn:
    """Plays on from one action until the driver, or the next one, has something to decide."""

    def __init__(self, race: State) -> None:
        self.race = race
        self.seat = race.seat
        self.events: list[e.Event] = []

    def roll(self, roll: Roll) -> None:
        self._happen(e.Rolled(self.seat, roll))
        if roll == "car":
            self._zoom()
        else:
            self._drive_on()

    def guess(self, surface: Surface) -> None:
        ahead = self._section + 1
        face = self.race.face(ahead)
        if surface == surface_of(face):
            self._happen(e.GuessedRight(self.seat, ahead, face))
            self._drive_on()
        else:
            self._happen(e.GuessedWrong(self.seat, ahead, face))
            if not self.race.chances[self.seat]:
                self.stall()

    def stall(self) -> None:
        # A car that has not moved since the roll has already met the hazard under it.
        if self.race.steps_left != self.race.roll:
            self._stop()
        self.end()

    def end(self) -> None:
        seat = self.race.after(self.seat)
        while not self._is_over(to_play=seat):
            if seat not in self.race.skidded:
                self.events.append(e.TurnPassed(seat))
                return
            self._happen(e.MissedTurn(seat))
            seat = self.race.after(seat)
        self.events.append(e.RaceEnded())

    def _drive_on(self) -> None:
        """Takes the steps that need no guess."""
        while self.race.steps_left:
            ahead = self._section + 1
            if ahead == self.race.finish:
                self._finish()
                return
            if ahead not in self.race.cars:
                return
            self._happen(e.DroveOn(self.seat, ahead))
        self._stop()
        if self.seat in self.race.skidded:
            self.end()

    def _zoom(self) -> None:
        if self._section + FREE_SECTIONS >= self.race.finish:
            self._finish()
        else:
            self._happen(e.Zoomed(self.seat, self._section + FREE_SECTIONS))
            self._stop()

    def _stop(self) -> None:
        match self.race.face(self._section):
            case "oil":
                self._happen(e.Skidded(self.seat))
            case "wreck" if (last := self.race.last_behind(self.seat)) is not None:
                self._happen(e.SwappedPlaces(self.seat, last))

    def _finish(self) -> None:
        self._happen(e.Finished(self.seat))
        self.end()

    def _is_over(self, to_play: int) -> bool:
        race = self.race
        return race.finish in race.cars and (
            to_play == race.starter or not race.options.plays_out_the_round
        )

    @property
    def _section(self) -> int:
        return self.race.cars[self.seat]

    def _happen(self, event: e.Event) -> None:
        self.events.append(event)
        self.race = evolve(self.race, event)
