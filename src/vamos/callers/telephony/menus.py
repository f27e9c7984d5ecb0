"""Answers an IVR menu with a key (DTMF), for the scripted and the LLM caller alike."""

import re
from collections.abc import Sequence
from dataclasses import replace

from vamos.audio.keypad import KEYPAD
from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers.policy import CallerPolicy
from vamos.callers.reading import read
from vamos.callers.telephony.wrapper import PolicyWrapper
from vamos.language import Meaning, find_phrases, stems, words_of
from vamos.language.menus import Choice, Menu, Option, best_for, menu_in, of_kind
from vamos.models.cost import cost
from vamos.models.embeddings import local_reader
from vamos.models.protocols import Message, StreamingChat
from vamos.record.events import Act, ModelCall, Note
from vamos.spec.caller import SLOT, Brief, Request
from vamos.spec.models import Price

_QUESTION = """\
A caller wants this: {wanted}
The phone menu offers:
{options}
Which key should the caller press? Reply with that key alone."""


class MenuPolicy(PolicyWrapper):
    def __init__(
        self,
        inner: CallerPolicy,
        brief: Brief,
        chat: StreamingChat | None = None,
        price: Price | None = None,
    ) -> None:
        """With a `chat`, it settles the choices that the local reader is unsure of."""
        super().__init__(inner)
        self._requests, self._chat, self._price = list(brief.requests), chat, price
        self._pressed: set[object] = set()
        """The options taken so far, each with its request."""
        self._at = 0
        """The index of the request that a key was last pressed for."""
        self._pending: tuple[Request, Choice] | None = None

    async def reply(self, line: CallerLine, heard: str) -> Utterance:
        self._line, self._pending = line, None
        if not (menu := menu_in(heard)):
            return await super().reply(line, heard)
        if [option.key for option in menu.options] == ["#"]:
            return _as_entry(await super().reply(line, heard))
        yes = await line.think(lambda: of_kind(local_reader(), "yes", menu.options))
        if yes and self.request:
            return await self._yes_or_no(line, menu, yes[0])
        self._own = await self._navigate(line, menu, yes)
        return self._own or await super().reply(line, heard)

    async def cut_in(self, line: CallerLine, heard: str) -> Utterance | None:
        """It hears a menu out."""
        self._pending, menu = None, menu_in(heard)
        self.interruption = None if menu else self.inner.interruption
        return None if menu else await super().cut_in(line, heard)

    def said(self, words: str, *, whole: bool) -> None:
        super().said(words, whole=whole)
        if self._pending:
            request, (option, sure) = self._pending
            self._pressed.add(_identity(request, option))
            self._at = self._requests.index(request)
            if not sure:
                doubt = f'The caller pressed {option.key}, "{option.label}", without being sure.'
                now = self._line.clock.now()
                self._line.log.add(Note(t=now, kind="unsure_if_failed", text=doubt))

    async def _yes_or_no(self, line: CallerLine, menu: Menu, yes: Option) -> Utterance:
        """The inner policy weighs what was read back, as if it had been asked aloud."""
        answer = await super().reply(line, f"{menu.before} Shall I go ahead?")
        others = [option for option in menu.options if option != yes]
        no = await line.think(lambda: of_kind(local_reader(), "no", others))
        if answer.act == "yes" and not answer.also:
            return _keyed(yes.key, "yes", answer.request)
        return _keyed(no[0].key, "no", answer.request) if no else answer

    async def _navigate(self, line: CallerLine, menu: Menu, yes: list[Option]) -> Utterance | None:
        """A menu that comes round again after an answer has served the request that it was for."""
        in_hand = self._requests.index(self.request) if self.request else 0
        answered = await line.think(lambda: _answers(menu.before))
        for request in self._requests[max(in_hand, self._at) :]:
            choice = await self._choose(line, menu, request, yes)
            if choice is None:
                return None
            again = _identity(request, choice.option) in self._pressed
            agrees = choice.option in yes
            if not (again and answered) or agrees:
                self._pending = request, choice
                act: Act = "yes" if agrees else "request"
                return _keyed(choice.option.key, act, request.id, *["repeat"] * again)
        return Utterance("Goodbye.", "goodbye")

    async def _choose(
        self, line: CallerLine, menu: Menu, request: Request, yes: list[Option]
    ) -> Choice | None:
        """None where the caller had better speak."""
        choice = await line.think(lambda: _by_reader(menu, request, yes))
        if choice and choice.sure:
            return choice
        if line.agent_started_at is not None:  # the right option may be still to come
            return None
        turn = read(menu.after)
        if len(menu.options) < 2 or turn.last("invitation"):
            return None
        return await self._by_llm(line, request, menu.options) or choice

    async def _by_llm(
        self, line: CallerLine, request: Request, options: Sequence[Option]
    ) -> Choice | None:
        if not (chat := self._chat):
            return None
        listed = "\n".join(f"{option.key}: {option.label}" for option in options)
        question = _QUESTION.format(wanted=" ".join([request.goal, *request.say]), options=listed)
        messages: list[Message] = [{"role": "user", "content": question}]
        began, reply = line.clock.now(), await line.think(lambda: chat.complete(messages, []))
        line.log.add(
            ModelCall(
                t=began,
                end=line.clock.now(),
                owner="caller",
                stage="menu",
                model=chat.name,
                request=messages,
                reply=reply.as_message(),
                usage=reply.usage,
                cost_usd=cost(self._price, reply.usage),
            )
        )
        keys = set(re.findall(r"\d|(?<!\*)\*(?!\*)|#", reply.text.rpartition("</think>")[2]))
        return next((Choice(each, sure=True) for each in options if {each.key} == keys), None)


def _by_reader(menu: Menu, request: Request, yes: list[Option]) -> Choice | None:
    reader, options = local_reader(), menu.options
    for name in request.menu:
        for option in options:
            if find_phrases([name], words_of(option.label)):
                return Choice(option, sure=True)
    if english := of_kind(reader, "english", options):
        return Choice(english[0], sure=True)
    lines = tuple(SLOT.sub("", line) for line in request.say)
    wanted = Meaning(request.id, request.goal or lines[0], examples=lines)
    navigation = of_kind(reader, "navigation", options)
    topics = [option for option in options if option not in navigation]
    best = best_for(reader, wanted, topics)
    if best and best.sure:
        return best
    if yes and len(topics) <= 2:
        no = of_kind(reader, "no", [option for option in options if option not in yes])
        if no or len(topics) == 1:
            sure = not no or request.agree is not None or (best is not None and best.option in yes)
            return Choice(no[0] if no and request.agree is False else yes[0], sure)
    return best


def _identity(request: Request, option: Option) -> object:
    """The same each time that the menu plays, though STT may vary its small words."""
    return request.id, option.key, stems(option.label)


def _answers(words: str) -> bool:
    """Whether the words before a menu tell the caller something, and do not turn its key down."""
    turn = read(words)
    return turn.informs and not (turn.asks_repeat or _is_invalid(words))


def _is_invalid(words: str) -> bool:
    return bool(of_kind(local_reader(), "invalid", [Option("", words)]))


def _keyed(keys: str, act: Act, request: str | None, *tags: str) -> Utterance:
    return Utterance(f"{KEYPAD} {keys}", act, request, tags=("keypad", *tags), keys=keys)


def _as_entry(answer: Utterance) -> Utterance:
    """For "enter your number, then press pound": the same answer in keys, if it is one number."""
    value = ",".join(answer.facts.values())
    digits, is_a_date = re.sub(r"[ -]", "", value), re.fullmatch(r"\d{4}-\d\d-\d\d", value)
    if is_a_date or not digits.isdigit():
        return answer
    keyed = _keyed(f"{digits}#", answer.act, answer.request, *answer.tags)
    return replace(keyed, facts=answer.facts)
