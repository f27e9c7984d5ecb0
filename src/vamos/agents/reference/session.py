"""Drives a dialogue, which is a generator, through a chat's messages."""

import json
from typing import Any

from vamos.dialogue.manager import Answer, Step, Talk
from vamos.models.protocols import Message, Reply, ToolRequest


class Session:
    def __init__(self, talk: Talk[None]) -> None:
        self._talk = talk
        self._step: Step = next(talk)
        self._unsaid = self._step.sentences
        self._overheard: list[str] = []
        self._seen: list[Message] = []

    def leads_to(self, messages: list[Message]) -> bool:
        return bool(self._seen) and messages[: len(self._seen)] == self._seen

    def reply_to(self, messages: list[Message]) -> Reply:
        for message in messages[len(self._seen) :]:
            self._follow(message)
        self._seen = messages
        step, text = self._step, " ".join(self._unsaid)
        if step.tool is None:
            return Reply(text or "How can I help you?")
        request = ToolRequest(f"call_{len(messages)}", step.tool, json.dumps(step.arguments))
        return Reply(text, (request,))

    def _follow(self, message: Message) -> None:
        role, text, listening = message.get("role"), text_of(message), self._step.tool is None
        if role == "assistant":
            self._unsaid = _left_after(text, self._unsaid)
        elif role == "user" and listening:
            self._advance(Answer(text, self._unsaid, tuple(self._overheard)))
            self._overheard = []
        elif role == "user":
            self._overheard.append(text)
        elif role == "tool" and not listening:
            self._advance(_parsed(text))

    def _advance(self, outcome: Any) -> None:
        self._step = self._talk.send(outcome)
        self._unsaid = self._step.sentences


def text_of(message: Message) -> str:
    content = message.get("content")
    if isinstance(content, list):
        return " ".join(str(part.get("text", "")) for part in content if isinstance(part, dict))
    return str(content or "")


def _left_after(played: str, sentences: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the sentences that a barge-in cut off or prevented."""
    if not " ".join(sentences).startswith(played):
        return ()
    end = 0
    for place, sentence in enumerate(sentences):
        end += len(sentence) + 1
        if end - 1 > len(played):
            return sentences[place:]
    return ()


def _parsed(result: str) -> Any:
    try:
        return json.loads(result)
    except ValueError:
        return {"error": result}
