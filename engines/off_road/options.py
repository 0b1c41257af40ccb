from typing import Annotated, Literal

from pydantic import Field

from engines.core import BaseOptions, per_seat


class Options(BaseOptions):
    sections: Literal[12, 24, 36] = Field(
        default=36,
        title="Length",
        description="How many sections there are to remember. Short suits small children.",
        json_schema_extra={
            "x-labels": {"12": "Short (12)", "24": "Medium (24)", "36": "Full (36)"}
        },
    )
    course: Literal["random", "by-hand"] = Field(
        default="random",
        title="Course",
        description="Start on a new course at once, or take turns laying your own.",
        json_schema_extra={"x-labels": {"random": "Surprise us", "by-hand": "Lay our own"}},
    )
    second_chances: tuple[Annotated[int, Field(ge=0, le=99)], ...] = per_seat(
        "Second chances", "Wrong guesses that a player may take back, so a child can race an adult."
    )
    study_seconds: int | None = Field(
        default=None,
        ge=1,
        le=3600,
        title="Seconds to study",
        description="Without a limit, the course stays face up until everyone is ready.",
        json_schema_extra={"x-advanced": True},
    )
    equal_turns: Literal[None, True, False] = Field(
        default=None,
        title="Equal turns",
        description="Play out the last round, and let all who finish in it share the win.",
        json_schema_extra={
            "x-advanced": True,
            "x-labels": {"null": "On the short course", "true": "Always", "false": "Never"},
        },
    )

    @property
    def plays_out_the_round(self) -> bool:
        return self.sections == 12 if self.equal_turns is None else self.equal_turns
