"""A person at a keyboard as the caller."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Literal

from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers.facts import Known
from vamos.callers.tts import CallerTts
from vamos.language import acts
from vamos.models.embeddings import local_reader
from vamos.record.events import Act

_TURN_OVER_S = 2.0
_GREETING_WAIT_S = 5.0
_REPLY_WAIT_S = 15.0


class TypedCaller:
    def __init__(
        self,
        read_line: Callable[[], str],
        known: Sequence[Known],
        today: date,
        tts: CallerTts | None = None,
    ) -> None:
        """`read_line` blocks until the person has typed a line. An empty one hangs up."""
        self._read_line, self._known, self._today, self._tts = read_line, known, today, tts
        self._reader = local_reader()

    async def run(self, line: CallerLine) -> Literal["caller_goodbye"]:
        heard = await self._listen(line, _GREETING_WAIT_S)
        while text := await line.think(self._read_line):
            utterance = self._utterance(text, heard)
            await line.say(utterance, await self._tts.clip(line, utterance) if self._tts else None)
            leaving = utterance.act == "goodbye"
            heard = await self._listen(line, _GREETING_WAIT_S if leaving else _REPLY_WAIT_S)
            if leaving and not heard.endswith("?"):
                break
        return "caller_goodbye"

    async def _listen(self, line: CallerLine, patience_s: float) -> str:
        """What the agent says before it falls silent. "One moment" is not the end of its turn."""
        began = line.clock.now()
        while True:
            await line.words()
            heard = [each for each in line.heard if each.end > began]
            answered = heard and "working" not in acts(self._reader, heard[-1].text)
            quiet_since = max(began, line.agent_stopped_at or 0)
            left_s = quiet_since + (_TURN_OVER_S if answered else patience_s) - line.clock.now()
            if line.agent_started_at is not None:
                await line.wait()
            elif left_s > 1e-3:
                await line.wait(left_s)
            else:
                return " ".join(each.text for each in heard)

    def _utterance(self, text: str, heard: str) -> Utterance:
        found = acts(self._reader, text, heard, "caller")
        ranked: tuple[Act, ...] = ("yes", "goodbye", "no", "request", "answer")
        act = next(each for each in ranked if each in found or each == "answer")
        facts = {
            each.name: each.fact.value
            for each in self._known
            if each.is_in(text, each.fact.value, self._today)
        }
        return Utterance(text, act, facts=facts)
