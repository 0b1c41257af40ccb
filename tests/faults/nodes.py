"""`glovebox serve`, forked from a process that has imported it, which is most of a start's time."""

import multiprocessing
import os
from pathlib import Path

from app.cli import main
from tests.support.server import Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "app.cli.serve"])


class ForkedServer(Server):
    def _launch(self, arguments, environment):
        process = _Process(target=_serve, args=(arguments, environment, self._output.name))
        process.start()
        return process


class _Process(_FORKS.Process):
    """With what `Server` uses of a Popen."""

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()


def _serve(arguments, environment, output):
    with Path(output).open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    os.environ.update(environment)
    main(arguments)
