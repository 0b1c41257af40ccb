from typing import Annotated, Literal

from pydantic import Field

from engines.core import BaseOptions, per_seat
from engines.right_turn.words import say


class Options(BaseOptions):
    handicap: tuple[Annotated[float, Field(ge=0, le=30)], ...] = per_seat(
        say("handicap"),
        say("handicap-help"),
    )
    cards: Literal[43, 21] = Field(
        default=43,
        title=say("deck"),
        description=say("deck-help"),
        json_schema_extra={"x-labels": {"43": say("deck-full"), "21": say("deck-short")}},
    )
    round_seconds: float = Field(
        default=30,
        ge=1,
        le=300,
        title=say("round-seconds"),
        description=say("round-seconds-help"),
        json_schema_extra={"x-advanced": True},
    )
    buzz_seconds: float = Field(
        default=1.5,
        ge=0.5,
        le=10,
        title=say("buzz-seconds"),
        description=say("buzz-seconds-help"),
        json_schema_extra={"x-advanced": True},
    )
