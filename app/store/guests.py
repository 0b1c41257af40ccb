"""Guests and their secrets, of which only hashes are kept."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.schema import device_links, guests, tokens


class Guest(NamedTuple):
    id: str
    name: str


class Claim(NamedTuple):
    guest: Guest
    token: str
    table_id: str | None


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, name: str, now: int) -> tuple[Guest, str]:
        """Returns the guest and their token."""
        guest = Guest(secrets.token_hex(12), name)
        async with self._database.transaction() as transaction:
            await transaction.execute(insert(guests).values(id=guest.id, name=name, created_at=now))
            return guest, await _issue_token(transaction, guest.id)

    async def by_token(self, token: str) -> Guest | None:
        query = select(guests.c.id, guests.c.name).join(tokens).where(tokens.c.hash == _hash(token))
        async with self._database.connection() as connection:
            row = (await connection.execute(query)).first()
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
                    hash=_hash(secret), guest_id=guest_id, table_id=table_id, expires_at=expires_at
                )
            )
        return secret

    async def claim_link(self, secret: str, now: int) -> Claim | None:
        use_up = (
            delete(device_links)
            .where(device_links.c.hash == _hash(secret), device_links.c.expires_at > now)
            .returning(device_links.c.guest_id, device_links.c.table_id)
        )
        async with self._database.transaction() as transaction:
            if (link := (await transaction.execute(use_up)).first()) is None:
                return None
            named = select(guests.c.id, guests.c.name).where(guests.c.id == link.guest_id)
            guest = Guest(*(await transaction.execute(named)).one())
            return Claim(guest, await _issue_token(transaction, guest.id), link.table_id)


async def _issue_token(transaction: AsyncConnection, guest_id: str) -> str:
    token = secrets.token_urlsafe(32)
    await transaction.execute(insert(tokens).values(hash=_hash(token), guest_id=guest_id))
    return token


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
