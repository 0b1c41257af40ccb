import asyncio

import pytest

from app.tables.room.shared_reading import SharedReading


async def test_a_crowd_shares_one_reading_that_began_after_it_asked():
    stored, read, may_finish = [0], [], asyncio.Event()

    async def read_slowly():
        value = stored[0]
        await may_finish.wait()
        read.append(value)

    reading = SharedReading()
    early = asyncio.create_task(reading.join(read_slowly))
    await asyncio.sleep(0)
    stored[0] = 1
    crowd = [asyncio.create_task(reading.join(read_slowly)) for _ in range(1000)]
    await asyncio.sleep(0)
    may_finish.set()
    await asyncio.gather(early, *crowd)
    assert read == [0, 1]


async def test_a_reading_that_fails_answers_nobody_else():
    async def fail():
        await asyncio.sleep(0)
        raise OSError

    reading = SharedReading()
    for asker in asyncio.as_completed([reading.join(fail) for _ in range(3)]):
        with pytest.raises(OSError):
            await asker
