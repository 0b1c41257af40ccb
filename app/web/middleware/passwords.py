"""Checking the operator's secrets, at a pace that makes guessing them hopeless."""

import logging
import secrets

from starlette.requests import Request

from app.tables.model.refusal import Refusal
from app.tables.model.words import say
from app.web.context import node_of
from app.web.middleware.limits import address_of, limits_of

logger = logging.getLogger("glovebox.admin")


def is_right(request: Request, given: str, wanted: str) -> bool:
    """Only wrong guesses count. Past the limit a right one is refused too, or it would show."""
    limit, address = limits_of(request).guesses, address_of(request)
    limit.spend(address)
    if secrets.compare_digest(given.encode(), wanted.encode()):
        limit.refund(address)
        return True
    logger.warning("A wrong password was given", extra={"address": address})
    return False


def require_passphrase(request: Request, given: str | None) -> None:
    """For making a table or a club. The caller has counted the attempt against its own rate."""
    wanted = node_of(request).settings.create_passphrase
    if wanted and not secrets.compare_digest(
        wanted.get_secret_value().encode(), (given or "").encode()
    ):
        raise Refusal("passphrase", say("passphrase"), 403)
