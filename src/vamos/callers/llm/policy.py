"""The LLM caller: a chat model chooses the words, and each line is audited before it is spoken."""

import json
import re
from dataclasses import replace
from datetime import date

from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers.facts import known_in
from vamos.callers.llm import prompt
from vamos.callers.llm.dialogue_acts import Line, with_facts, with_reason
from vamos.callers.llm.first_prompt import FirstPrompt
from vamos.callers.llm.guardrails import Context, fault_in
from vamos.callers.patience import Patience
from vamos.callers.reading import read
from vamos.callers.scripted.request_state import only_asking
from vamos.errors import HarnessFault
from vamos.language.agent_turn import AgentTurn
from vamos.models.cost import cost
from vamos.models.protocols import Message, Reply, StreamingChat
from vamos.record.events import ModelCall, Note
from vamos.spec.caller import Brief, Request
from vamos.spec.models import Price
from vamos.spec.persona import Persona

_MOST_TOOL_ROUNDS = 12


class LlmPolicy:
    interruption: str | None = None

    def __init__(
        self,
        chat: StreamingChat,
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
        self._touched: set[str] = set()
        """Requests that a line may have put without naming them, which the audit lets pass."""
        self._answered: set[str] = set()
        """Requests to which it has said yes or no, or which the agent has refused."""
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
        reply = await self._complete(line, self._with(line, heard, may_cut_in=True))
        if reply.tool_requests or re.fullmatch(r"\W*wait\W*", prompt.parse(reply.text).text, re.I):
            return None
        utterance, fault = self._draft(line, heard, reply.text)
        return None if fault or utterance.act == "goodbye" else utterance

    def said(self, words: str, *, whole: bool) -> None:
        messages, labelled, utterance = self._pending
        remembered = self._prompt.remembered(utterance, words)
        self._messages = [*messages, {"role": "assistant", "content": remembered}]
        self._in_messages = ""
        self._notes = [] if whole else ["[The agent cut you off before you had finished.]"]
        self._said.append((labelled.turn, utterance))
        if self.request and labelled.turn.has_outcome:
            self._answered.add(self.request.id)
        for move in utterance.moves:
            if move.request and (move.act == "request" or len(self._brief.requests) == 1):
                self._raised.add(move.request)
            if move.request and move.act in ("yes", "no") and labelled.turn.last("offer"):
                self._answered.add(move.request)
        self._touched |= {each.id for each in (*labelled.named, *labelled.echoed)}
        own = [move for move in utterance.moves if move.request in self._raised]
        if own:
            latest = next((each for each in own if each.act == "request"), own[0])
            self.request = self._by_id(latest.request)
        if "yes" in labelled.draft.acts and labelled.takes_it_back:
            doubt = f'The caller\'s "{utterance.text[:200]}" may or may not be a yes.'
            self._line.log.add(Note(t=self._line.clock.now(), kind="unsure_if_failed", text=doubt))

    def interjected(self, utterance: Utterance) -> None:
        self._notes.append(f'[Meanwhile you said: "{utterance.text}"]')

    def _with(self, line: CallerLine, heard: str, *, may_cut_in: bool = False) -> list[Message]:
        """The conversation so far, then what is new."""
        if not self._said and not self._in_messages:
            self._begin(line, heard, may_cut_in=may_cut_in)
        return self._continued(heard, may_cut_in=may_cut_in)

    def _begin(self, line: CallerLine, heard: str, *, may_cut_in: bool) -> None:
        """Takes the first release's prompt only if this call's replies were recorded with it."""
        self._line = line
        recorded = getattr(self._chat, "has_recorded", lambda *_: False)
        for kind in (prompt.Prompt, FirstPrompt, prompt.Prompt):
            self._prompt = kind(self._brief, self._persona, self._today, bool(line.tools))
            self._messages = [{"role": "system", "content": self._prompt.system()}]
            if recorded(self._continued(heard, may_cut_in=may_cut_in), line.tools):
                break

    def _continued(self, heard: str, *, may_cut_in: bool) -> list[Message]:
        news = heard.removeprefix(self._in_messages).strip() if heard else prompt.SILENCE
        if self._in_messages and not news:
            return self._messages
        mood = ["[You are losing patience.]"] if self._patience.thin else []
        content = " ".join([*self._notes, news, *mood, *[self._prompt.may_cut_in] * may_cut_in])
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
        schema = None if line.tools else prompt.SCHEMA  # some endpoints cannot do both at once
        reply = await line.think(lambda: self._chat.complete(messages, line.tools, schema=schema))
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
        turn, messages, brief = read(heard), self._with(line, heard), self._brief
        unraised = [each for each in brief.requests if each.id not in self._raised]
        labelled = Line(prompt.parse(words), turn, brief, self.request, unraised)
        first, *also = labelled.moves()
        utterance = Utterance(labelled.draft.text, first.act, first.request, also=tuple(also))
        in_hand = self.request or brief.requests[0]
        about = [self._by_id(move.request) or in_hand for move in utterance.moves]
        known = [each for request in about for each in known_in(brief, request)]
        before = self._said[-1][1] if self._said else Utterance("", "answer")
        utterance = with_reason(with_facts(utterance, known, self._today), before, turn)
        # To give up on a request that was refused is an ordinary goodbye, and no failure.
        refused = turn.has_outcome or in_hand.id in self._answered
        if "give_up" in labelled.draft.acts and not (turn.farewell or refused):
            utterance = replace(utterance, act="answer", request=in_hand.id, tags=("gives_up",))
            if not self._patience.thin:  # as a goodbye, it is audited for what it leaves undone
                utterance = replace(utterance, act="goodbye", request=None, tags=())
        self._pending = messages, labelled, utterance
        dealt_with = self._touched | {
            each.id for each in labelled.named if labelled.draft.lists_all
        }
        role = self._prompt.role()
        told = (each["content"] for each in messages[1:] if each["role"] != "assistant")
        context = Context(
            turn,
            known,
            role,
            "\n".join([role, *told]),
            self._said,
            [each.id for each in unraised if each.id not in dealt_with],
            self._today,
            agrees=labelled.decision == "yes" and turn.last("offer", "check") is not None,
            declines=labelled.decision == "no",
            only_asking=only_asking(in_hand),
            wants_a_change=not (only_asking(in_hand) or in_hand.id in self._answered),
        )
        return utterance, fault_in(utterance, context)

    def _by_id(self, name: str | None) -> Request | None:
        return next((each for each in self._brief.requests if each.id == name), None)
