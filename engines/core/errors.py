"""Refusals. Each message is fit to show a player."""


class IllegalAction(Exception):
    """The rules do not allow this action now."""


class StaleAsk(IllegalAction):
    """The decision or timer is no longer open."""


class CannotStart(Exception):
    """The options, the content and the number of players do not fit together."""


class ContentError(Exception):
    """A user's file cannot be understood. Names the place and the cause."""


class ChoiceNeeded(ContentError):
    """The file can be read once the user has said which of `values` the field `choice` is."""

    def __init__(self, message: str, choice: str, values: list[str]) -> None:
        super().__init__(message, choice, values)
        self.choice, self.values = choice, values

    def __str__(self) -> str:
        return str(self.args[0])
