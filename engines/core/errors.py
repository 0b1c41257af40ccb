"""Refusals. Each message is fit to show a player."""


class IllegalAction(Exception):
    """The rules do not allow this action now."""


class StaleAsk(IllegalAction):
    """The decision or timer is no longer open."""


class CannotStart(Exception):
    """The options, the content and the number of players do not fit together."""


class ContentError(Exception):
    """A user's file cannot be understood. Names the place and the cause."""
