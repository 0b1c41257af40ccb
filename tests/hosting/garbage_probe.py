"""The `glovebox` command with no collections of its own. On SIGUSR1 it reports its garbage."""

import gc
import json
import signal
import sys
from types import FrameType, FunctionType

from app.cli import main
from app.cli.garbage import Collector
from app.tables.room.room import Room

MARK = "garbage: "


def report(*_):
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    ours = {name for name in map(name_of, gc.garbage) if name.startswith(("app.", "engines."))}
    gc.garbage.clear()
    gc.collect()
    rooms = sum(type(each) is Room for each in gc.get_objects())
    print(MARK + json.dumps({"ours": sorted(ours), "rooms": rooms}), flush=True)


def name_of(thing):
    """A frame counts too, since it keeps its variables, however large."""
    if type(thing) is FrameType:
        return f"{thing.f_globals['__name__']}.{thing.f_code.co_name}"
    named = thing if type(thing) is FunctionType else type(thing)
    return f"{named.__module__}.{named.__qualname__}"


if __name__ == "__main__":
    Collector.look = lambda _: None
    signal.signal(signal.SIGUSR1, report)
    sys.exit(main())
