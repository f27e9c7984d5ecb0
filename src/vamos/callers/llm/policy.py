"""The LLM caller: a chat model chooses the words, and each line is audited before it is spoken."""

import json
import re
from dataclasses import replace
from datetime import date

from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers.facts import known_in
from vamos.callers.llm import prompt
from vamos.callers.llm.dialogue_acts import act_and_request, echoed_in, with_facts, with_reason
from vamos.callers.llm.guardrails import Context, fault_in
from vamos.callers.patience import Patience
from vamos.callers.scripted.agent_turn import AgentTurn, read
from vamos.errors import HarnessFault
from vamos.models.cost import cost
from vamos.models.protocols import Chat, Message, Reply
from vamos.record.events import ModelCall, Note
from vamos.spec.caller import Brief, Request
from vamos.spec.models import Price
from vamos.spec.persona import Persona

_MOST_TOOL_ROUNDS = 12


class LlmPolicy:
    def __init__(
        self,
        chat: Chat,
        price: Price | None,
        attempts: int,
        brief: Brief,
        persona: Persona,
        patience: Patience,
        today: date,
    ) -> None:
        self._chat, self._price, self._attempts = chat, price, attempts
        self._brief, self._persona, self._patience, self._today = brief, persona, patience, today
        self.request: Request | None = None
        self._raised: set[str] = set()
        self._said: list[tuple[AgentTurn, Utterance]] = []
        self._messages: list[Message] = []
        self._last_sent: list[Message] = []
        self._in_messages = ""
        """The part of the agent's present turn that a tool round has already put there."""
        self._notes: list[str] = []
        self._faults = 0

    async def reply(self, line: CallerLine, heard: str) -> Utterance:
        retry: list[Message] = []
        for _ in range(self._attempts):
            words = await self._think(line, heard, retry)
            utterance, fault = self._draft(line, heard, words)
            if not fault:
                return utterance
            line.log.add(Note(t=line.clock.now(), kind="audit", text=f"{fault}: {words[:300]!r}"))
            self._faults += 1
            if self._faults >= 2 * self._attempts and self._faults > len(self._said):
                break  # it fails more often than not, so what gets through cannot be trusted
            retry += [
                {"role": "assistant", "content": words or "..."},
                {"role": "user", "content": f"[That was not said, as {fault}. Reply again.]"},
            ]
        raise HarnessFault(
            f"the caller's model '{self._chat.name}' keeps failing its audit"
            f" ({fault}); a stronger model is needed to play the caller"
        )

    async def cut_in(self, line: CallerLine, heard: str) -> Utterance | None:
        reply = await self._complete(line, self._with(line, heard, prompt.MAY_CUT_IN))
        if reply.tool_requests or re.fullmatch(r"\W*wait\W*", prompt.parse(reply.text).text, re.I):
            return None
        utterance, fault = self._draft(line, heard, reply.text)
        return None if fault or utterance.act == "goodbye" else utterance

    def said(self, *, whole: bool) -> None:
        messages, turn, utterance = self._pending
        fields = {"say": utterance.text, "act": utterance.act, "request": utterance.request}
        self._messages = [*messages, {"role": "assistant", "content": json.dumps(fields)}]
        self._in_messages = ""
        self._notes = [] if whole else ["[The agent cut you off before you had finished.]"]
        self._said.append((turn, utterance))
        # The agent may bring a request up first, and the caller then only has to agree.
        raises = utterance.act == "request" or (utterance.act == "yes" and turn.last("offer"))
        if utterance.request and (raises or len(self._brief.requests) == 1):
            self._raised.add(utterance.request)
        if utterance.act in ("request", "yes"):  # a line can put several
            echoed = echoed_in(utterance.text, self._brief.requests, self._brief)
            self._raised |= {each.id for each in echoed}
        if utterance.request in self._raised:
            self.request = self._by_id(utterance.request)

    def interjected(self, utterance: Utterance) -> None:
        self._notes.append(f'[Meanwhile you said: "{utterance.text}"]')

    def _with(self, line: CallerLine, heard: str, *notes: str) -> list[Message]:
        """The conversation so far, then what is new."""
        if not self._messages:
            system = prompt.system_prompt(
                self._brief, self._persona, self._today, has_tools=bool(line.tools)
            )
            self._messages = [{"role": "system", "content": system}]
        news = heard.removeprefix(self._in_messages).strip() if heard else prompt.SILENCE
        if self._in_messages and not news:
            return self._messages
        mood = ["[You are losing patience.]"] if self._patience.thin else []
        content = " ".join([*self._notes, news, *mood, *notes])
        return [*self._messages, {"role": "user", "content": content}]

    async def _think(self, line: CallerLine, heard: str, retry: list[Message]) -> str:
        """The model's next words, after any use of its tools, which cannot be taken back."""
        for _ in range(_MOST_TOOL_ROUNDS):
            messages = self._with(line, heard)
            reply = await self._complete(line, [*messages, *retry])
            if not reply.tool_requests:
                return reply.text
            self._messages, self._in_messages = [*messages, reply.as_message()], heard
            for use in reply.tool_requests:
                result = json.dumps(await line.use_tool(use.name, use.arguments), default=str)
                self._messages.append({"role": "tool", "tool_call_id": use.id, "content": result})
            retry.clear()
        raise HarnessFault(f"the caller's model '{self._chat.name}' used tools without end")

    async def _complete(self, line: CallerLine, messages: list[Message]) -> Reply:
        began = line.clock.now()
        reply = await line.think(lambda: self._chat.complete(messages, line.tools))
        pairs = enumerate(zip(messages, self._last_sent, strict=False))
        same = next((at for at, (new, old) in pairs if new != old), len(self._last_sent))
        self._last_sent = messages
        line.log.add(
            ModelCall(
                t=began,
                end=line.clock.now(),
                owner="caller",
                stage="llm",
                model=self._chat.name,
                request=messages[same:],
                reply=reply.as_message(),
                usage=reply.usage,
                cost_usd=cost(self._price, reply.usage),
            )
        )
        return reply

    def _draft(self, line: CallerLine, heard: str, words: str) -> tuple[Utterance, str | None]:
        turn, messages = read(heard), self._with(line, heard)
        draft = prompt.parse(words)
        unraised = [each for each in self._brief.requests if each.id not in self._raised]
        act, meant = act_and_request(draft, turn, self._by_id(draft.request), unraised, self._brief)
        request = meant or self.request or self._brief.requests[0]
        known = known_in(self._brief, request)
        before = self._said[-1][1] if self._said else Utterance("", "answer")
        utterance = with_facts(Utterance(draft.text, act, request.id), known, self._today)
        utterance = with_reason(utterance, before, turn)
        if draft.act == "give_up" and not turn.farewell:
            utterance = replace(utterance, act="answer", tags=("gives_up",))
        elif act == "goodbye":
            utterance = replace(utterance, request=None)
        self._pending = messages, turn, utterance
        context = Context(
            turn,
            known,
            "\n".join(each["content"] for each in messages if each["role"] != "assistant"),
            self._said,
            [each.id for each in unraised],
            self._patience.thin,
            self._today,
        )
        return utterance, fault_in(utterance, context)

    def _by_id(self, name: str | None) -> Request | None:
        return next((each for each in self._brief.requests if each.id == name), None)
