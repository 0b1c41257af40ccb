from typing import Annotated, Literal

from pydantic import Field

from engines.core import BaseOptions, per_seat


class Options(BaseOptions):
    handicap: tuple[Annotated[float, Field(ge=0, le=30)], ...] = per_seat(
        "Extra seconds",
        "Give them to a grown-up, to race a child: their answers count as that much slower.",
    )
    cards: Literal[43, 21] = Field(
        default=43,
        title="Deck",
        description="If nobody has six cards when the deck runs out, the most cards wins.",
        json_schema_extra={"x-labels": {"43": "All 43 cards", "21": "21 cards"}},
    )
    round_seconds: float = Field(
        default=30,
        ge=1,
        le=300,
        title="Seconds for a card",
        description="A card that nobody has solved by then is put away.",
        json_schema_extra={"x-advanced": True},
    )
    buzz_seconds: float = Field(
        default=1.5,
        ge=0.5,
        le=10,
        title="Seconds after a buzz",
        description="On a shared device, the time from pressing your buzzer to tapping an officer.",
        json_schema_extra={"x-advanced": True},
    )
