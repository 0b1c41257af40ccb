"""Log lines as text or JSON, with nothing in them that would let a reader into a game."""

import json
import logging
import re
from datetime import UTC, datetime
from typing import Any

from app.settings import Settings

_BUILT_IN = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}

# We log no secrets ourselves, but an exception's message may quote anything.
_SECRETS = re.compile(
    r"""
      \b[0-9a-f]{64}\b                                    # a seed
    | \bb(['"])(?:\\.|(?!\1)[^\\\n]){16,}\1               # a seed, as Python prints bytes
    | (?<![\w-])(?=[\w-]*[A-Z])(?:[\w-]{43}|[\w-]{32})(?![\w-])  # a token, or a device link
    | (?<=://)[^/\s]+(?=@)                                # a user and password in a URL
    """,
    re.VERBOSE,
)
_TABLE_ID = re.compile(r"\b([a-hjkmnp-z2-9]{6})[a-hjkmnp-z2-9]{14}\b")


def scrub(text: str) -> str:
    """Leaves enough of a table's id to find it on the admin page, and too little to open it."""
    return _TABLE_ID.sub(r"\1", _SECRETS.sub("[hidden]", text))


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = self._fields(record)
        line = [fields.pop("time"), fields.pop("level").upper(), fields.pop("message")]
        del fields["logger"]
        trace = fields.pop("exception", None)
        line += [f"{name}={json.dumps(value)}" for name, value in fields.items()]
        return " ".join(line) + (f"\n{trace}" if trace else "")

    def _fields(self, record: logging.LogRecord) -> dict[str, Any]:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().strip(),
            **{name: value for name, value in vars(record).items() if name not in _BUILT_IN},
        }
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        return {
            name: value if isinstance(value, int | float | None) else scrub(str(value))
            for name, value in fields.items()
        }


class JsonLines(TextLines):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(self._fields(record))


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if settings.log_format == "json" else TextLines())
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Libraries stay at warnings: below that they print headers and statements' values.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler])
    logging.getLogger("glovebox").setLevel(level)
    logging.captureWarnings(True)
