"""The game's sentences are in locales/."""

from engines.core import Catalogue

say = Catalogue("grandstand/engine")


def ordinal(place: int) -> str:
    return say("ordinal", place=place)


def what_broke(cause: str) -> str:
    return say("cause", cause=cause, code=cause.replace(" ", "_"))


def columns(names: str) -> list[str]:
    """The headings of a report."""
    return [say(f"column-{name}") for name in names.split()]
