"""Turn detection and barge-in: when the caller's turn ends, and which sounds stop the agent."""

from collections.abc import Awaitable, Callable

from vamos.agents.cascade.backchannel import is_backchannel, is_wordless
from vamos.agents.cascade.changes import Changes
from vamos.agents.cascade.stt import Heard, SttProcessor
from vamos.agents.cascade.tts import Sentence, TtsProcessor
from vamos.spec.cascade import SpeechSettings

_ROUNDING_S = 0.1


class TurnTaking:
    def __init__(
        self,
        settings: SpeechSettings,
        stt: SttProcessor,
        tts: TtsProcessor,
        changes: Changes,
        should_yield: Callable[[str], Awaitable[bool | None]] | None = None,
    ) -> None:
        """`should_yield` judges words said over the agent. If it returns None, rules decide."""
        self._settings, self._changes, self._should_yield = settings, changes, should_yield
        self._stt, self._tts = stt, tts
        self._unanswered: list[str] = []
        self._thinking = False
        self._holding: Sentence | None = None
        self._shut_out_since: float | None = None
        """When the caller started speaking, if the agent has not finished a sentence since."""
        self._overdue = False
        self._insisting = True
        """The agent ignores barge-ins.

        This applies to an overdue answer, and to the greeting, since the caller's voice cannot be
        told from a television's until it has been heard.
        """

    @property
    def awaiting_caller(self) -> bool:
        return not self._thinking and not self._tts.busy

    @property
    def interrupted(self) -> bool:
        """Whether the caller has said something that supersedes the current reply."""
        return bool(self._unanswered) and not self._insisting

    def may_speak(self) -> bool:
        """Whether the TTS may break a silence."""
        stale = self.interrupted and self._yields and self._tts.current is not self._holding
        return self._insisting or not (self._stt.busy or stale)

    def hold(self, text: str) -> None:
        """Fills a long wait, even one in which the caller has spoken."""
        self._holding = self._tts.say(text)

    def caller_keeps_talking(self) -> None:
        if self._yields:
            self._tts.pause()

    async def weigh(self, heard: Heard) -> None:
        """Treats speech as the caller's turn, unless it is only a backchannel."""
        if is_wordless(heard.text):
            return
        takes_floor = not self._is_backchannel(heard)
        if self._should_yield and self._yields and self._tts.busy:
            judged = await self._should_yield(heard.text)
            takes_floor = takes_floor if judged is None else judged
        if takes_floor:
            self.caller_said(heard)

    def caller_said(self, heard: Heard) -> None:
        tts = self._tts
        self._unanswered.append(heard.text)
        if self._shut_out_since is None or tts.finished_at > self._shut_out_since:
            self._shut_out_since = max(heard.start, tts.finished_at)
        held_s = heard.end - self._shut_out_since
        self._overdue = held_s > self._settings.endpointing.max_turn_s - _ROUNDING_S
        if self._yields:
            tts.stop()
        self._changes.notify()

    async def next_turn(self) -> str:
        """Waits until the caller has finished, across any pauses, and returns what they said."""
        self._thinking = False
        if not self._yields:
            await self._changes.until(lambda: not self._tts.busy)
        self._insisting = False
        await self._changes.until(
            lambda: self._unanswered and (self._overdue or not self._stt.busy)
        )
        self._tts.stop()
        self._thinking, self._insisting = True, self._overdue and self._stt.busy
        words, self._unanswered = self._unanswered, []
        return " ".join(words)

    async def keeps_floor(self) -> bool:
        """Waits for any sound from the caller to end. Returns whether the reply still stands."""
        await self._changes.until(lambda: self._insisting or self.interrupted or not self._stt.busy)
        return not self.interrupted

    def _is_backchannel(self, heard: Heard) -> bool:
        tts = self._tts
        if self.awaiting_caller and tts.finished_at <= (heard.start + heard.end) / 2:
            return False
        sentence = tts.current or tts.last
        asked = sentence is not None and sentence.text.endswith("?")
        return is_backchannel(heard.text, brief=heard.brief, over_question=asked)

    @property
    def _yields(self) -> bool:
        return self._settings.barge_in.enabled and not self._insisting
