"""`make faults`. It mounts a small filesystem for Postgres to fill, so it needs root or sudo."""

import argparse
import os
import resource
import subprocess
from contextlib import contextmanager
from itertools import chain, cycle, islice
from random import Random
from tempfile import TemporaryDirectory

import uvloop

from tests.faults.trial import FAULTS_FOR_ANY_USER, Trial
from tests.support.postgres import Postgres

_DEFAULTS = {"faults": 300, "tables": 50, "slow-tables": 10, "clients": 2000, "seed": 1}
_REPORT = """\
Nothing was lost, no step, round or result was doubled, no table hung, and every record verifies.
Games: {games:,}, with {steps:,} steps. Moves: {moves:,} by socket and {posted:,} without one.
Sendings answered `unavailable`: {resent:,}. Spectators told to try again: {turned_away:,}.
Slow games: {slow_games:,}. Alerts: {alerts:,}. Repeats after a crash: {repeats:,}.
Tournaments finished: {tournaments:,}. Rounds: {rounds:,}. Deals cut short: {deals_cut:,}."""


@contextmanager
def small_disk():
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    with TemporaryDirectory() as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=1g", "tmpfs", folder]
        subprocess.run([*as_root, *mount], check=True)
        try:
            yield folder
        finally:
            subprocess.run([*as_root, "umount", folder], check=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    for name, default in _DEFAULTS.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = vars(parser.parse_args())
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    every = (*FAULTS_FOR_ANY_USER, Trial.fill_the_disk)
    # The crowd takes as long as several of the others, so it is one fault in 25.
    cheap = tuple(fault for fault in every if fault is not Trial.reconnect_a_crowd)
    faults = list(islice(cycle(every + cheap * 3), asked.pop("faults")))
    Random(asked["seed"]).shuffle(faults)
    numbers = chain(range(1, len(faults) + 1), [""])

    def progress(what, seconds):
        print(f"{next(numbers):>3} {what}, {seconds:.1f} s", flush=True)

    with small_disk() as folder, Postgres(folder) as postgres:
        totals = uvloop.run(Trial(postgres, **asked).run(faults, progress))
    print(_REPORT.format(**totals))


if __name__ == "__main__":
    main()
