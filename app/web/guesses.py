"""Checking the operator's secrets, at a pace that makes guessing them hopeless."""

import logging
import secrets

from starlette.requests import Request

from app.web.rates import HourlyLimit

logger = logging.getLogger("glovebox.admin")


def is_right(request: Request, given: str, wanted: str) -> bool:
    """Only wrong guesses count. Past the limit a right one is refused too, or it would show."""
    limit: HourlyLimit = request.app.state.guesses
    address = request.client.host if request.client else ""
    limit.spend(address)
    if secrets.compare_digest(given.encode(), wanted.encode()):
        limit.refund(address)
        return True
    logger.warning("A wrong password was given", extra={"address": address})
    return False
