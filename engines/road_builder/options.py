from typing import Literal, TypeAlias

from pydantic import Field

from engines.core import BaseOptions, CannotStart, Catalogue

Mode: TypeAlias = Literal["duel", "teams", "one-against-all"]

say = Catalogue("road-builder/engine")

TEAMS = (say("team-sun"), say("team-moon"))
BUILDS: dict[Mode, int] = {"duel": 4, "teams": 4, "one-against-all": 3}

_PLAYERS: dict[Mode, tuple[int, ...]] = {"duel": (2,), "teams": (4,), "one-against-all": (3, 4)}
_TITLES = {mode: say(f"mode-{mode}") for mode in ("auto", *_PLAYERS)}


class Options(BaseOptions):
    mode: Literal["auto", "duel", "teams", "one-against-all"] = Field(
        default="auto",
        title=say("option-mode"),
        description=say("option-mode-help"),
        json_schema_extra={
            "x-labels": {**_TITLES},
            "x-seats": {mode: [*counts] for mode, counts in _PLAYERS.items()},
        },
    )
    rounds: int | None = Field(
        default=None,
        ge=1,
        le=10,
        title=say("option-rounds"),
        description=say("option-rounds-help"),
    )
    grass_may_touch: bool = Field(
        default=False,
        title=say("option-grass"),
        description=say("option-grass-help"),
    )
    standing_orders: bool = Field(
        default=False,
        title=say("option-orders"),
        description=say("option-orders-help"),
        json_schema_extra={"x-advanced": True},
    )


def mode_for(options: Options, players: int) -> Mode:
    if options.mode == "auto":
        return "duel" if players == 2 else "one-against-all"
    if players not in _PLAYERS[options.mode]:
        mode, needed = _TITLES[options.mode], _PLAYERS[options.mode]
        raise CannotStart(say("wrong-players", mode=mode, needed=needed, players=players))
    return options.mode


def seat_labels(options: Options, players: int) -> list[str]:
    """Partners sit opposite each other."""
    return [TEAMS[seat % 2] for seat in range(players)] if options.mode == "teams" else []
