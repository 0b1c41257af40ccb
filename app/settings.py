"""Everything that an operator can set. Each is a GLOVEBOX_… environment variable."""

import os
import re
from difflib import get_close_matches
from ipaddress import ip_network
from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.failure import Failure

KIB, MIB = 1024, 1024 * 1024
_PREFIX = "GLOVEBOX_"
_CENTURY_DAYS = 36_500
_PUBLIC_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[\w.~-]+)*/?")
_PUSH_ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?/?", re.IGNORECASE)
_PUSH_SERVICES = (
    "https://fcm.googleapis.com",
    "https://*.push.apple.com",
    "https://*.push.services.mozilla.com",
    "https://*.notify.windows.com",
)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, frozen=True, allow_inf_nan=False
    )

    host: str = "0.0.0.0"
    port: int = Field(8000, ge=0, le=65535)
    database_url: str = "sqlite:///glovebox.db"
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    find_lan_address: bool = True
    push_origins: str = ",".join(_PUSH_SERVICES)

    create_passphrase: SecretStr | None = None
    admin_password: SecretStr | None = None
    metrics_token: SecretStr | None = None
    waiting_room_days: float = Field(7, gt=0, le=_CENTURY_DAYS)
    slow_waiting_room_days: float = Field(30, gt=0, le=_CENTURY_DAYS)
    retention_days: float | None = Field(None, gt=0, le=_CENTURY_DAYS)
    host_away_seconds: PositiveFloat = 120
    away_seconds: PositiveFloat = 20
    idle_room_seconds: PositiveFloat = 60
    bot_workers: PositiveInt = 1
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    max_name_length: PositiveInt = 40
    max_guest_devices: PositiveInt = 30
    max_chat_length: PositiveInt = 500
    max_message_bytes: PositiveInt = 16 * KIB
    max_body_bytes: PositiveInt = 64 * KIB
    max_upload_bytes: PositiveInt = 12 * MIB
    max_unpacked_bytes: PositiveInt = 50 * MIB
    max_json_depth: PositiveInt = 32
    max_options_bytes: PositiveInt = 16 * KIB
    max_table_connections: PositiveInt = 1000
    max_table_changes: PositiveInt = 1000
    max_table_steps: PositiveInt = 200_000
    max_table_chat: PositiveInt = 5000
    max_club_members: PositiveInt = 1000
    max_club_tournaments: PositiveInt = 1000
    max_tournament_entrants: PositiveInt = 256
    max_tournament_rounds: PositiveInt = 256
    max_queued_bytes: PositiveInt = 2 * MIB
    max_total_queued_bytes: PositiveInt = 32 * MIB
    max_unused_upload_bytes: PositiveInt = 200 * MIB
    max_bot_seconds: PositiveFloat = 10
    max_review_seconds: PositiveFloat = 60
    max_waiting_reviews: PositiveInt = 100
    max_file_seconds: PositiveFloat = 60
    silence_seconds: PositiveFloat = 30
    rate_limits: bool = True
    messages_per_second: PositiveFloat = 30
    message_burst: PositiveInt = 100
    address_messages_per_second: PositiveInt = 1000
    requests_per_second: PositiveInt = 300
    changes_per_minute: PositiveInt = 200
    chat_per_minute: PositiveInt = 200
    max_address_connections: PositiveInt = 2000
    max_address_downloads: PositiveInt = 100
    guests_per_hour: PositiveInt = 1000
    tables_per_hour: PositiveInt = 300
    clubs_per_hour: PositiveInt = 300
    members_per_hour: PositiveInt = 2000
    dealt_tables_per_hour: PositiveInt = 3000
    uploads_per_hour: PositiveInt = 300
    wrong_codes_per_hour: PositiveInt = 300
    all_wrong_codes_per_hour: PositiveInt = 10_000
    wrong_passwords_per_hour: PositiveInt = 20

    @field_validator("public_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url is not None and not _PUBLIC_URL.fullmatch(url):
            raise ValueError("Input should be an address such as https://games.example.org")
        return url

    @field_validator("push_origins")
    @classmethod
    def _are_origins(cls, origins: str) -> str:
        """Gives "" for off."""
        if origins.strip().lower() in ("", "off"):
            return ""
        if not all(_PUSH_ORIGIN.fullmatch(origin.strip()) for origin in origins.split(",")):
            raise ValueError("Input should be like https://a.example,https://*.b.example, or off")
        return origins

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, proxies: str) -> str:
        try:
            for proxy in () if proxies == "*" else proxies.split(","):
                ip_network(proxy.strip())
        except ValueError:
            raise ValueError("Input should be like 127.0.0.1,10.0.0.0/8, or *") from None
        return proxies


def load_settings(**flags: Any) -> Settings:
    """Flags that were given win over the environment."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as problem:
        first = problem.errors()[0]
        name = _PREFIX + str(first["loc"][0]).upper()
        cause = first["msg"].removeprefix("Value error, ")
        raise Failure(f"{name} is wrong. {cause}.") from None


def misspelt_settings() -> dict[str, str]:
    """Variables that are no setting but nearly one, each with what was probably meant."""
    known = [name.upper() for name in Settings.model_fields]
    given = (name.removeprefix(_PREFIX) for name in os.environ if name.startswith(_PREFIX))
    return {
        _PREFIX + name: _PREFIX + meant
        for name in given
        if name not in known and not name.startswith("TEST_")
        for meant in get_close_matches(name, known, n=1)
    }
