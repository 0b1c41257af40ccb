"""Everything that an operator can set. Each is a GLOVEBOX_… environment variable."""

from typing import Any, Literal

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.commands.failure import Failure

KIB, MIB = 1024, 1024 * 1024


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="GLOVEBOX_", env_ignore_empty=True, frozen=True)

    host: str = "0.0.0.0"
    port: int = Field(8000, ge=0, le=65535)
    database_url: str = "sqlite:///glovebox.db"
    public_url: str | None = Field(None, pattern=r"^https?://[^/?#\s]+(/[^?#\s]*)?$")
    trusted_proxies: str = "127.0.0.1,::1"

    create_passphrase: SecretStr | None = None
    admin_password: SecretStr | None = None
    waiting_room_days: PositiveFloat = 7
    retention_days: PositiveFloat | None = None
    host_away_seconds: PositiveFloat = 120
    idle_room_seconds: PositiveFloat = 60
    bot_workers: PositiveInt = 1
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    max_name_length: PositiveInt = 40
    max_chat_length: PositiveInt = 500
    max_message_bytes: PositiveInt = 16 * KIB
    max_body_bytes: PositiveInt = 64 * KIB
    max_upload_bytes: PositiveInt = 5 * MIB
    max_unpacked_bytes: PositiveInt = 50 * MIB
    max_json_depth: PositiveInt = 32
    max_table_connections: PositiveInt = 1000
    silence_seconds: PositiveFloat = 30
    rate_limits: bool = True
    messages_per_second: PositiveFloat = 30
    message_burst: PositiveInt = 100
    guests_per_hour: PositiveInt = 1000
    tables_per_hour: PositiveInt = 300
    uploads_per_hour: PositiveInt = 300


def load_settings(**flags: Any) -> Settings:
    """Flags that were given win over the environment."""
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as problem:
        first = problem.errors()[0]
        name = f"GLOVEBOX_{str(first['loc'][0]).upper()}"
        cause = (
            "Input should be an address such as https://games.example.org"
            if first["type"] == "string_pattern_mismatch"
            else first["msg"]
        )
        raise Failure(f"{name} is wrong. {cause}.") from None
