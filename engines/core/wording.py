"""Pieces of English, for games that have no catalogue; and the messages that all games share."""

from collections.abc import Sequence

from engines.core.messages import Catalogue, Message

say = Catalogue("core")


def sentences(*parts: str) -> Message:
    """Several messages, one after the other."""
    return say("sentences", parts=parts)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str]) -> str:
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"
