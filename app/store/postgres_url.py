"""Reads a Postgres URL as psql would, where asyncpg does not.

asyncpg sends any parameter that it does not know to the server, which refuses it.
"""

import ssl
from urllib.parse import parse_qsl, urlencode, urlsplit

_CONNECT_SECONDS = 5
_NO_LIMIT_SECONDS = 24 * 3600
# They tune libpq's own connection. Ours finds a dead server by a timeout on each statement.
_TUNING = {
    "fallback_application_name",
    "gssencmode",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
}


class BadDatabaseUrl(ValueError):
    pass


class PostgresUrl:
    def __init__(self, text: str) -> None:
        try:
            url = urlsplit(text)
            servers = url.netloc.rpartition("@")[2]
            for server in servers.split(","):
                _ = urlsplit(f"//{server}").port
            query = dict(parse_qsl(url.query, strict_parsing=True))
        except ValueError:
            raise BadDatabaseUrl(
                "It must be postgresql://USER:PASSWORD@HOST:PORT/NAME, "
                "with any punctuation in the password percent-encoded."
            ) from None
        self.place = servers + url.path
        """Fit to print: it leaves out the password."""
        self.connect_seconds = _seconds(query.pop("connect_timeout", None))
        self.ssl = _trusting_the_system(query) if query.get("sslrootcert") == "system" else None
        is_checked = self.ssl or query.get("sslmode") == "verify-full"
        self.cautions = []
        """What it asks for that cannot be done."""
        if query.pop("channel_binding", None) == "require" and not is_checked:
            self.cautions.append(
                "The database's driver has no channel_binding. To be sure of the server by its "
                "certificate instead, put sslmode=verify-full&sslrootcert=system in the URL."
            )
        if query.get("gssencmode") == "require":
            raise BadDatabaseUrl("gssencmode=require is not supported. Use sslmode.")
        rest = urlencode({name: value for name, value in query.items() if name not in _TUNING})
        self.dsn = f"postgresql://{url.netloc}{url.path}?{rest}"


def _seconds(given: str | None) -> int:
    try:
        seconds = int(given or _CONNECT_SECONDS)
    except ValueError:
        raise BadDatabaseUrl("connect_timeout must be a whole number of seconds.") from None
    return seconds if seconds > 0 else _NO_LIMIT_SECONDS


def _trusting_the_system(query: dict[str, str]) -> ssl.SSLContext:
    """It checks the server's name too, since anyone can get a certificate that is trusted."""
    context = ssl.create_default_context()
    if certificate := query.get("sslcert"):
        try:
            context.load_cert_chain(certificate, query.get("sslkey"), query.get("sslpassword", ""))
        except OSError as problem:
            raise BadDatabaseUrl(f"Its sslcert cannot be used: {problem.strerror}.") from None
    return context
