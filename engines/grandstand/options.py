"""What the host chooses."""

from typing import Literal

from pydantic import Field, ValidationInfo, field_validator

from engines.core import BaseOptions
from engines.core.options import NEWLY_CHOSEN
from engines.grandstand.components import MAX_DRIVERS, MAX_NAME
from engines.grandstand.words import say


class Options(BaseOptions):
    season: str = Field(
        default="modern",
        max_length=200,
        title=say("option-season"),
        description=say("option-season-help"),
    )
    races: int = Field(
        default=1,
        ge=0,
        le=200,
        title=say("option-races"),
        description=say("option-races-help"),
    )
    first_event: int = Field(
        default=0,
        ge=0,
        le=200,
        title=say("option-first-event"),
        description=say("option-first-event-help"),
    )
    drivers_each: int = Field(
        default=2,
        ge=0,
        le=5,
        title=say("option-drivers-each"),
        description=say("option-drivers-each-help"),
        json_schema_extra={"enum": [*range(6)]},
    )
    pit_strategy: bool = Field(
        default=False,
        title=say("option-pit-strategy"),
        description=say("option-pit-strategy-help"),
    )
    race_days: int = Field(
        default=0,
        ge=0,
        le=31,
        title=say("option-race-days"),
        description=say("option-race-days-help"),
        json_schema_extra={"x-advanced": True},
    )
    clumped_crashes: bool = Field(
        default=False,
        title=say("option-clumped-crashes"),
        description=say("option-clumped-crashes-help"),
        json_schema_extra={"x-advanced": True},
    )
    retired_last: bool = Field(
        default=False,
        title=say("option-retired-last"),
        description=say("option-retired-last-help"),
        json_schema_extra={"x-advanced": True},
    )
    shared_car: Literal["faster", "both"] = Field(
        default="faster",
        title=say("option-shared-car"),
        description=say("option-shared-car-help"),
        json_schema_extra={
            "x-advanced": True,
            "x-labels": {"faster": say("shared-car-faster"), "both": say("shared-car-both")},
        },
    )
    entries: tuple[str, ...] = Field(
        default=(),
        max_length=500,
        title=say("option-entries"),
        description=say("option-entries-help"),
        json_schema_extra={"x-hidden": True},
    )

    @field_validator("entries")
    @classmethod
    def _fit_a_season(cls, names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        too_big = len(names) > MAX_DRIVERS or any(len(name) > MAX_NAME for name in names)
        if too_big and info.context is NEWLY_CHOSEN:
            raise ValueError(say("entries-too-big", names=MAX_DRIVERS, characters=MAX_NAME))
        return names
