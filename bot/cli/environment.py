"""The host's settings, from the environment or a `.env` file in the current folder."""

from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.cli import CommandError


class Settings(BaseSettings):
    """See `.env.example`."""

    model_config = SettingsConfigDict(
        env_prefix="RUMPUS_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(Path.expanduser)] = (
        platformdirs.user_data_path("rumpus") / "rumpus.db"
    )
    request_rate: float = Field(45, ge=0)
    referee_model: str | None = None
    backup_folder: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    backups_kept: int = Field(7, ge=0)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name = f"RUMPUS_{problem['loc'][0]}".upper()
        raise CommandError(f"{name}: {problem['msg']}. See .env.example.") from None
    except UnicodeDecodeError:
        raise CommandError(".env is not UTF-8 text. Save it again as UTF-8.") from None
