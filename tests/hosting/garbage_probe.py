"""The `glovebox` command with no collections of its own. On SIGUSR1 it reports its garbage."""

import gc
import json
import signal
import sys
from types import FrameType, FunctionType

from websockets.server import ServerProtocol

from app.cli import main
from app.cli.garbage import Collector
from app.tables.room.room import Room
from app.web.http_wire import HttpWire
from app.web.wire import Wire

MARK = "garbage: "
PASSING = (Room, Wire, HttpWire, ServerProtocol)


def report(*_):
    """Collects only once all that should pass has gone by itself."""
    left = {type(each).__name__ for each in gc.get_objects() if type(each) in PASSING}
    ours = set() if left else ours_in_garbage()
    print(MARK + json.dumps({"left": sorted(left), "ours": sorted(ours)}), flush=True)


def ours_in_garbage():
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    names = set(map(name_of, gc.garbage))
    gc.garbage.clear()
    gc.collect()
    return {name for name in names if name.startswith(("app.", "engines."))}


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
