from typing import Literal

from pydantic import Field

from engines.core import BaseOptions


class Options(BaseOptions):
    boards: Literal[0, 4, 5, 6, 7, 8, 9, 10, 11, 12] = Field(
        default=0,
        title="Length of the route",
        description="In boards of six rows. The usual length is two boards for each player.",
        json_schema_extra={"x-labels": {"0": "Usual"}},
    )
    escort: bool = Field(
        default=True,
        title="Escort rule",
        description="Only the team with the most armour near the President may drive him home.",
    )
    sudden_death: bool = Field(
        default=False,
        title="Sudden death",
        description="One hit wrecks all but the President’s car, and a crash wrecks that too.",
    )

    def route(self, players: int) -> int:
        return self.boards or 2 * players
