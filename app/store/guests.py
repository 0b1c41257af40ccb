"""Guests and their secrets, of which only hashes are kept."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.schema import device_links, guests, outbox, participants, results, tokens

_DEVICE_ID_LENGTH = 16
# A device's last use is kept to the day, so that a visit seldom writes.
_USE_MS = 86_400_000

_BY_TOKEN = (
    select(guests.c.id, guests.c.name).join(tokens).where(tokens.c.hash == bindparam("hash"))
)


class Guest(NamedTuple):
    id: str
    name: str


class Claim(NamedTuple):
    guest: Guest
    token: str
    table_id: str | None
    signed_out: bool
    """Whether another device had to make way."""


class Device(NamedTuple):
    id: str
    description: str
    used_at: int


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str, now: int, device: str = "") -> tuple[Guest, str]:
        """Returns the guest and their token."""
        guest = Guest(secrets.token_hex(12), name)
        async with self._database.transaction() as transaction:
            await transaction.execute(insert(guests).values(id=guest.id, name=name, created_at=now))
            return guest, await _issue_token(transaction, guest.id, device, now)

    async def by_token(self, token: str) -> Guest | None:
        async with self._database.connection() as connection:
            row = (await connection.execute(_BY_TOKEN, {"hash": hashed(token)})).first()
        return Guest(*row) if row else None

    async def rename(self, guest_id: str, name: str) -> None:
        async with self._database.transaction() as transaction:
            await transaction.execute(
                update(guests).where(guests.c.id == guest_id).values(name=name)
            )

    async def create_link(self, guest_id: str, table_id: str | None, expires_at: int) -> str:
        """Returns a secret that lets one more device in as this guest. It replaces any earlier."""
        secret = secrets.token_urlsafe(24)
        async with self._database.transaction() as transaction:
            await transaction.execute(
                delete(device_links).where(device_links.c.guest_id == guest_id)
            )
            await transaction.execute(
                insert(device_links).values(
                    hash=hashed(secret), guest_id=guest_id, table_id=table_id, expires_at=expires_at
                )
            )
        return secret

    async def create_key(self, guest_id: str) -> str:
        """Returns a secret that lets any device in as this guest, until another replaces it."""
        secret = secrets.token_urlsafe(24)
        async with self._database.transaction() as transaction:
            await transaction.execute(
                update(guests).where(guests.c.id == guest_id).values(key_hash=hashed(secret))
            )
        return secret

    async def has_key(self, guest_id: str) -> bool:
        query = select(guests.c.key_hash).where(guests.c.id == guest_id)
        async with self._database.connection() as connection:
            return await connection.scalar(query) is not None

    async def claim(self, secret: str, now: int, device: str, most_devices: int) -> Claim | None:
        """By a link or a key. Past `most_devices`, the one longest unused is signed out."""
        use_up = (
            delete(device_links)
            .where(device_links.c.hash == hashed(secret), device_links.c.expires_at > now)
            .returning(device_links.c.guest_id, device_links.c.table_id)
        )
        async with self._database.transaction() as transaction:
            link = (await transaction.execute(use_up)).first()
            theirs = guests.c.id == link.guest_id if link else guests.c.key_hash == hashed(secret)
            named = select(guests.c.id, guests.c.name).where(theirs)
            if (row := (await transaction.execute(named)).first()) is None:
                return None
            own = tokens.c.guest_id == row.id
            kept = select(tokens.c.hash).where(own).order_by(tokens.c.used_at.desc())
            removed = await transaction.execute(
                delete(tokens).where(own, tokens.c.hash.not_in(kept.limit(most_devices - 1)))
            )
            token = await _issue_token(transaction, row.id, device, now)
            return Claim(Guest(*row), token, link.table_id if link else None, removed.rowcount > 0)

    async def note_use(self, token: str, device: str, now: int) -> None:
        stale = (tokens.c.hash == hashed(token), tokens.c.used_at < now - _USE_MS)
        async with self._database.connection() as connection:
            if await connection.scalar(select(tokens.c.hash).where(*stale)) is None:
                return
        async with self._database.transaction() as transaction:
            await transaction.execute(
                update(tokens).where(*stale).values(device=device, used_at=now)
            )

    async def devices(self, guest_id: str) -> list[Device]:
        query = select(_DEVICE_ID, tokens.c.device, tokens.c.used_at).filter_by(guest_id=guest_id)
        async with self._database.connection() as connection:
            rows = await connection.execute(query.order_by(tokens.c.used_at.desc(), tokens.c.hash))
            return [Device(*row) for row in rows]

    async def sign_out(self, guest_id: str, device: str) -> bool:
        statement = delete(tokens).where(tokens.c.guest_id == guest_id, _DEVICE_ID.in_([device]))
        async with self._database.transaction() as transaction:
            return bool((await transaction.execute(statement)).rowcount)

    async def tables(self, guest_id: str) -> list[str]:
        query = select(participants.c.table_id).where(participants.c.guest_id == guest_id)
        async with self._database.connection() as connection:
            return list(await connection.scalars(query))

    async def blank_results(self, table_id: str, seats: list[int]) -> None:
        theirs = update(results).where(results.c.table_id == table_id, results.c.seat.in_(seats))
        async with self._database.transaction() as transaction:
            await transaction.execute(theirs.values(name=""))

    async def forget(self, guest_id: str) -> None:
        """Their devices, subscriptions and list of uploads go with them."""
        blank = update(results).filter_by(guest_id=guest_id).values(guest_id=None, name="")
        async with self._database.transaction() as transaction:
            await transaction.execute(blank)
            for rows in (outbox, participants):
                await transaction.execute(delete(rows).filter_by(guest_id=guest_id))
            await transaction.execute(delete(guests).filter_by(id=guest_id))


_DEVICE_ID = func.substr(tokens.c.hash, 1, _DEVICE_ID_LENGTH)


def device_id(token: str) -> str:
    return hashed(token)[:_DEVICE_ID_LENGTH]


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


async def _issue_token(transaction: AsyncConnection, guest_id: str, device: str, now: int) -> str:
    token = secrets.token_urlsafe(32)
    await transaction.execute(
        insert(tokens).values(hash=hashed(token), guest_id=guest_id, device=device, used_at=now)
    )
    return token
