"""A chat model's reply as it is put together, from one whole body or from a stream of events."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from vamos.models.endpoint import Rejected
from vamos.models.protocols import ModelError, Reply, ToolRequest

_REASONING_TAGS = {
    **{f"<{tag}>": f"</{tag}>" for tag in ("think", "thinking", "thought", "reasoning")},
    "[THINK]": "[/THINK]",  # Mistral
    "<|channel>thought": "<channel|>",  # Gemma
    "<|channel|>analysis": "<|channel|>final<|message|>",  # gpt-oss
}
_REASONING = re.compile(
    "|".join(rf"\A\s*{re.escape(a)}.*?({re.escape(z)}|\Z)" for a, z in _REASONING_TAGS.items()),
    re.DOTALL,
)


class Draft(ABC):
    """Each API has a subclass that reads its bodies and events."""

    def __init__(self, model: str, position: int) -> None:
        """`position` is the reply's place in the conversation, which keeps made-up ids apart."""
        self._model, self.position = model, position
        self.content = ""
        self.requests: list[ToolRequest] = []
        self.reasoning: dict[str, Any] = {}
        self.usage: dict[str, float] = {}
        self.finished = False
        self.stopped_by: str | None = None
        """Why the model stopped, in the API's own word."""

    @abstractmethod
    def add_whole(self, body: bytes) -> None: ...

    @abstractmethod
    def add_event(self, data: bytes) -> None: ...

    @property
    def text(self) -> str:
        """What is meant to be said: some local servers leave the model's reasoning in front."""
        text = _REASONING.sub("", self.content).strip()
        return text.encode(errors="replace").decode()  # JSON allows lone surrogates

    def read_whole(self, chunks: Iterator[bytes]) -> Iterator[str | Reply]:
        self.add_whole(b"".join(chunks))
        yield self._reply()

    def read_stream(self, chunks: Iterator[bytes]) -> Iterator[str | Reply]:
        said = 0
        for is_event, data in _events(chunks):
            if data == b"[DONE]":
                self.finished = True
                continue
            (self.add_event if is_event else self.add_whole)(data)
            text = self.text
            if len(text) > said and not any(tag.startswith(text) for tag in _REASONING_TAGS):
                yield text[said:]
                said = len(text)
        if not self.finished:
            raise ValueError("the stream ended early")
        yield self._reply()

    def count(self, read: Any, details: Any, written: Any, total: Any) -> None:
        """xAI counts reasoning in the total alone, and bills it as output."""
        if all(isinstance(count, int | float) for count in (read, written, total)):
            written = max(written, total - read)
        counts = {
            "input_tokens": read,
            "cached_tokens": (details or {}).get("cached_tokens"),
            "cache_write_tokens": (details or {}).get("cache_write_tokens") or None,
            "output_tokens": written,
        }
        self.usage = {k: n for k, n in counts.items() if isinstance(n, int | float)} or self.usage

    def _reply(self) -> Reply:
        cut_off = self.stopped_by in ("length", "max_output_tokens")
        # A tool call that was cut off before its arguments must not run as one that has none.
        requests = [r for r in self.requests if r.arguments or not cut_off]
        if not (self.text or requests):
            if cut_off:
                raise Rejected(
                    f"{self._model} reached its token limit before it said anything; "
                    "raise max_tokens or the server's context length, or lower reasoning_effort"
                )
            if self.stopped_by == "content_filter":
                raise ModelError(f"a content filter withheld the reply of {self._model}")
        whole = tuple(replace(r, arguments=r.arguments or "{}") for r in requests)
        return Reply(self.text, whole, self.usage, reasoning=self.reasoning)


def _events(chunks: Iterator[bytes]) -> Iterator[tuple[bool, bytes]]:
    """Each server-sent event, marked True, or the whole body of a server that does not stream."""
    rest, other_lines = b"", []
    for chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            if not line.startswith(b"data:"):
                other_lines.append(line)
            elif data := line[5:].strip():
                yield True, data
    if rest.startswith(b"data:"):
        yield True, rest[5:].strip()
    elif (whole := b"".join([*other_lines, rest]).strip()).startswith(b"{"):
        yield False, whole
