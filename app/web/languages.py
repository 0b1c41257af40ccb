"""Which language a visitor is answered in."""

from functools import lru_cache
from typing import TypeVar

from starlette.requests import HTTPConnection

from engines.core.files import LOCALES
from engines.core.fluent import ENGLISH, MADE_UP
from engines.core.messages import translated

Value = TypeVar("Value")

_LANGUAGES = {name.lower(): name for name in (MADE_UP, *(f.name for f in LOCALES.glob("*/")))}
_LONGEST_HEADER = 200


def language_of(request: HTTPConnection) -> str:
    return _best(request.headers.get("accept-language", "")[:_LONGEST_HEADER])


def in_language(request: HTTPConnection, value: Value) -> Value:
    return translated(value, language_of(request))


@lru_cache
def _best(header: str) -> str:
    """Browsers list languages from the most wanted down, so the weights add nothing."""
    for wish in header.lower().split(","):
        tag = wish.partition(";")[0].strip()
        if language := _LANGUAGES.get(tag) or _LANGUAGES.get(tag.partition("-")[0]):
            return language
    return ENGLISH
