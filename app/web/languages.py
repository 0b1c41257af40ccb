"""Which language a visitor is answered in: the one they have picked, or else their browser's."""

import re
from functools import lru_cache
from typing import TypeVar

from starlette.requests import HTTPConnection

from engines.core.files import LOCALES
from engines.core.fluent import ENGLISH, LONG, MADE_UP, babel_locale
from engines.core.messages import translated

Value = TypeVar("Value")

LANGUAGE_COOKIE = "glovebox_language"
OFFERED = {
    folder.name: (babel_locale(folder.name).language_name or folder.name).capitalize()
    for folder in sorted(LOCALES.glob("*/"))
}
"""Each folder of catalogues, with its language's own name for itself."""

_LANGUAGES = {name.lower(): name for name in (MADE_UP, LONG, *OFFERED)}
_WISH = re.compile(r"([a-z]+)([\w-]*)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?")
_LONGEST_HEADER = 200


def language_of(request: HTTPConnection) -> str:
    if (picked := request.cookies.get(LANGUAGE_COOKIE)) in OFFERED:
        return str(picked)
    return _best(request.headers.get("accept-language", "")[:_LONGEST_HEADER])


def in_language(request: HTTPConnection, value: Value) -> Value:
    return translated(value, language_of(request))


@lru_cache
def _best(header: str) -> str:
    weights = [
        (float(weight or 1), language)
        for main, region, weight in _WISH.findall(header.lower())
        if (language := _LANGUAGES.get(main + region) or _LANGUAGES.get(main))
    ]
    weight, language = max(weights, key=lambda wish: wish[0], default=(0, ENGLISH))
    return language if weight else ENGLISH
