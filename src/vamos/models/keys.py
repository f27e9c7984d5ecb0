"""Keys come from the environment, where they are used, and go nowhere else."""

import os
from collections.abc import Iterable

from vamos.errors import CannotRun
from vamos.sanitize import hide_variable
from vamos.spec.models import ChatSettings, ModelSettings


def keys_needed(models: Iterable[ModelSettings]) -> list[str]:
    """The environment variables that these models read. A replayed model reads none."""
    return sorted({m.api_key_env for m in models if m.api_key_env and not _replayed(m)})


def check_keys(models: Iterable[ModelSettings]) -> None:
    for variable in keys_needed(models):
        key_in(variable)


def read_key(settings: ModelSettings) -> str | None:
    return key_in(settings.api_key_env) if settings.api_key_env else None


def key_in(variable: str) -> str:
    hide_variable(variable)
    key = os.environ.get(variable, "").strip()
    if not key:
        raise CannotRun(
            f"the environment variable {variable} is not set; it should hold an API key"
        )
    if not (key.isascii() and key.isprintable()):
        raise CannotRun(f"the key in {variable} has a character that no key has; copy it again")
    return key


def _replayed(model: ModelSettings) -> bool:
    return isinstance(model, ChatSettings) and model.is_replayed
