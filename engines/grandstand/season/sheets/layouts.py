"""The sheets of a season, and the headers by which they are known."""

import re
import unicodedata
from typing import NamedTuple

from engines.grandstand.components import TRACK_TYPES

BASE = "base"
"""A column that any sheet may have. It names the shipped season that fills in the rest."""
QUALIFYING_COLUMNS = {kind: f"{kind} qualifying" for kind in TRACK_TYPES}


class Layout(NamedTuple):
    name: str
    columns: tuple[str, ...]
    optional: tuple[str, ...] = ()
    may_be_empty: bool = False

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


_DRIVER_DETAILS = ("grade", "number", "make", "crew", *QUALIFYING_COLUMNS.values())
_EVENT_COLUMNS = ("name", "track", "type", "laps", "miles", "turns", "stops", "field")
_EVENT_RANGES = ("crash from", "crash to", "mech from", "mech to")
_REAL_COLUMNS = (
    "real starts",
    "real wins",
    "real average finish",
    "real retirements",
    "real points",
)

LAYOUTS = {
    layout.name: layout
    for layout in (
        Layout("drivers", ("name", *_DRIVER_DETAILS), optional=_DRIVER_DETAILS),
        Layout("cards", ("driver", "type", "from", "to", "result")),
        Layout("events", (*_EVENT_COLUMNS, *_EVENT_RANGES), optional=("turns",)),
        Layout("qualifying", ("rating", "from", "to", "qualifying points")),
        Layout("start_grid", ("place", "starting points")),
        Layout("pit_stop", ("crew", "from", "to", "pit result")),
        Layout("trouble", ("trouble", "crew", "from", "to", "fate")),
        Layout("failure", ("from", "to", "cause")),
        Layout("charge", ("crew", "from", "to", "charge result")),
        Layout("coast", ("from", "to", "coast result")),
        Layout("points", ("place", "points")),
        Layout("entries", ("event", "driver"), may_be_empty=True),
        Layout("real", ("real driver", *_REAL_COLUMNS), may_be_empty=True),
        Layout("season", ("season name",)),
    )
}


_LONGEST_WORD = 200


def plain(word: str) -> str:
    """A heading or a keyword, without its case, spacing and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", word[:_LONGEST_WORD]).casefold())
