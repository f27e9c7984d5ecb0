"""The LLM caller: a chat model chooses the words, and each line is audited before it is spoken."""

import json
import re
from dataclasses import replace
from datetime import date
from typing import cast

from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers import cues, prompt
from vamos.callers.audit import ASSENT, Context, fault_in
from vamos.callers.facts import known_in, stems
from vamos.callers.patience import Patience
from vamos.callers.reading import Turn, plain, read
from vamos.callers.stance import stems_of
from vamos.errors import HarnessFault
from vamos.models.cost import cost
from vamos.models.protocols import Chat, Message, Reply
from vamos.record.events import Act, ModelCall, Note
from vamos.spec.caller import Brief, Request
from vamos.spec.models import Price
from vamos.spec.persona import Persona

_MOST_TOOL_ROUNDS = 12
_GOODBYE = re.compile(r"\b(?:good ?bye|bye)\b")


class LlmMind:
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
        self._said: list[tuple[Turn, Utterance]] = []
        self._messages: list[Message] = []
        self._last_sent: list[Message] = []
        self._in_messages = ""
        """The part of the agent's present turn that a tool round has already put there."""
        self._notes: list[str] = []

    async def reply(self, line: CallerLine, heard: str) -> Utterance:
        retry: list[Message] = []
        for _ in range(self._attempts):
            words = await self._think(line, heard, retry)
            utterance, fault = self._draft(line, heard, words)
            if not fault:
                return utterance
            line.log.add(Note(t=line.clock.now(), kind="audit", text=f"{fault}: {words[:300]!r}"))
            retry += [
                {"role": "assistant", "content": words or "..."},
                {"role": "user", "content": f"[That was not said, as {fault}. Reply again.]"},
            ]
        raise HarnessFault(
            f"the caller's model '{self._chat.name}' failed its audit {self._attempts} times"
            f" running ({fault}); a stronger model is needed to play the caller"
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
        if utterance.request and (utterance.act == "request" or len(self._brief.requests) == 1):
            self._raised.add(utterance.request)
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
        act, request = self._label(draft, turn)
        utterance = self._with_facts(Utterance(draft.text, act, request.id), request, turn)
        if draft.act == "give_up":
            utterance = replace(utterance, act="answer", tags=("gives_up",))
        elif act == "goodbye":
            utterance = replace(utterance, request=None)
        self._pending = messages, turn, utterance
        context = Context(
            turn,
            known_in(self._brief, request),
            "\n".join(each["content"] for each in messages if each["role"] != "assistant"),
            self._said,
            [each.id for each in self._brief.requests if each.id not in self._raised],
            self._patience.thin,
            self._today,
        )
        return utterance, fault_in(utterance, context)

    def _label(self, draft: prompt.Draft, turn: Turn) -> tuple[Act, Request]:
        """The model's own labels where they fit its words; else labels from the words."""
        text = plain(draft.text)
        unraised = [each for each in self._brief.requests if each.id not in self._raised]
        echoed = max(unraised, key=lambda each: len(stems(text) & stems_of(each)), default=None)
        if echoed and not stems(text) & stems_of(echoed):
            echoed = None
        named = self._by_id(draft.request)
        deciding = turn.last("offer", "check") is not None
        act = draft.act if draft.act in ("request", "answer", "yes", "no", "goodbye") else ""
        if _GOODBYE.search(text):
            act = "goodbye"
        elif (
            act != "goodbye"
            and ((named and named is echoed) or (not named and echoed))
            and not turn.last("open", "offer", "check")
        ):
            return "request", cast(Request, echoed)
        elif act in ("", "answer") and deciding and ASSENT.search(text):
            act = "yes"
        elif not act and deciding and re.match(r"\W*no\b", text):
            act = "no"
        elif not act and not unraised and turn.last("invitation") and cues.CLOSING.search(text):
            act = "goodbye"
        if act == "request" and not named:
            named = echoed
        return cast(Act, act or "answer"), named or self.request or self._brief.requests[0]

    def _with_facts(self, utterance: Utterance, request: Request, turn: Turn) -> Utterance:
        """Facts come from the words themselves, never from what the model claims to have said."""
        facts: dict[str, str] = {}
        tags: list[str] = []
        for known in known_in(self._brief, request):
            fact = known.fact
            values = [fact.value, *fact.fallback, *filter(None, [fact.at_first])]
            if fact.vague and fact.vague.lower() in utterance.text.lower():
                facts[known.name] = fact.value
                tags.append("vague")
            elif said := [v for v in values if known.is_in(utterance.text, v, self._today)]:
                facts[known.name] = said[0]
        before = self._said[-1][1] if self._said else Utterance("", "answer")
        again = bool(facts.items() & before.facts.items()) and "vague" not in before.tags
        if facts and utterance.act == "no":
            tags.append("correction")
        elif cues.NOT_UNDERSTOOD.search(turn.text) or (again and utterance.act == "answer"):
            tags.append("repeat")
        elif (
            utterance.act == "request" and before.act == "request" and before.request == request.id
        ):
            tags.append("push_back" if turn.states(cues.REFUSAL) or turn.informs else "repeat")
        return replace(utterance, facts=facts, tags=tuple(tags))

    def _by_id(self, name: str | None) -> Request | None:
        return next((each for each in self._brief.requests if each.id == name), None)
