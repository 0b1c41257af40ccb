"""Turning what clients send into checked values. Anything else is refused with its cause."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from starlette.requests import Request

from app.settings import Settings
from app.tables.model.refusal import Refusal, describe_size, invalid
from app.tables.model.words import say

Shape = TypeVar("Shape")

Nonce: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{0,64}\Z")]
SeatNumber: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=99)]

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_decoder: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


def parse_json(data: bytes, shape: type[Shape], settings: Settings) -> Shape:
    limit = settings.max_json_depth
    if data.count(b"[") + data.count(b"{") > limit:
        brackets = _ALL_BUT_BRACKETS.sub(b"", data)
        if max(accumulate(1 if b in b"[{" else -1 for b in brackets), default=0) > limit:
            raise Refusal("too_deep", say("limit-nesting", most=limit), 400)
    try:
        parsed: Shape = _decoder(shape).decode(data)
        return parsed
    except msgspec.ValidationError as problem:
        raise invalid(say("wrong-shape", detail=str(problem)[:200])) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as problem:
        raise Refusal("bad_request", say("not-json", detail=str(problem)), 400) from None


async def read_bytes(request: Request, limit: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > limit:
        raise _too_big(limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise _too_big(limit)
    return bytes(body)


def _too_big(limit: int) -> Refusal:
    """Made as it is raised. Kept in a variable, it would keep that frame and its body alive."""
    return Refusal("too_big", say("limit-body", size=describe_size(limit)), 413)


def upload_body_limit(settings: Settings) -> int:
    """The largest file, with the form around it."""
    return settings.max_upload_bytes + 64 * 1024


async def read_json(request: Request, shape: type[Shape]) -> Shape:
    """No body at all counts as {}."""
    settings: Settings = request.app.state.node.settings
    return parse_json(await read_bytes(request, settings.max_body_bytes) or b"{}", shape, settings)


def checked_text(text: str, what: Literal["name", "message"], limit: int) -> str:
    text = text.strip()
    if len(text) > limit:
        raise invalid(say("limit-text", what=what, most=limit))
    kinds = {unicodedata.category(letter) for letter in text.replace("\n", " ").replace("\t", " ")}
    if "Cc" in kinds:
        raise invalid(say("text-has-controls", what=what))
    if not kinds - {"Cf", "Zs", "Mn"}:
        raise invalid(say("text-empty", what=what))
    return text


def checked_name(name: str, settings: Settings) -> str:
    return re.sub(r"[\n\t]", " ", checked_text(name, "name", settings.max_name_length))
