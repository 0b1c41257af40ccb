"""`make faults`. It mounts a small filesystem for Postgres to fill, so it needs root or sudo."""

import argparse
import os
import resource
import subprocess
from contextlib import contextmanager
from itertools import count, cycle, islice
from random import Random
from tempfile import TemporaryDirectory

import uvloop

from tests.faults.trial import FAULTS_FOR_ANY_USER, Trial
from tests.support.postgres import Postgres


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
    for name, default in (("faults", 100), ("tables", 50), ("clients", 2000), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    asked = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    faults = list(islice(cycle((*FAULTS_FOR_ANY_USER, Trial.fill_the_disk)), asked.faults))
    Random(asked.seed).shuffle(faults)
    numbers = count(1)

    def progress(fault):
        print(f"{next(numbers):3} {fault.__name__.replace('_', ' ')}", flush=True)

    with small_disk() as folder, Postgres(folder) as postgres:
        trial = Trial(postgres, asked.tables, asked.clients, asked.seed)
        totals = uvloop.run(trial.run(faults, progress))
    print(
        "Nothing seen was lost, nothing was doubled, no table hung, and every record verifies:",
        "{games:,} games, {steps:,} steps, {moves:,} moves,".format(**totals),
        "{resent:,} sendings answered `unavailable`.".format(**totals),
    )


if __name__ == "__main__":
    main()
