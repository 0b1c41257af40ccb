"""An endpoint is an address that a guest chooses, so the server posts only to those on a list."""

import re

import httpx

_HOST = re.compile(rb"[a-z0-9.-]+")


def origin_of(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def is_allowed(endpoint: str, origins: str) -> bool:
    """`origins` is the setting. The address is read by the very client that would post to it."""
    try:
        url = httpx.URL(endpoint)
    except httpx.InvalidURL:
        return False
    allowed = (httpx.URL(origin.strip()) for origin in origins.split(","))
    is_plain = not url.userinfo and _HOST.fullmatch(url.raw_host) is not None
    return is_plain and any(_fits(url, each) for each in allowed)


def _fits(url: httpx.URL, allowed: httpx.URL) -> bool:
    if (url.scheme, url.port) != (allowed.scheme, allowed.port):
        return False
    if allowed.raw_host.startswith(b"*."):
        return url.raw_host.endswith(allowed.raw_host.removeprefix(b"*"))
    return url.raw_host == allowed.raw_host
