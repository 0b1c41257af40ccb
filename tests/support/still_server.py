"""`glovebox serve`, with a clock that stands where the test puts it. Nothing falls due.

The time is the target of the symbolic link that GLOVEBOX_TEST_CLOCK names.
"""

import os
from pathlib import Path

from app.cli import main
from app.tables.room.clock import Clock
from app.tables.room.scheduler import Scheduler

if __name__ == "__main__":
    Clock.now = Clock.ticks = lambda _: int(Path(os.environ["GLOVEBOX_TEST_CLOCK"]).readlink().name)
    Scheduler.replan = lambda _: None
    main()
