"""Sentences as data: a name in a catalogue, with its arguments."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct, inspect
from msgspec.structs import fields, replace

from engines.core.files import LOCALES
from engines.core.fluent import ENGLISH as ENGLISH
from engines.core.fluent import Words, format_message

Argument: TypeAlias = "str | int | float | Sequence[Argument]"
"""A `str` may be another message. A sequence is worded as a list: "A, B and C"."""

Value = TypeVar("Value")

_PLAIN = frozenset({str, int, float})
_WORDLESS = frozenset({*_PLAIN, bool, type(None)})
_WORDLESS_TYPES = (
    inspect.BoolType,
    inspect.EnumType,
    inspect.FloatType,
    inspect.IntType,
    inspect.LiteralType,
    inspect.NoneType,
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc]")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


class Catalogue(NamedTuple):
    """One file of messages, such as "off-road/engine", in each language. Call it for a message."""

    name: str
    locales: Path = LOCALES

    def __call__(self, message_id: str, /, **arguments: Argument) -> "Message":
        # A move may make hundreds, so the usual arguments take the shortest way.
        for name, value in arguments.items():
            if type(value) not in _PLAIN:
                arguments[name] = _frozen(value)
        return _made(self, message_id, tuple(arguments.items()))


class _Parts(NamedTuple):
    catalogue: Catalogue
    id: str
    arguments: tuple[tuple[str, Any], ...]


class Message(StrEnum):
    """As a `str` it is its English, so code that wants plain text works with it unchanged.

    Whatever is built from it with `+` or an f-string is English for good: pass it whole.
    It is an Enum only because that is the one kind of `str` subclass that msgspec encodes.
    """

    parts: _Parts
    wordings: dict[str, str]
    """By language, as far as they have been needed."""

    def __reduce_ex__(self, _: object) -> tuple[Any, ...]:
        return _made, tuple(self.parts)

    __repr__ = str.__repr__
    __hash__ = str.__hash__


def translated(value: Value, language: str) -> Value:
    """The value with each message in it, however deep, in that language.

    Plain text, such as a player's name or an older game's sentence, stays as it is.
    """
    worded: Value = value if language == ENGLISH else _translated(value, language)
    return worded


def _translated(value: Any, language: str) -> Any:
    # Every state for every language passes through here, so plain values are not even called for.
    if isinstance(value, Message):
        if (text := value.wordings.get(language)) is None:
            text = value.wordings[language] = _worded(value.parts, language)
        return text
    if isinstance(value, dict):
        return {
            key: each if type(each) in _WORDLESS else _translated(each, language)
            for key, each in value.items()
        }
    if isinstance(value, (list, tuple)):
        return [each if type(each) in _WORDLESS else _translated(each, language) for each in value]
    if isinstance(value, Struct):
        changes = {
            name: _translated(each, language)
            for name in _worded_fields(type(value))
            if type(each := getattr(value, name)) not in _WORDLESS
        }
        return replace(value, **changes) if changes else value
    return value


@cache
def _worded_fields(kind: type[Struct]) -> Sequence[str]:
    return [field.name for field in fields(kind) if _may_hold_messages(field.type)]


def _may_hold_messages(annotation: Any) -> bool:
    """False only if the type leaves no room for one."""

    def may(kind: inspect.Type, seen: frozenset[type]) -> bool:
        match kind:
            case inspect.StructType(cls=struct, fields=parts):
                return struct not in seen and any(may(p.type, seen | {struct}) for p in parts)
            case inspect.UnionType(types=kinds) | inspect.TupleType(item_types=kinds):
                return any(may(each, seen) for each in kinds)
            case inspect.CollectionType(item_type=inner) | inspect.DictType(value_type=inner):
                return may(inner, seen)
        return not isinstance(kind, _WORDLESS_TYPES) or getattr(kind, "cls", None) is Message

    return may(inspect.type_info(annotation), frozenset())


def text_of(problem: Exception) -> str:
    """An error's message. Unlike `str(problem)`, it can still be translated."""
    return problem.args[0] if problem.args and isinstance(problem.args[0], str) else str(problem)


def as_data(message: Message, home: Catalogue | None = None) -> dict[str, Any]:
    """For storing. `home` is the catalogue that `from_data` will be given: by default, its own."""
    return _as_data(message.parts, home or message.parts.catalogue)  # type: ignore[no-any-return]


def from_data(home: Catalogue, data: Mapping[str, Any]) -> Message:
    catalogue = Catalogue(data["in"]) if "in" in data else home
    arguments = {name: _from_data(home, each) for name, each in data.get("with", {}).items()}
    return catalogue(data["id"], **arguments)


def _from_data(home: Catalogue, value: Any) -> Argument:
    if isinstance(value, list):
        return [_from_data(home, each) for each in value]
    return from_data(home, value) if isinstance(value, dict) else value


def _as_data(value: Any, home: Catalogue) -> Any:
    if isinstance(value, _Parts):
        data: dict[str, Any] = {"id": value.id}
        if value.catalogue.name != home.name:
            data["in"] = value.catalogue.name
        if value.arguments:
            data["with"] = {name: _as_data(each, home) for name, each in value.arguments}
        return data
    return [_as_data(each, home) for each in value] if isinstance(value, tuple) else value


def _frozen(value: Argument) -> Any:
    if isinstance(value, Message):
        return value.parts
    if isinstance(value, bool):
        return "yes" if value else "no"
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


@lru_cache(maxsize=8192)
def _made(catalogue: Catalogue, message_id: str, arguments: tuple[Any, ...]) -> Message:
    parts = _Parts(catalogue, message_id, arguments)
    english = _format(parts, ENGLISH)
    message = str.__new__(Message, english)
    vars(message).update(parts=parts, wordings={}, _value_=english)
    return message


@lru_cache(maxsize=8192)
def _worded(parts: _Parts, language: str) -> str:
    return _format(parts, language)


def _format(parts: _Parts, language: str) -> str:
    arguments = {name: _worded_argument(value, language) for name, value in parts.arguments}
    text = format_message(*parts.catalogue, language, parts.id, arguments)
    is_only_a_name = text.startswith(_ISOLATE) and text.find(_END_ISOLATE) == len(text) - 1
    return text[1:-1] if is_only_a_name else text


def _worded_argument(value: Any, language: str) -> Any:
    if isinstance(value, _Parts):
        return _worded(value, language)
    if isinstance(value, tuple):
        return Words([str(_worded_argument(each, language)) for each in value])
    # A name that runs from right to left would drag the words and numbers beside it along.
    is_turned = isinstance(value, str) and _RIGHT_TO_LEFT.search(value)
    return f"{_ISOLATE}{value}{_END_ISOLATE}" if is_turned else value
