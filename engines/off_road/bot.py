"""A driver with a memory that fades. The levels differ in how well it holds."""

import math
from random import Random
from typing import TypeAlias

from engines.core import Action, Bot, Choice, Frozen, Json, Level, Seat, Told, Turn, best_of
from engines.off_road.components import Face, surface_of
from engines.off_road.view import View

_A_TURN = 3
"""About how many sections it is worth to go on driving."""
_A_PEEK = 0.4
_RATHER_NOT = {"pass": -0.1, "take_back": -0.2, "finish_course": -0.3}
"""At a dead end it passes, and takes a section back only if every other seat has passed."""
_DELAYS = {"guess": 1.3, "peek": 1.8, "lay": 0.8}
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


def seen(told: Told, view: View, private: Json | None) -> Json:
    if told.type == "course_ready":
        return {"faces": view.face_up}
    if told.type == "zoomed" and (section := told.data["section"]) in view.face_up:
        return {"faces": {section: view.face_up[section]}}
    if told.type == "saw" and private:
        return {"faces": {private["peek"]["section"]: private["peek"]["face"]}}
    return {}


def recall(turn: _Turn, section: int) -> Face | None:
    """What is forgotten stays forgotten, until the section is seen again."""
    if turn.memory is None or (sighting := turn.memory.sightings.get(section)) is None:
        return None
    held = Random(f"{turn.seed}/{section}/{sighting.at}").random() < _strength(turn, section)
    return sighting.face if held else None


def _strength(turn: _Turn, section: int) -> float:
    """The chance of recalling a section that has been seen."""
    assert turn.memory is not None
    mind, sighting = MINDS[turn.level], turn.memory.sightings[section]
    age = turn.memory.looks - sighting.at
    return mind.attention * math.pow(0.5, age / (mind.half_life * sighting.times))


def choose(turn: _Turn) -> Choice:
    kind = turn.ask.kind
    follows_a_miss = kind == "second_chance" or (kind == "roll" and turn.view.roll is None)
    delay = _AFTER_A_WRONG_GUESS if follows_a_miss else _DELAYS.get(kind, 1.0)
    return Choice(best_of(turn, evaluate(turn)), delay)


def evaluate(turn: _Turn) -> list[float]:
    """Roughly in sections."""
    return [_worth(turn, action) for action in turn.ask.actions]


def _worth(turn: _Turn, action: Action) -> float:
    ahead = turn.view.cars[turn.seat] + 1
    match action["type"]:
        case "guess" if (face := recall(turn, ahead)) and surface_of(face) == action["surface"]:
            # The fresher the sight, the more a miss is one to learn from.
            return _strength(turn, ahead) * (-1 if hazard_to_dodge(turn) else _A_TURN)
        case "try_again":
            return -1 if hazard_to_dodge(turn) else _A_TURN
        case "peek" if turn.level != "random" and (section := action["section"]) >= ahead:
            # The nearest that it does not remember.
            distance: int = 1 + section - ahead
            return (0.001 if recall(turn, section) else _A_PEEK) / distance
        case other:
            return _RATHER_NOT.get(other, 0)


def hazard_to_dodge(turn: _Turn) -> Face | None:
    """A hard bot would rather guess wrong than end its count on oil, or lose a lead to a wreck."""
    view = turn.view
    if turn.level != "hard" or view.steps_left != 1:
        return None
    here = view.cars[turn.seat]
    face = recall(turn, here + 1)
    costs_the_lead = face == "wreck" and here - min(view.cars) >= _A_TURN
    return face if face == "oil" or costs_the_lead else None


BOT: Bot[View, Memory] = Bot(choose, observe, evaluate=evaluate, seen=seen)
