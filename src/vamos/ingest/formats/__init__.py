"""Readers for the call logs that platforms export, one for each platform.

A reader has up to two functions, which return None for input in another format. `call` finds the
messages in a platform's record of a call. `message` converts one of its messages to OpenAI's chat
format. They are tried separately, since people copy one platform's messages into their own files.
"""

from typing import Any

from vamos.ingest.formats import (
    anthropic,
    connect,
    elevenlabs,
    langchain,
    livekit,
    openai,
    opentelemetry,
    pipecat,
    retell,
    vapi,
)
from vamos.ingest.formats.common import Json

_CALLS = (vapi, retell, elevenlabs, livekit, connect, anthropic, openai)
_MESSAGES = (
    vapi, retell, elevenlabs, livekit, pipecat, opentelemetry, langchain, anthropic, openai,
)  # fmt: skip


def as_call(record: Any) -> Any:
    """The record with its `messages` in OpenAI's chat format. Keys of our own are kept."""
    if not isinstance(record, dict):
        return record
    found: Json = next(filter(None, (reader.call(record) for reader in _CALLS)), {})
    if found.get("id") is None:
        found = found | {"id": record.get("id")}
    call = record | found | ({"today": record["today"]} if record.get("today") else {})
    if isinstance(items := call.get("messages"), list):
        call["messages"] = [message for item in items for message in _as_messages(item)]
    return call


def is_message(value: Any) -> bool:
    if not isinstance(value, dict) or "messages" in value:
        return False
    return "role" in value or any(reader.message(value) is not None for reader in _MESSAGES)


def _as_messages(item: Any) -> list[Json]:
    if isinstance(item, dict):
        for reader in _MESSAGES:
            if (messages := reader.message(item)) is not None:
                return list(messages)
    return [item]
