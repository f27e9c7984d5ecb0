"""The chat model that `init` and `draft` are given on the command line."""

from dataclasses import replace
from pathlib import Path

from vamos.errors import InputError
from vamos.spec.catalog import files_in
from vamos.spec.config import Config
from vamos.spec.models import ChatSettings
from vamos.spec.reader import Document, read

_OPENAI = {"base_url": "https://api.openai.com/v1", "api_key_env": "OPENAI_API_KEY"}


def chat_settings(
    model: str | None, base_url: str | None, api_key_env: str | None
) -> ChatSettings | None:
    if model is None:
        if base_url or api_key_env:
            raise InputError("--base-url and --api-key-env need --model")
        return None
    keys = {"base_url": base_url} if base_url else _OPENAI
    keys = keys | {"model": model} | ({"api_key_env": api_key_env} if api_key_env else {})
    return Document(Path(), keys).parse(ChatSettings)


def model_of_config(folder: Path) -> ChatSettings | None:
    """The LLM judge of the project's config, or else its caller's model."""
    if not (path := files_in(folder).get("vamos")):
        return None
    source = read(path, expand=True)
    needed = {at: name for at, name in source.unset.items() if at[0] in ("caller", "verifier")}
    if isinstance(source.data, dict):
        source.data.pop("agents", None)
    config = replace(source, unset=needed).parse(Config)
    return config.verifier or config.caller.llm
