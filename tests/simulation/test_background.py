"""Workers' jobs that can wait leave the machine to people's moves."""

import asyncio

from app.tables.room.priority import Background
from tests.simulation.world import SimulatedClock, simulated


def starts_of_three_jobs(seconds, *, while_people_move):
    async def run():
        background, loop, starts = Background(SimulatedClock()), asyncio.get_running_loop(), []
        began = loop.time()
        if while_people_move:
            background.note_move()

        async def job():
            async with background.spaced("bots"):
                starts.append(round(loop.time() - began, 3))
                await asyncio.sleep(seconds)

        await asyncio.gather(job(), job(), job())
        return starts

    return simulated(run())


def test_jobs_are_spaced_only_while_people_move_and_never_by_over_a_second():
    assert starts_of_three_jobs(0.1, while_people_move=False) == [0, 0, 0]
    assert starts_of_three_jobs(0.1, while_people_move=True) == [0, 0.4, 0.8]
    assert starts_of_three_jobs(5, while_people_move=True) == [0, 6, 12]
