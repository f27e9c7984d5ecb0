"""What the harness needs of a model. Calls block; the clock decides where they run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from vamos.audio.frames import Samples
from vamos.errors import HarnessFault
from vamos.spec.models import Voice

Message = dict[str, Any]
"""One message in OpenAI's chat format."""

ToolDeclaration = dict[str, Any]
"""`{"type": "function", "function": {"name", "description", "parameters"}}`."""

JsonSchema = dict[str, Any]


class ModelError(HarnessFault):
    """An endpoint kept failing: a 500, a hang, an unreadable body.

    It spoils the call, unless the model is part of the agent, which then owns the fault.
    """


@dataclass(frozen=True)
class ToolRequest:
    id: str
    name: str
    arguments: str
    """JSON as the model wrote it, which may be malformed."""
    extra_content: Any = None
    """Opaque data that the endpoint wants back with the request, such as a thought signature."""


@dataclass(frozen=True)
class Reply:
    text: str = ""
    tool_requests: tuple[ToolRequest, ...] = ()
    usage: dict[str, float] = field(default_factory=dict)
    """`input_tokens`, its parts `cached_tokens` and `cache_write_tokens`, and `output_tokens`."""
    throttled_s: float = field(default=0, compare=False)
    """Wall time lost to rate limits and refused requests; no part of the model's latency."""
    reasoning: dict[str, Any] = field(default_factory=dict)
    """The state that the endpoint wants back with this message, under the keys that it gave."""

    def as_message(self) -> Message:
        message: Message = {"role": "assistant", "content": self.text, **self.reasoning}
        if self.tool_requests:
            message["tool_calls"] = [
                {
                    "id": request.id,
                    "type": "function",
                    "function": {"name": request.name, "arguments": request.arguments},
                }
                | ({"extra_content": request.extra_content} if request.extra_content else {})
                for request in self.tool_requests
            ]
        return message


class Chat(Protocol):
    @property
    def name(self) -> str: ...

    def complete(
        self, messages: Sequence[Message], tools: Sequence[ToolDeclaration] = ()
    ) -> Reply: ...


class StreamingChat(Chat, Protocol):
    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDeclaration] = (),
        *,
        schema: JsonSchema | None = None,
    ) -> Reply:
        """With `schema`, asks for JSON of that shape, if the endpoint has structured output.

        Some endpoints refuse or ignore it, so the prompt must describe the shape too, and the
        reply must still be checked.
        """

    def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolDeclaration] = ()
    ) -> Iterator[str | Reply]:
        """Yields pieces of text as they come, and last the whole reply."""


class Recognizer(Protocol):
    @property
    def name(self) -> str: ...

    def transcribe(self, audio: Samples) -> str: ...


class Synthesizer(Protocol):
    @property
    def name(self) -> str: ...

    def speak(self, text: str, voice: Voice) -> Samples:
        """Says `text`, figures included, with no silence before or after."""


class VoiceDetector(Protocol):
    """Holds the state of one audio stream."""

    def is_speech(self, frame: Samples) -> bool: ...
