"""Checking the operator's secrets, at a pace that makes guessing them hopeless."""

import logging
import secrets

from starlette.requests import Request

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
