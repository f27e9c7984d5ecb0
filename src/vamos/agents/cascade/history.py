"""The conversation as the chat model sees it, in which the agent said only what was played."""

import json
from dataclasses import replace
from typing import Any

from vamos.agents.cascade.tts import Sentence
from vamos.models.protocols import Message, Reply, ToolRequest

_RUNNING = "(still running)"


class _Settled(Sentence):
    @property
    def played(self) -> str:
        return self.text


class History:
    """Messages are replaced, never changed, so that earlier requests stay as they were sent."""

    def __init__(self, prompt: str) -> None:
        self._messages: list[Message] = [{"role": "system", "content": prompt}]
        self._spoken: dict[int, list[Sentence]] = {}
        """The speech of the agent's present turn, by the place of its message."""

    @property
    def messages(self) -> list[Message]:
        return list(self._messages)

    def add_agent(
        self,
        speech: list[Sentence],
        requests: tuple[ToolRequest, ...] = (),
        reasoning: dict[str, Any] | None = None,
    ) -> None:
        """Merges consecutive agent messages, because some servers require roles to alternate."""
        before = (
            self._messages.pop()["content"] if self._messages[-1]["role"] == "assistant" else ""
        )
        place = len(self._messages)
        # Words that are settled already stay, as a sentence that was played whole.
        earlier = self._spoken.get(place) or ([_Settled(before)] if before else [])
        speech = self._spoken[place] = earlier + speech
        text = " ".join(sentence.text for sentence in speech)
        reply = Reply(text, tuple(map(_well_formed, requests)), reasoning=reasoning or {})
        self._messages.append(reply.as_message())
        self._messages += [
            {"role": "tool", "tool_call_id": request.id, "content": _RUNNING}
            for request in requests
        ]

    def add_result(self, result: Any) -> None:
        """Adds the result of the first unanswered tool call, even if there was speech since."""
        place = [(m["role"], m["content"]) for m in self._messages].index(("tool", _RUNNING))
        content = json.dumps(result, default=str, ensure_ascii=False)
        self._messages[place] = self._messages[place] | {"content": content}

    def keep_only_played(self) -> None:
        """The TTS must have stopped."""
        for place, speech in reversed(self._spoken.items()):
            message = self._messages[place]
            played = " ".join(filter(None, (sentence.played for sentence in speech)))
            if not played and "tool_calls" not in message:
                del self._messages[place]
            elif played != message["content"]:
                self._messages[place] = message | {"content": played}
        self._spoken.clear()

    def add_caller(self, text: str) -> None:
        """The TTS must have stopped. Two parts with no reply played between them form one turn."""
        self.keep_only_played()
        if self._messages[-1]["role"] == "user":
            text = f"{self._messages.pop()['content']} {text}"
        self._messages.append({"role": "user", "content": text})


def _well_formed(request: ToolRequest) -> ToolRequest:
    """Repairs tool arguments, since servers reject a whole history if they cannot parse them."""
    try:
        if isinstance(json.loads(request.arguments), dict):
            return request
    except (ValueError, RecursionError):
        pass
    return replace(request, arguments="{}")
