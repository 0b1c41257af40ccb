"""Reasons for hints, who is ahead, and the guided game."""

from statistics import fmean

from engines.core import Action, Ask, Catalogue, Coach, Lesson, Seat, Turn, shares
from engines.off_road.bot import Memory, hazard_to_dodge, recall
from engines.off_road.components import DIE, FREE_SECTIONS
from engines.off_road.state import State
from engines.off_road.view import View

say = Catalogue("off-road/coach")

_COUNTS = [roll for roll in DIE if roll != "car"]


def explain(turn: Turn[View, Memory], action: Action) -> str:
    kind = turn.ask.kind
    if kind in ("guess", "second_chance") and (hazard := hazard_to_dodge(turn)):
        return say("stop-short", hazard=hazard)
    if kind == "guess":
        face = recall(turn, turn.view.cars[turn.seat] + 1)
        return say("remembered", surface=action["surface"]) if face else say("forgotten")
    if kind == "peek":
        return say("peek-known") if recall(turn, action["section"]) else say("peek-unknown")
    return say("try-again") if kind == "second_chance" else say("any-will-do")


def chances(race: State) -> list[float]:
    """By how many turns each car needs, going by how well its driver has guessed so far."""
    seats = range(len(race.cars))
    if race.phase in ("lay", "study", "roll_off"):
        return [1 / len(seats)] * len(seats)
    needed = [_turns_needed(race, seat) for seat in seats]
    # An early lead counts for little, since the leader shows the road to those behind.
    return shares([-turns for turns in needed], 0.4 + 0.6 * max(0, min(needed)))


def _turns_needed(race: State, seat: Seat) -> float:
    right, wrong = race.guesses[seat]
    sure = (right + 2) / (right + wrong + 3)

    def driven(count: int) -> float:
        return sum(sure**step for step in range(1, count + 1))

    counts = len(_COUNTS) / len(DIE)
    first_roll = counts * fmean(map(driven, _COUNTS)) + (1 - counts) * FREE_SECTIONS
    a_turn = first_roll / (1 - counts * fmean(sure**count for count in _COUNTS))
    this_turn = 0.0
    if seat == race.seat and race.phase in ("roll", "guess", "second_chance"):
        this_turn = driven(race.steps_left) + sure**race.steps_left * a_turn
    wait = ((seat - race.seat - 1) % len(race.cars)) / len(race.cars) + (seat in race.skidded)
    return (race.finish - race.cars[seat] - this_turn) / a_turn + wait


def teach(view: View, ask: Ask | None, action: Action | None) -> str:
    if ask is None or action is None:
        return say("lesson-watch")
    if ask.kind == "guess":
        return say("lesson-guess", surface=action["surface"])
    if ask.kind == "roll" and view.roll is not None:
        return say("lesson-roll-again")
    return say(f"lesson-{ask.kind.replace('_', '-')}")


COACH = Coach(
    explain=explain,
    slight=0.5,
    chances=chances,
    lesson=Lesson(seed="1", teach=teach, options={"sections": 12, "equal_turns": False}),
)
