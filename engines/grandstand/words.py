"""The game's sentences are in locales/."""

from engines.core import Catalogue

say = Catalogue("grandstand/engine")

EDITED = " (edited)"


def ordinal(place: int) -> str:
    return say("ordinal", place=place)


def what_broke(cause: str) -> str:
    return say("cause", cause=cause, code=cause.replace(" ", "_"))


def season_title(name: str) -> str:
    """A name that we gave is translated. It is stored in English, being part of the digest."""
    for shipped in "Modern", "Seventies":
        if name in (shipped, shipped + EDITED):
            title = say("season-shipped", id=shipped.lower())
            return title if name == shipped else say("season-edited", season=title)
    return name


def columns(names: str) -> list[str]:
    """The headings of a report."""
    return [say(f"column-{name}") for name in names.split()]
