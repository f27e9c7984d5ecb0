"""Records a chat model's replies and plays them back, so that a CI run needs no key."""

import json
import threading
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from vamos.errors import CannotRun
from vamos.models.cache import digest
from vamos.models.chat import EndpointChat, request_body
from vamos.models.protocols import JsonSchema, Message, Reply, ToolDeclaration, ToolRequest
from vamos.sanitize import redact
from vamos.spec.models import ChatSettings, Replay


class RecordedChat:
    """Keeps one file a reply. Recording asks the model only for those that the folder lacks."""

    def __init__(self, settings: ChatSettings, replay: Replay, call_key: str | int) -> None:
        self.name = settings.model
        self._settings = settings
        self._live = EndpointChat(settings)
        self._replay = replay
        self._call_key = call_key
        self._times_asked: Counter[str] = Counter()
        self._lock = threading.Lock()

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDeclaration] = (),
        *,
        schema: JsonSchema | None = None,
    ) -> Reply:
        """The schema is no part of the key, since an endpoint may or may not have taken it."""
        request = digest(self._call_key, request_body(self._settings, messages, tools))
        with self._lock:  # whoever asks the same again wants another answer
            self._times_asked[request] += 1
            path = self._replay.folder / f"{request[:32]}-{self._times_asked[request]}.json"
        if path.exists():
            return _read(path)
        last = messages[-1].get("content") if messages else None
        if self._replay.mode == "replay":
            raise CannotRun(
                f"{self._replay.folder} has no recorded reply of {self.name} to "
                f"{str(last)[-120:]!r}: the dialogue, prompt or settings differ from the "
                "recording. Run once with `mode: record` under `replay`."
            )
        reply = self._live.complete(messages, tools, schema=schema)
        kept = {name: value for name, value in asdict(reply).items() if name != "throttled_s"}
        _write_unless_there(path, {"model": self.name, "after": last, "reply": kept})
        recorded = _read(path)  # another worker may have been first, and its reply stands
        return reply if reply == recorded else recorded

    def has_recorded(self, messages: Sequence[Message], tools: Sequence[ToolDeclaration]) -> bool:
        request = digest(self._call_key, request_body(self._settings, messages, tools))
        return (self._replay.folder / f"{request[:32]}-1.json").exists()

    def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolDeclaration] = ()
    ) -> Iterator[str | Reply]:
        """The text comes in one piece in both modes, so that a replay is timed as its recording."""
        reply = self.complete(messages, tools)
        if reply.text:
            yield reply.text
        yield reply


def _read(path: Path) -> Reply:
    try:
        reply = json.loads(path.read_bytes())["reply"]
        requests = tuple(ToolRequest(**request) for request in reply["tool_requests"])
        return Reply(reply["text"], requests, reply["usage"], reasoning=reply.get("reasoning", {}))
    except (OSError, ValueError, LookupError, TypeError):
        raise CannotRun(
            f"the recorded reply {path} is damaged; delete it and record again"
        ) from None


def _write_unless_there(path: Path, recording: dict[str, Any]) -> None:
    draft = path.with_suffix(f".{uuid.uuid4().hex}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(redact(json.dumps(recording, indent=2)) + "\n")
        try:
            path.hardlink_to(draft)  # unlike a rename, it never overwrites
        except OSError:
            if not path.exists():  # the file system has no links
                draft.replace(path)
    except OSError as error:
        raise CannotRun(f"cannot record a reply in {path.parent}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
