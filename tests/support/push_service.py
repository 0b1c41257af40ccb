"""A push service and its browsers, written from RFCs 8030, 8291 and 8292 and not from our library.

It refuses what a real one would: a bad token, no TTL, a long topic or too large a body.
"""

import asyncio
import json
import re
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.client import PATIENCE

HANG = "hang"


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _data(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Phone:
    def __init__(self, endpoint, server_key):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.server_key = server_key
        self.subscription = {
            "endpoint": endpoint,
            "expirationTime": None,
            "keys": {"p256dh": _text(self._public), "auth": _text(self._auth)},
        }
        self.alerts, self.tried_at = [], []
        self.answers = []
        """What the service says to the next posts, in place of 201: a status line, or HANG."""

    @property
    def bodies(self):
        return [alert["body"] for alert in self.alerts]

    async def has(self, count, of="alerts"):
        async with asyncio.timeout(PATIENCE):
            while len(getattr(self, of)) < count:
                await asyncio.sleep(0.05)

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        plain = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert plain.endswith(b"\x02")
        return json.loads(plain[:-1])


class PushService:
    async def __aenter__(self):
        self._phones, self._faults, self._open = {}, [], set()
        self.paths = []
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.origin = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for task in self._open:
            task.cancel()
        await asyncio.gather(*self._open)
        assert not self._faults

    def phone(self, server_key):
        path = f"/send/{secrets.token_urlsafe()}"
        self._phones[path] = Phone(self.origin + path, server_key)
        return self._phones[path]

    async def subscribe(self, guest, **headers):
        phone = self.phone((await guest.call("GET", "/api/push"))["public_key"])
        made = await guest.request(
            "POST", "/api/guests/me/push", phone.subscription, headers=headers
        )
        assert made.status_code == 201, made.text
        return phone

    async def _serve(self, reader, writer):
        self._open.add(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {k.lower(): v for k, v in (line.split(": ", 1) for line in lines)}
            body = await reader.readexactly(int(headers["content-length"]))
            try:
                status = self._take(first.split()[1], headers, body)
            except Exception as fault:
                self._faults.append(fault)
                status = "400 Bad Request"
            if status == HANG:
                await reader.read()
            writer.write(f"HTTP/1.1 {status}\r\nconnection: close\r\n\r\n".encode())
        writer.close()

    def _take(self, path, headers, body):
        self.paths.append(path)
        phone = self._phones[path]
        token, key = re.fullmatch(r"vapid t=(.+), ?k=(.+)", headers["authorization"]).groups()
        signed, _, signature = token.rpartition(".")
        r, s = int.from_bytes(_data(signature)[:32]), int.from_bytes(_data(signature)[32:])
        assert key == phone.server_key
        signature = utils.encode_dss_signature(r, s)
        _point(_data(key)).verify(signature, signed.encode(), ec.ECDSA(SHA256()))
        head, claims = (json.loads(_data(part)) for part in signed.split("."))
        assert (head["alg"], claims["aud"]) == ("ES256", self.origin)
        assert 0 < claims["exp"] - time.time() <= 86_400
        assert claims["sub"].startswith(("https://", "mailto:"))
        assert headers["content-encoding"] == "aes128gcm"
        assert int(headers["ttl"]) > 0 and len(body) <= 4096
        assert re.fullmatch(r"[\w-]{1,32}", headers["topic"])
        alert = phone.decrypt(body)
        assert alert["table"] not in str(headers)
        phone.tried_at.append(time.monotonic())
        if phone.answers:
            return phone.answers.pop(0)
        phone.alerts.append(alert)
        return "201 Created"
