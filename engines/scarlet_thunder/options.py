from typing import Literal

from pydantic import Field

from engines.core import BaseOptions
from engines.scarlet_thunder.wording import say


class Options(BaseOptions):
    boards: Literal[0, 4, 5, 6, 7, 8, 9, 10, 11, 12] = Field(
        default=0,
        title=say("option-boards"),
        description=say("option-boards-help"),
        json_schema_extra={"x-labels": {"0": say("option-boards-usual")}},
    )
    escort: bool = Field(
        default=True,
        title=say("option-escort"),
        description=say("option-escort-help"),
    )
    sudden_death: bool = Field(
        default=False,
        title=say("option-sudden-death"),
        description=say("option-sudden-death-help"),
    )

    def route(self, players: int) -> int:
        return self.boards or 2 * players
