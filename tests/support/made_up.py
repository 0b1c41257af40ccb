"""Finds words that did not come from a catalogue, in text of the made-up language."""

import re
from functools import cache

from msgspec.json import encode

from app.tables.commands.host_seats import BOT_NAMES
from engines.core.fluent import MARK
from engines.registry import GAMES

_WORD = re.compile(rf"[A-Za-z]{{2,}}+(?!{MARK})")
# The libraries' own words for lists and times, the product's name, and the tests' players.
_NOT_OURS = "and or seconds minute minutes hour hours day days Glovebox Ann Ben Cy Gran Player"


def unmarked_words(text, allowed=""):
    return set(_WORD.findall(text)) - _data() - set(_WORD.findall(allowed))


@cache
def _data():
    """Names, such as those of drivers and tracks, are the same in every language."""
    kinds = [game.content for game in GAMES.values() if game.content]
    contents = encode([load() for kind in kinds for load in kind.shipped.values()]).decode()
    names = re.findall(r"\b[A-Z][A-Za-z]+", contents)
    return {*names, *BOT_NAMES, *_NOT_OURS.split()}
