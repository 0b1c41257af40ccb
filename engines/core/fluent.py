"""Reads catalogues, which are Fluent files, and words their messages."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentType
from fluent.syntax import ast, parse, serialize

ENGLISH = "en"
MADE_UP = "en-XA"
"""English with an invisible mark after each word. A word without one has bypassed the catalogue."""
MARK = "\u200b"
LONG = "en-XB"
"""English with every vowel doubled, which is longer than any language that we ship."""

# Our English is British, which puts no comma before the "and" of a list.
_LOCALES = {ENGLISH: "en-GB", MADE_UP: "en-GB", LONG: "en-GB"}
_REWORDINGS: dict[str, Callable[[str], str]] = {
    MADE_UP: lambda word: word + MARK,
    LONG: lambda word: re.sub("[aeiou]", r"\g<0>\g<0>", word),
}
_TAG_OR_WORD = re.compile(r"<[^>]*>|&\w+;|([A-Za-z]+)")

# The library refuses an argument of over 2,500 characters, as a guard against hostile catalogues.
# Ours are trusted, and a list of warnings about a file can be longer.
resolver.MAX_PART_LENGTH = 1_000_000


@dataclass(frozen=True)
class Words(FluentType):
    """A list as a message's argument."""

    items: list[str]
    style: Literal["standard", "or"] = "standard"

    def format(self, locale: Locale) -> str:
        return format_list(self.items, self.style, locale)


def locale_of(language: str) -> str:
    """Whose rules for lists, numbers and plurals apply."""
    return _LOCALES.get(language, language)


@cache
def babel_locale(language: str) -> Locale:
    return Locale.parse(locale_of(language), sep="-")


def format_message(
    name: str, locales: Path, language: str, message_id: str, arguments: dict[str, Any]
) -> str:
    """A message that a language lacks, or has wrongly, comes in English."""
    bundle = _bundle(name, locales, language)
    if bundle.has_message(message_id) and (pattern := bundle.get_message(message_id).value):
        text, problems = bundle.format_pattern(pattern, arguments)
    else:
        text, problems = "", [LookupError("there is no such message")]
    if not problems:
        return str(text)
    if language == ENGLISH:
        raise ValueError(f"{name}.ftl, {message_id}: {problems[0]}")
    return format_message(name, locales, ENGLISH, message_id, arguments)


@cache
def source_for_browsers(name: str, locales: Path, language: str) -> str:
    """Without comments, and with English for whatever the language lacks."""
    entries = {}
    for entry in (*_entries(name, locales, ENGLISH), *_entries(name, locales, language)):
        entry.comment = None
        entries[type(entry), entry.id.name] = entry
    return serialize(ast.Resource(list(entries.values())))


def _entries(name: str, locales: Path, language: str) -> list[ast.Message | ast.Term]:
    file = locales / (ENGLISH if language in _REWORDINGS else language) / f"{name}.ftl"
    if not file.is_file():
        return []
    resource = parse(file.read_text(encoding="utf-8"), with_spans=False)
    if language in _REWORDINGS:
        _reword(resource, _REWORDINGS[language])
    return [entry for entry in resource.body if isinstance(entry, ast.Message | ast.Term)]


def _reword(node: object, change: Callable[[str], str]) -> None:
    if isinstance(node, ast.TextElement):
        node.value = _TAG_OR_WORD.sub(
            lambda found: change(found[1]) if found[1] else found[0], node.value
        )
    elif isinstance(node, ast.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            _reword(child, change)


@cache
def _bundle(name: str, locales: Path, language: str) -> FluentBundle:
    locale = babel_locale(language)
    # static/kit/words.js has the same, for the browser.
    functions: dict[str, Any] = {
        "CAPITAL": lambda text: text[:1].upper() + text[1:],
        "JOIN": lambda words, separator=" ": separator.join(words.items),
        "OR": lambda words: replace(words, style="or"),
        "ORDINAL": locale.ordinal_form,
    }
    bundle = FluentBundle([locale_of(language)], functions, use_isolating=False)
    bundle.add_resource(ast.Resource(list(_entries(name, locales, language))))
    return bundle
