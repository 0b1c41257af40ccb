"""Each finished game's review is worked out once, in a process that no table waits for."""

import asyncio
import logging
from collections import deque
from concurrent.futures.process import BrokenProcessPool
from contextlib import aclosing

from app.coach.words import say
from app.store.database import Unavailable
from app.store.reviews import add_review, stored_review
from app.tables.model.refusal import Refusal, past_limit
from app.tables.model.stored_sentences import reviews_of
from app.tables.model.table import Table
from app.tables.room.log import read_steps
from app.tables.room.replay import require_finished
from app.tables.room.services import Services
from app.tables.room.workers import Workers
from engines.coaching.advice import adviser_of
from engines.coaching.review import Finished, Made, portable, review
from engines.core import Json

logger = logging.getLogger("glovebox.coach")

_WAIT_SECONDS = 2
_FAILURES_KEPT = 1000


class Reviews:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._worker = Workers(1, services.settings.max_review_seconds)
        self._one_at_a_time = asyncio.Lock()
        self._working: dict[str, asyncio.Task[str | Refusal]] = {}
        self._too_long: deque[str] = deque(maxlen=_FAILURES_KEPT)

    async def of(self, table: Table) -> Json | None:
        """None while it is being worked out."""
        require_finished(table)
        task = self._working.get(table.id)
        body = None if task else await stored_review(self._services.store.database, table.id)
        if body is None:
            task = task or self._working.get(table.id) or self._begin(table)
            if not (await asyncio.wait([task], timeout=_WAIT_SECONDS))[0]:
                return None
            if isinstance(outcome := task.result(), Refusal):
                raise outcome
            body = outcome
        found: Json = reviews_of(table.game).decode(body)
        return found

    def close(self) -> None:
        for task in self._working.values():
            task.cancel()
        self._worker.close()

    def _begin(self, table: Table) -> asyncio.Task[str | Refusal]:
        if table.id in self._too_long:
            raise self._past_the_time()
        if len(self._working) >= (most := self._services.settings.max_waiting_reviews):
            limit = say("limit-waiting-reviews", most=most)
            raise past_limit(limit, "max_waiting_reviews", "rate_limited", 429)
        task = self._working[table.id] = asyncio.create_task(self._attempt(table))
        task.add_done_callback(lambda _: self._working.pop(table.id))
        return task

    async def _attempt(self, table: Table) -> str | Refusal:
        """It goes on when those who asked have gone, so it has nobody to raise anything to."""
        try:
            async with self._one_at_a_time:
                return await self._work_out(table)
        except Refusal as refusal:
            return refusal
        except TimeoutError:
            self._too_long.append(table.id)
            return self._past_the_time()
        except Exception as problem:
            if not isinstance(problem, Unavailable | BrokenProcessPool):
                logger.exception("A review failed", extra={"table": table.id[:6]})
            return Refusal("unavailable", say("review-failed"), 503)

    async def _work_out(self, table: Table) -> str:
        match, database = table.match, self._services.store.database
        assert match is not None
        if body := await stored_review(database, table.id):  # another node has made it meanwhile
            return body
        game = portable(table.game)
        finished = Finished(game, match.options, match.content, table.names, table.bot_seed, ())
        if adviser_of(game):
            made = await self._worker.run(review, finished._replace(steps=await self._steps(table)))
        else:
            made = review(finished)
        body = reviews_of(table.game).encode(made)
        await add_review(database, table.id, body)
        return body

    async def _steps(self, table: Table) -> list[Made]:
        services, steps = self._services, list[Made]()
        began = services.clock.ticks()
        async with aclosing(read_steps(services, table.id, None, tell_last=0)) as pages:
            async for step, after, _ in pages:
                if play := step.play:
                    sitter = None if play.seat is None else table.roster.seats[play.seat]
                    is_own = bool(step.receipt or (sitter and not sitter.guest and not sitter.left))
                    is_helped = play.seat in after.roster.hinted
                    steps.append(Made(after.seq, after.moves, play, is_own, is_helped))
                began = await services.background.slice(began)
        return steps

    def _past_the_time(self) -> Refusal:
        seconds = self._services.settings.max_review_seconds
        return past_limit(say("limit-review-seconds", seconds=seconds), "max_review_seconds")
