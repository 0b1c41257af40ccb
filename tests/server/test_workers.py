import asyncio
import os
import time

import psutil

from app.tables.room.workers import Workers


def own_id(seconds):
    time.sleep(seconds)
    return os.getpid()


async def test_a_job_that_never_returns_costs_its_process_and_not_the_next_job():
    workers = Workers(1, seconds=1)
    try:
        first = psutil.Process(await workers.run(own_id, 0))
        stuck, waiting = workers.run(own_id, 1e6), workers.run(own_id, 0)
        stuck, second = await asyncio.gather(stuck, waiting, return_exceptions=True)
        assert isinstance(stuck, TimeoutError) and second != first.pid
        async with asyncio.timeout(60):
            while first.is_running():
                await asyncio.sleep(0.05)
    finally:
        workers.close()


async def test_the_lowest_rank_goes_first_and_a_job_that_is_called_off_keeps_no_place():
    workers, order = Workers(1, seconds=60), []

    async def run(rank):
        await workers.run(abs, 0, rank)
        order.append(rank)

    try:
        jobs = [asyncio.create_task(run(rank)) for rank in (9, 8, 7, 0, 1)]
        await asyncio.sleep(0)
        jobs.pop(3).cancel()
        await asyncio.gather(*jobs)
    finally:
        workers.close()
    assert order == [9, 1, 7, 8]
