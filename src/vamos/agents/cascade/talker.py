"""What the fast model is asked: to open a reply, to fill a wait, and whether to yield."""

import re

from vamos.agents.cascade.history import History
from vamos.agents.cascade.stages import ChatStage
from vamos.agents.cascade.tts import TtsProcessor
from vamos.models.protocols import Message

_ROLE = """\
You are the quick voice of this agent. A slower colleague sees the same conversation, uses the \
tools, and speaks after you in the same voice. Say one short sentence: acknowledge the caller, or \
ask for the one detail that is plainly needed next. Never say that something has been done, or \
give a figure, unless a tool's result shows it. Lines in square brackets are not the caller's."""
_FILL = "[Your colleague is still working. In a few new words, ask the caller to hold on.]"
_YIELD = """\
[You are speaking. The caller has so far heard: "{played}". You have yet to say: "{to_come}". \
The caller cut in with: "{words}". Answer YIELD if that needs a reply or changes what you should \
say, or CONTINUE if it only asks you to go on or is not meant for you. Answer with one word.]"""


class Talker:
    def __init__(self, chat: ChatStage, history: History, tts: TtsProcessor) -> None:
        self.chat, self._history, self._tts = chat, history, tts

    def opening_request(self) -> list[Message]:
        return _without_tools(self._history.messages)

    async def filler(self) -> str:
        return await self._ask(self._history.messages, _FILL)

    async def should_yield(self, words: str) -> bool | None:
        """None if the model gives neither answer."""
        played, to_come = self._tts.progress
        messages = self._history.messages
        if messages[-1]["role"] == "assistant":
            messages.pop()  # it holds words that have not been played
        answer = await self._ask(
            messages, _YIELD.format(played=played, to_come=to_come, words=words)
        )
        verdicts = set(re.findall(r"yield|continue", answer.lower()))
        return verdicts == {"yield"} if len(verdicts) == 1 else None

    async def _ask(self, messages: list[Message], task: str) -> str:
        request = _without_tools([*messages, {"role": "user", "content": task}])
        return (await self.chat.ask(request, (), lambda _: None)).text


def _without_tools(messages: list[Message]) -> list[Message]:
    """Rewrites tool calls as notes, for a model that has no tools."""
    system, *rest = messages
    plain = [{"role": "system", "content": f"{system['content']}\n\n{_ROLE}"}]
    uses: dict[str, str] = {}
    for message in rest:
        role, text = message["role"], message["content"]
        for call in message.get("tool_calls", ()):
            uses[call["id"]] = "{name}({arguments})".format(**call["function"])
        if role == "tool":
            role, text = "user", f"[Your colleague used {uses[message['tool_call_id']]}: {text}]"
        if text and plain[-1]["role"] == role:
            text = f"{plain.pop()['content']}\n{text}"
        if text:
            plain.append({"role": role, "content": text})
    return plain
