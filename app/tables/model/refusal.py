"""Why something was not done, in words for a player."""

from app.tables.model.words import say


class Refusal(Exception):
    """Nothing has changed. The message is fit to show a player; `status` is for HTTP."""

    def __init__(self, code: str, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status


def no_such_table() -> Refusal:
    return Refusal("not_found", say("no-such-table"), 404)


def invalid(message: str) -> Refusal:
    return Refusal("bad_request", message, 422)


def past_limit(limit: str, setting: str, code: str = "limit", status: int = 409) -> Refusal:
    """`limit` is a sentence. The setting's name tells the operator how to raise it."""
    return Refusal(
        code, say("past-limit", limit=limit, setting=f"GLOVEBOX_{setting.upper()}"), status
    )


def describe_size(size: int) -> str:
    for unit, name in ((1024 * 1024, "MiB"), (1024, "KiB")):
        if size % unit == 0:
            return say("size-in-units", count=size // unit, unit=name)
    return say("size-in-bytes", count=size)


def database_away() -> Refusal:
    return Refusal("unavailable", say("database-away"), 503)
