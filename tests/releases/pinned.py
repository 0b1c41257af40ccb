"""What each release wrote, in a folder named by its version. pin.py makes one."""

import json
import lzma
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Release:
    version: str

    def path(self, name):
        return FOLDER / self.version / name

    def read(self, name):
        return lzma.decompress(self.path(f"{name}.xz").read_bytes())

    def write(self, name, data):
        self.path(f"{name}.xz").write_bytes(lzma.compress(data))

    def load(self, name):
        return json.loads(self.read(f"{name}.json"))

    def save(self, name, value):
        self.write(f"{name}.json", json.dumps(value).encode())

    def records(self):
        return self.read("records.jsonl").splitlines()

    def promises(self, name):
        """Lines that must all be true of every later release."""
        return set(self.path(f"{name}.txt").read_text().splitlines())

    def promise(self, name, lines):
        self.path(f"{name}.txt").write_text("".join(f"{line}\n" for line in sorted(lines)))


RELEASES = [Release(folder.name) for folder in sorted(FOLDER.glob("[0-9]*"))]


def editions(page, code):
    """A page of the manual as it is today, and as each release printed it if its code differs.

    `code` is a pattern for the parts that a test runs.
    """
    texts = {"today": (FOLDER.parents[1] / "docs" / page).read_text()}
    texts |= {release.version: release.read(page).decode() for release in RELEASES}
    distinct = {}
    for name, text in texts.items():
        distinct.setdefault(tuple(re.findall(code, text, re.DOTALL)), pytest.param(text, id=name))
    return list(distinct.values())
