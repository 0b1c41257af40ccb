from typing import Literal, TypeAlias

from pydantic import Field

from engines.core import BaseOptions, CannotStart

Mode: TypeAlias = Literal["duel", "teams", "one-against-all"]

TEAMS = ("Team Sun", "Team Moon")
BUILDS: dict[Mode, int] = {"duel": 4, "teams": 4, "one-against-all": 3}

_PLAYERS: dict[Mode, tuple[int, ...]] = {"duel": (2,), "teams": (4,), "one-against-all": (3, 4)}
_TITLES = {
    "auto": "To suit the players",
    "duel": "Duel",
    "teams": "Teams",
    "one-against-all": "One against all",
}


class Options(BaseOptions):
    mode: Literal["auto", "duel", "teams", "one-against-all"] = Field(
        default="auto",
        title="Way to play",
        description="A duel is for 2 players, teams for 4, and one against all for 3 or 4.",
        json_schema_extra={
            "x-labels": {**_TITLES},
            "x-seats": {mode: [*counts] for mode, counts in _PLAYERS.items()},
        },
    )
    rounds: int | None = Field(
        default=None,
        ge=1,
        le=10,
        title="Builds for each side",
        description="Leave it empty for the usual 4, or 3 in one against all.",
    )
    grass_may_touch: bool = Field(
        default=False,
        title="Grass may touch grass",
        description="Tiles may also lie side by side without a road between them. "
        "It helps the builder.",
    )


def mode_for(options: Options, players: int) -> Mode:
    if options.mode == "auto":
        return "duel" if players == 2 else "one-against-all"
    if players not in _PLAYERS[options.mode]:
        needed = " or ".join(map(str, _PLAYERS[options.mode]))
        raise CannotStart(
            f"“{_TITLES[options.mode]}” needs {needed} players, and this table has {players}. "
            "Change the players or the way to play."
        )
    return options.mode


def seat_labels(options: Options, players: int) -> list[str]:
    """Partners sit opposite each other."""
    return [TEAMS[seat % 2] for seat in range(players)] if options.mode == "teams" else []
