"""A driver with a memory that fades. The levels differ in how well it holds."""

from random import Random
from typing import TypeAlias

from engines.core import Action, Bot, Choice, Frozen, Level, Seat, Told, Turn
from engines.off_road.components import SURFACES, Face, surface_of
from engines.off_road.view import View

_LEAD_WORTH_A_TURN = 3
_AFTER_A_WRONG_GUESS = 2.2
"""Seconds that leave everyone time to see the section."""


class Sighting(Frozen, frozen=True):
    face: Face
    at: int
    """How many sections the bot had looked at by then."""
    times: int


class Memory(Frozen, frozen=True):
    looks: int
    sightings: dict[int, Sighting]


class Mind(Frozen, frozen=True):
    attention: float
    """The chance of taking in a section at all."""
    half_life: int
    """After this many looks at other sections, half of those seen once are forgotten."""


MINDS: dict[Level, Mind] = {
    "random": Mind(attention=0, half_life=1),
    "easy": Mind(attention=0.5, half_life=8),
    "normal": Mind(attention=0.8, half_life=35),
    "hard": Mind(attention=0.97, half_life=160),
}

_Turn: TypeAlias = Turn[View, Memory]


def observe(memory: Memory | None, told: Told, seat: Seat) -> Memory | None:
    if "face" in told.data:
        faces = {told.data["section"]: told.data["face"]}
    elif not (faces := told.seen.get("faces", {})):
        return memory
    if memory is None or told.type == "course_ready":
        memory = Memory(0, {})
    looks, sightings = memory.looks + len(faces), dict(memory.sightings)
    # A whole course is studied so that the start, which is needed first, is freshest.
    for age, (section, face) in enumerate(faces.items()):
        times = sightings[section].times + 1 if section in sightings else 1
        sightings[section] = Sighting(face, looks - age, times)
    return Memory(looks, sightings)


def recall(turn: _Turn, section: int) -> Face | None:
    """What is forgotten stays forgotten, until the section is seen again."""
    if turn.memory is None or (sighting := turn.memory.sightings.get(section)) is None:
        return None
    mind, age = MINDS[turn.level], turn.memory.looks - sighting.at
    strength = mind.attention * 0.5 ** (age / (mind.half_life * sighting.times))
    held = Random(f"{turn.seed}/{section}/{sighting.at}").random() < strength
    return sighting.face if held else None


def choose(turn: _Turn) -> Choice:
    match turn.ask.kind:
        case "guess":
            face = recall(turn, turn.view.cars[turn.seat] + 1) or turn.random().choice(SURFACES)
            surface = "dirt" if _brakes(turn) else surface_of(face)
            return Choice({"type": "guess", "surface": surface}, delay=1.3)
        case "peek":
            return Choice(_peek(turn), delay=1.8)
        case "lay":
            return Choice(_lay(turn))
        case "second_chance":
            return Choice({"type": "stay" if _brakes(turn) else "try_again"}, _AFTER_A_WRONG_GUESS)
        case "roll" if turn.view.roll is None:
            return Choice({"type": "roll"}, _AFTER_A_WRONG_GUESS)
    return Choice(turn.ask.actions[0], delay=1.0)


def _brakes(turn: _Turn) -> bool:
    """A hard bot would rather guess wrong than end its count on a wreck that costs its lead."""
    view = turn.view
    if turn.level != "hard" or view.steps_left != 1:
        return False
    here = view.cars[turn.seat]
    return here - min(view.cars) >= _LEAD_WORTH_A_TURN and recall(turn, here + 1) == "wreck"


def _peek(turn: _Turn) -> Action:
    """The nearest section ahead that it does not remember."""
    if turn.level != "random":
        for action in turn.ask.actions:
            section = action["section"]
            if section > turn.view.cars[turn.seat] and recall(turn, section) is None:
                return action
    return turn.random().choice(turn.ask.actions)


def _lay(turn: _Turn) -> Action:
    """At a dead end it passes, and takes a section back only if every other seat has passed."""
    actions = turn.ask.actions
    if lays := [action for action in actions if action["type"] == "lay"]:
        return turn.random().choice(lays)
    return {"type": "pass"} if {"type": "pass"} in actions else {"type": "take_back"}


BOT: Bot[View, Memory] = Bot(choose, observe)
