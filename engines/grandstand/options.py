"""What the host chooses."""

from typing import Literal

from pydantic import Field, ValidationInfo, field_validator

from engines.core import BaseOptions
from engines.core.options import NEWLY_CHOSEN
from engines.grandstand.components import MAX_DRIVERS, MAX_NAME


class Options(BaseOptions):
    season: str = Field(
        default="modern",
        max_length=200,
        title="Season",
        description="The drivers, tracks and charts: modern, seventies, or one that you bring.",
    )
    races: int = Field(
        default=1,
        ge=0,
        le=200,
        title="Races",
        description="How many events to run in a row. 0 runs to the end of the season.",
    )
    first_event: int = Field(
        default=0,
        ge=0,
        le=200,
        title="First event",
        description="Its number in the season. With 0, the dice choose the track of a single "
        "race, and a series opens the season.",
    )
    drivers_each: int = Field(
        default=2,
        ge=0,
        le=5,
        title="Drivers each",
        description="How many drivers each owner drafts. With 0 you just watch, and nobody wins.",
        json_schema_extra={"enum": [*range(6)]},
    )
    pit_strategy: bool = Field(
        default=False,
        title="Pit strategy",
        description="A house rule: tyres wear, a stop after a crash gains ground, and owners "
        "call their stops in secret every turn.",
    )
    clumped_crashes: bool = Field(
        default=False,
        title="Clumped crashes",
        description="One roll a turn says whether anyone can crash, so wrecks come in bunches.",
        json_schema_extra={"x-advanced": True},
    )
    retired_last: bool = Field(
        default=False,
        title="Retired cars finish last",
        description="Otherwise a car that drops out late may still beat a slow one.",
        json_schema_extra={"x-advanced": True},
    )
    shared_car: Literal["faster", "both"] = Field(
        default="faster",
        title="Two drivers, one car",
        description="Who starts when two drivers qualify the same car.",
        json_schema_extra={
            "x-advanced": True,
            "x-labels": {"faster": "Only the faster", "both": "Both: one finds another car"},
        },
    )
    entries: tuple[str, ...] = Field(
        default=(),
        max_length=500,
        title="Entry list",
        description="The names of the drivers who try to qualify. If empty, all do.",
        json_schema_extra={"x-hidden": True},
    )

    @field_validator("entries")
    @classmethod
    def _fit_a_season(cls, names: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        too_big = len(names) > MAX_DRIVERS or any(len(name) > MAX_NAME for name in names)
        if too_big and info.context is NEWLY_CHOSEN:
            raise ValueError(f"give at most {MAX_DRIVERS} names, of up to {MAX_NAME} characters")
        return names
