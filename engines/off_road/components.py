"""What is in the box."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from engines.core import Dice

Surface: TypeAlias = Literal["dirt", "asphalt"]
Face: TypeAlias = Literal["dirt", "asphalt", "oil", "wreck"]
"""The hidden side of a section. The oil and the wreck lie on asphalt curves."""
Shape: TypeAlias = Literal["straight", "curve"]
Roll: TypeAlias = Literal[1, 2, 3, "car"]
Box: TypeAlias = Counter[tuple[Shape, Face]]

SURFACES: tuple[Surface, ...] = ("dirt", "asphalt")
DIE: tuple[Roll, ...] = (1, 1, 2, 2, 3, "car")
FREE_SECTIONS = 2
"""How far the die's car face carries a driver."""

_STRAIGHTS_AND_CURVES_OF_EACH_SURFACE = {36: (10, 8), 24: (7, 5), 12: (3, 3)}


def surface_of(face: Face) -> Surface:
    return "dirt" if face == "dirt" else "asphalt"


def shape_of(bend: str) -> Shape:
    return "straight" if bend == "S" else "curve"


def box_of(sections: int, bends: str = "", faces: Sequence[Face] = ()) -> Box:
    """The sections of a course of that length, less those already laid."""
    straights, curves = _STRAIGHTS_AND_CURVES_OF_EACH_SURFACE[sections]
    box: Box = Counter()
    box["straight", "dirt"] = box["straight", "asphalt"] = straights
    box["curve", "dirt"] = curves
    box["curve", "asphalt"] = curves - 2
    box["curve", "oil"] = box["curve", "wreck"] = 1
    return box - Counter(zip(map(shape_of, bends), faces, strict=True))


def count_of(box: Box, shape: Shape) -> int:
    return sum(count for (its_shape, _), count in box.items() if its_shape == shape)


def deal(box: Box, bends: str, dice: Dice) -> tuple[Face, ...]:
    """A face from the box for each bend."""
    piles = {
        shape: dice.shuffled(face for its_shape, face in box.elements() if its_shape == shape)
        for shape in ("straight", "curve")
    }
    return tuple(piles[shape_of(bend)].pop() for bend in bends)
