"""Expires abandoned waiting rooms and, if a retention is set, all else that is old."""

import asyncio
import logging
from contextlib import AbstractAsyncContextManager, suppress

from app.settings import Settings
from app.store import Store, expiry
from app.store.database import Unavailable
from app.tables.model.refusal import describe_size, past_limit
from app.tables.model.words import say
from app.tables.node.meanwhile import meanwhile
from app.tables.node.node import Node

logger = logging.getLogger("glovebox.expiry")

_DAY_MS = 86_400_000
_ROUND_SECONDS = 600
_TABLES_AT_ONCE = 200
# Content that was just chosen is kept this long, for the step that names it to be stored.
_CLAIM_MS = 60_000


async def tidy(store: Store, settings: Settings, now: int) -> None:
    await expiry.forget_spent_secrets(store.database, now)
    abandoned = now - round(settings.waiting_room_days * _DAY_MS)
    slow = min(abandoned, now - round(settings.slow_waiting_room_days * _DAY_MS))
    removed = {"waiting_rooms": await _delete_tables(store, abandoned, slow, only_waiting=True)}
    unclaimed = now - _CLAIM_MS
    if settings.retention_days:
        old = now - round(settings.retention_days * _DAY_MS)
        unclaimed = max(unclaimed, old)
        removed["tables"] = await _delete_tables(store, old, min(old, slow), only_waiting=False)
        removed["uploads"] = await expiry.forget_uploads(store.database, old)
        removed["guests"] = await expiry.forget_guests(store.database, old)
    removed["contents"] = await expiry.forget_contents(store.database, unclaimed)
    if any(removed.values()):
        logger.info("Removed what had expired", extra=removed)


async def make_room_for_an_upload(store: Store, settings: Settings, now: int) -> None:
    """At the limit, unused uploads last only as long as a waiting room. Raises Refusal."""
    most = settings.max_unused_upload_bytes
    if await store.contents.unplayed_size() < most:
        return
    old = now - round(settings.waiting_room_days * _DAY_MS)
    await expiry.forget_uploads(store.database, old, only_unplayed=True)
    await expiry.forget_contents(store.database, now - _CLAIM_MS)
    if await store.contents.unplayed_size() >= most:
        limit = say("limit-unused-uploads", size=describe_size(most))
        raise past_limit(limit, "max_unused_upload_bytes", "too_big", 413)


def expiring(node: Node) -> AbstractAsyncContextManager[None]:
    return meanwhile(_tidy_forever(node))


async def _tidy_forever(node: Node) -> None:
    settings = node.settings
    shortest_days = min(filter(None, (settings.waiting_room_days, settings.retention_days)))
    while True:
        # The pause comes first, so that after a restart people are back before they are missed.
        await asyncio.sleep(max(1, min(_ROUND_SECONDS, shortest_days * _DAY_MS / 1000)))
        try:
            with suppress(Unavailable):  # the sweep reports it
                await tidy(node.store, settings, node.clock.now())
                node.content.forget_decoded()
        except Exception:
            logger.exception("Expiry failed")


async def _delete_tables(store: Store, before: int, slow_before: int, *, only_waiting: bool) -> int:
    """One at a time, so that no move waits behind a long transaction."""
    count = 0
    while found := await expiry.untouched_tables(
        store.database,
        before,
        slow_before=slow_before,
        only_waiting=only_waiting,
        limit=_TABLES_AT_ONCE,
    ):
        for table_id, seq in found:
            await store.log.delete(table_id, at_seq=seq)
        count += len(found)
    return count
