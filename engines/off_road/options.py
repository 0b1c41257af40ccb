from typing import Annotated, Literal

from pydantic import Field

from engines.core import BaseOptions, per_seat
from engines.off_road.words import say


class Options(BaseOptions):
    sections: Literal[12, 24, 36] = Field(
        default=36,
        title=say("length"),
        description=say("length-help"),
        json_schema_extra={
            "x-labels": {
                "12": say("length-short"),
                "24": say("length-medium"),
                "36": say("length-full"),
            }
        },
    )
    course: Literal["random", "by-hand"] = Field(
        default="random",
        title=say("course"),
        description=say("course-help"),
        json_schema_extra={
            "x-labels": {"random": say("course-random"), "by-hand": say("course-by-hand")}
        },
    )
    second_chances: tuple[Annotated[int, Field(ge=0, le=99)], ...] = per_seat(
        say("second-chances"), say("second-chances-help")
    )
    study_seconds: int | None = Field(
        default=None,
        ge=1,
        le=3600,
        title=say("study-seconds"),
        description=say("study-seconds-help"),
        json_schema_extra={"x-advanced": True},
    )
    equal_turns: Literal[None, True, False] = Field(
        default=None,
        title=say("equal-turns"),
        description=say("equal-turns-help"),
        json_schema_extra={
            "x-advanced": True,
            "x-labels": {
                "null": say("equal-turns-short"),
                "true": say("equal-turns-always"),
                "false": say("equal-turns-never"),
            },
        },
    )

    @property
    def plays_out_the_round(self) -> bool:
        return self.sections == 12 if self.equal_turns is None else self.equal_turns
