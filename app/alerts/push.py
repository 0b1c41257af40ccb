"""Encrypts one message, signs it and posts it to a push service."""

import asyncio
import logging
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Literal, NamedTuple

import http_ece
import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from app.alerts.origins import origin_of
from app.store.alerts.subscriptions import Subscription, Subscriptions

logger = logging.getLogger("glovebox.alerts")

PATIENCE_SECONDS = 10
_TOKEN_SECONDS = 12 * 3600
_AUTH_BYTES, _POINT_BYTES = 16, 65


class Push(NamedTuple):
    body: bytes
    topic: str
    """A service replaces a message that it has not delivered with a later one of its topic."""
    seconds_to_live: int


class Answer(NamedTuple):
    kind: Literal["sent", "refused", "gone", "later"]
    wait_seconds: float = 0


def has_usable_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
        return (len(_decoded(p256dh)), len(_decoded(auth))) == (_POINT_BYTES, _AUTH_BYTES)
    except ValueError:
        return False


class Pusher:
    def __init__(self, subscriptions: Subscriptions) -> None:
        self._subscriptions = subscriptions

    async def public_key(self) -> str:
        key = (await self._signer()).public_key
        point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return urlsafe_b64encode(point).decode().rstrip("=")

    async def post(self, to: Subscription, push: Push) -> Answer:
        url = httpx.URL(to.endpoint)
        claims = {
            "aud": origin_of(url),
            # Whom the service may contact. Apple's refuses an address that is plainly made up.
            "sub": origin_of(httpx.URL(to.site).copy_with(scheme="https")),
            "exp": int(time.time()) + _TOKEN_SECONDS,
        }
        headers = (await self._signer()).sign(claims) | {
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(push.seconds_to_live),
            "Topic": push.topic,
            "Urgency": "high",  # or a dozing phone may hold it for hours
        }
        body = http_ece.encrypt(
            push.body,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_decoded(to.p256dh),
            auth_secret=_decoded(to.auth),
        )
        try:
            # Streamed, so that the answer's body is never read. No redirect is followed.
            async with (
                asyncio.timeout(PATIENCE_SECONDS),
                self._client.stream("POST", url, content=body, headers=headers) as response,
            ):
                answer, cause = _meaning(response), str(response.status_code)
        except (httpx.HTTPError, TimeoutError) as problem:
            answer, cause = Answer("later"), type(problem).__name__
        if answer.kind in ("refused", "later"):
            logger.warning("An alert was not taken", extra={"service": url.host, "cause": cause})
        return answer

    async def close(self) -> None:
        if "_client" in vars(self):
            await self._client.aclose()

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(timeout=None, limits=httpx.Limits(max_connections=None))

    async def _signer(self) -> Vapid:
        # Read each time, since a restored backup brings its own.
        signer = Vapid.from_pem((await self._subscriptions.signing_key(_new_key)).encode())
        signer.conf["no-strict"] = True  # it would refuse a contact address with a port
        return signer


def _new_key() -> str:
    return str(Vapid(ec.generate_private_key(ec.SECP256R1())).private_pem().decode())


def _decoded(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")


def _meaning(response: httpx.Response) -> Answer:
    if response.is_success:
        return Answer("sent")
    if response.status_code in (404, 410):
        return Answer("gone")
    if response.status_code in (408, 429) or response.is_server_error:
        return Answer("later", _seconds_in(response.headers.get("retry-after", "0")))
    return Answer("refused")


def _seconds_in(retry_after: str) -> float:
    """It may be a number or a date."""
    try:
        if retry_after.isdecimal():
            return int(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except ValueError:
        return 0
