class Refusal(Exception):
    """Nothing has changed. The message is fit to show a player; `status` is for HTTP."""

    def __init__(self, code: str, message: str, status: int = 409) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status


def no_such_table() -> Refusal:
    return Refusal("not_found", "There is no table here. It may have been deleted.", 404)


def invalid(message: str) -> Refusal:
    return Refusal("bad_request", message, 422)
