"""A game's options. Their JSON Schema draws the form for creating a table."""

from collections.abc import Sequence
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from engines.core.messages import Message, text_of
from engines.core.types import Seat
from engines.core.wording import say

Number = TypeVar("Number", int, float)

NEWLY_CHOSEN = object()
"""A validator's `info.context`, unless the options are stored ones, which must always open."""


class BaseOptions(BaseModel):
    """Give each field a default, a title and a description.

    The form also reads these keys of `json_schema_extra`: "x-labels" (a name for each
    choice, keyed by its value as text), "x-seats" (the numbers of seats that a choice suits,
    keyed alike), "x-advanced" (folded away) and "x-hidden".
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    def reseated(self, came_from: Sequence[Seat]) -> Self:
        """Per-seat values follow their players: new seat `i` was seat `came_from[i]`."""
        moved = {
            name: tuple(for_seat(values, seat) for seat in came_from)
            for name, values in self._per_seat_values().items()
        }
        return self.model_copy(update=moved)

    def without(self, seats: Sequence[Seat]) -> Self:
        """With the per-seat values of these seats back at 0."""
        cleared = {
            name: tuple(0 if seat in seats else value for seat, value in enumerate(values))
            for name, values in self._per_seat_values().items()
        }
        return self.model_copy(update=cleared)

    def _per_seat_values(self) -> dict[str, Any]:
        return {
            name: values
            for name, field in type(self).model_fields.items()
            if isinstance(field.json_schema_extra, dict)
            and field.json_schema_extra.get("x-per-seat")
            and (values := getattr(self, name))
        }


def per_seat(title: str, description: str) -> Any:
    """A field holding a tuple with a number for each seat. Missing seats have 0."""
    return Field(
        default=(),
        title=title,
        description=description,
        max_length=8,
        json_schema_extra={"x-per-seat": True},
    )


def for_seat(values: Sequence[Number], seat: Seat) -> Number:
    return values[seat] if seat < len(values) else 0


def describe_problem(problem: ValidationError) -> str:
    first = problem.errors()[0]
    cause = _cause(first["type"], first.get("ctx", {}))
    place = ".".join(str(part)[:40] for part in first["loc"])
    return say("problem-at", place=place, cause=cause) if place else say("problem", cause=cause)


def _cause(kind: str, facts: dict[str, Any]) -> str:
    """In our own words, since pydantic's are for programmers and cannot be translated."""
    match kind:
        case "value_error":
            cause = text_of(facts["error"])
            return cause if isinstance(cause, Message) else cause.rstrip(".")
        case "extra_forbidden":
            return say("no-such-option")
        case "greater_than_equal":
            return say("at-least", limit=facts["ge"])
        case "less_than_equal":
            return say("at-most", limit=facts["le"])
        case "too_long" | "string_too_long":
            return say("too-long", limit=facts["max_length"])
        case "literal_error":
            return say("not-listed", choices=facts["expected"])
        case "int_parsing" | "int_type" | "int_from_float":
            return say("not-whole")
        case "float_parsing" | "float_type" | "finite_number":
            return say("not-a-number")
        case "bool_parsing" | "bool_type":
            return say("not-on-or-off")
    return say("wrong-kind")
