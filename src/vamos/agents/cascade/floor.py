"""Decides who has the floor: which of the caller's sounds stop the agent, and when a turn ends."""

from vamos.agents.cascade.backchannel import is_backchannel, is_wordless
from vamos.agents.cascade.changes import Changes
from vamos.agents.cascade.listener import Heard, Listener
from vamos.agents.cascade.speaker import Sentence, Speaker
from vamos.spec.cascade import BargeIn


class TurnTaking:
    def __init__(
        self, settings: BargeIn, listener: Listener, speaker: Speaker, changes: Changes
    ) -> None:
        self._settings, self._changes = settings, changes
        self._listener, self._speaker = listener, speaker
        self._unanswered: list[str] = []
        self._thinking = False
        self._greeting = True
        self._holding: Sentence | None = None

    @property
    def awaiting_caller(self) -> bool:
        return not self._thinking and not self._speaker.busy

    @property
    def interrupted(self) -> bool:
        """Whether the caller has said something that the reply in hand knows nothing of."""
        return bool(self._unanswered)

    def may_speak(self) -> bool:
        """Whether the speaker may break a silence."""
        if self._greeting:
            return True
        sentence = self._speaker.current
        stale = self.interrupted and self._yields and sentence is not self._holding
        return not self._listener.busy and not stale

    def hold(self, text: str) -> None:
        """Fills a long wait, even one in which the caller has spoken."""
        self._holding = self._speaker.say(text)

    def caller_keeps_talking(self) -> None:
        if self._yields:
            self._speaker.pause()

    def caller_said(self, heard: Heard) -> None:
        speaker = self._speaker
        if is_wordless(heard.text):
            return
        if not self.awaiting_caller or speaker.finished_at > (heard.start + heard.end) / 2:
            sentence = speaker.current or speaker.last
            asked = sentence is not None and sentence.text.endswith("?")
            if is_backchannel(heard.text, brief=heard.brief, over_question=asked):
                return
        self._unanswered.append(heard.text)
        if self._yields:
            speaker.stop()
        self._changes.notify()

    async def next_turn(self) -> str:
        """Waits until the caller has finished, pauses and all, and returns what they said."""
        self._thinking = False
        await self._changes.until(
            lambda: (
                self.interrupted
                and not self._listener.busy
                and (self._yields or not self._speaker.busy)
            )
        )
        self._speaker.stop()
        self._thinking, self._greeting = True, False
        words, self._unanswered = self._unanswered, []
        return " ".join(words)

    async def keeps_floor(self) -> bool:
        """Waits out any sound from the caller, and says whether the reply in hand still stands."""
        await self._changes.until(lambda: self.interrupted or not self._listener.busy)
        return not self.interrupted

    @property
    def _yields(self) -> bool:
        # Until the caller has been heard, their voice cannot be told from a television's.
        return self._settings.enabled and not self._greeting
