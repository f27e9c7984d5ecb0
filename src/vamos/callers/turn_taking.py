"""When the caller speaks: waiting its turn, cutting in, giving way, checking in, hanging up."""

import asyncio
import math
from dataclasses import replace
from typing import Literal

from vamos.audio.frames import RATE, Samples
from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers.distractions import Distractions, Urge
from vamos.callers.habits import Habits, tagged
from vamos.callers.patience import Patience
from vamos.callers.policy import CallerPolicy
from vamos.callers.reading import read
from vamos.callers.telephony.hold import is_on_hold, without_announcements
from vamos.callers.tts import CallerTts
from vamos.language.agent_turn import AgentTurn
from vamos.language.menus import menu_in
from vamos.record.events import CallerSpeech
from vamos.spoken.pace import speaking_time_s

GREETING_WAIT_S = 5.0
STATEMENT_WAIT_S = 2.5
"""After words that ask nothing, which may be only the first part of a turn."""
UNFINISHED_WAIT_S = 4.0
HOLD_WAIT_S = 15.0
"""After "one moment"."""
OUTCOME_WAIT_S = 12.0
"""After words that leave the caller's yes or question without an outcome."""
LINGER_S = 3.0
_YIELD_AFTER_S, _YIELD_AFTER_CUTTING_IN_S = 1.0, 5.0
_NEARLY_DONE_S = 1.0
_TRAILING_OFF_S, _SILENCE_S = 2.0, 6.0
_EPSILON_S = 1e-4


class TurnTakingCaller:
    """A `Caller`: it keeps the time, and leaves the words to a `CallerPolicy`."""

    def __init__(
        self,
        policy: CallerPolicy,
        tts: CallerTts | None,
        habits: Habits,
        distractions: Distractions,
        patience: Patience,
        wait_s: float,
        check_in_s: float,
    ) -> None:
        self._policy, self._tts, self._habits = policy, tts, habits
        self._distractions, self._patience = distractions, patience
        self._wait_s, self._check_in_s = wait_s, check_in_s
        self._last: Utterance | None = None
        """The caller's last reply."""
        self._replied_at = -math.inf
        """When that began: what the agent started to say before then is dealt with."""
        self._spoke_until = 0.0
        self._agent_has_turn = self._interrupted = False
        self._agreed = False
        """It has said yes, and the agent has not handed the floor back since."""
        self._check_ins = 0
        self._tool_uses = 0
        self._barged_in_for: set[str] = set()

    async def run(self, line: CallerLine) -> Literal["caller_goodbye", "patience", "transfer"]:
        self._line = line
        while True:
            heard = await self._listen()
            if self._is_transferred(heard):
                return "transfer"
            if self._said_goodbye and (menu_in(heard) or not read(heard).needs_answer):
                return "caller_goodbye"
            on_hold, heard = is_on_hold(line, heard), without_announcements(heard)
            if self._last and (on_hold or not heard or self._is_at_work(read(heard))):
                self._patience.ignored()
                if not self._patience.spent:
                    await self._check_in(heard)
                    continue
            if self._patience.spent and not self._said_goodbye:
                await self._interject("This isn't getting anywhere. I give up.", "gives_up")
                return "patience"
            await self._take_turn(heard)
            if self._last and "gives_up" in self._last.tags:
                return "patience"

    @property
    def _said_goodbye(self) -> bool:
        return self._last is not None and self._last.act == "goodbye"

    @property
    def _answered(self) -> bool:
        """Whether the agent has begun a phrase since the caller last fell silent."""
        heard = self._line.heard
        return bool(heard) and heard[-1].t >= self._spoke_until - _EPSILON_S

    def _is_at_work(self, turn: AgentTurn) -> bool:
        return turn.holding or (self._agreed and turn.in_progress)

    def _is_transferred(self, heard: str) -> bool:
        """Where tool calls are seen, the transfer tool ends the call, and words alone do not."""
        return self._line.tools_unseen and self._last is not None and read(heard).transfers

    def _heard(self) -> str:
        return " ".join(each.text for each in self._line.heard if each.t >= self._replied_at)

    async def _listen(self) -> str:
        """Waits until it is the caller's turn, and returns what the agent said meanwhile."""
        line = self._line
        while True:
            now, speaking = line.clock.now(), line.agent_started_at is not None
            if speaking and not self._agent_has_turn:
                self._agent_began(now)
            if line.tools_unseen and self._is_transferred(self._heard()) and line.hears_music:
                return self._heard()
            if await self._barge_in_on_tool():
                continue
            if urge := self._distractions.take(now + _EPSILON_S, agent_speaking=speaking):
                await self._give_in_to(urge)
                continue
            due = math.inf
            if not speaking:
                quiet_since = max(line.agent_stopped_at or 0, self._spoke_until)
                due = quiet_since + self._wait_s
                if now >= due - _EPSILON_S:
                    await line.words()
                    await self._read_in_background()
                    if line.agent_started_at is not None:
                        continue
                    heard = self._heard()
                    due = max(line.agent_stopped_at or 0, quiet_since) + self._pause_s(heard)
                    if line.clock.now() >= due - _EPSILON_S:
                        return heard
            due = min(due, self._distractions.next_at(agent_speaking=speaking))
            await line.wait(None if due == math.inf else due - line.clock.now())

    async def _read_in_background(self) -> None:
        """In real time the reader's model must not hold up the frames, nor count as latency."""
        if self._line.clock.kind != "virtual" and (heard := self._heard()):
            await self._line.think(lambda: (read(heard).told, read(heard).asks_repeat))
            await self._line.think(lambda: without_announcements(heard))

    def _agent_began(self, now: float) -> None:
        self._agent_has_turn = True
        if self._last and not self._check_ins:
            self._patience.waited(now - self._spoke_until)
        if not self._said_goodbye:
            self._distractions.agent_began(now, greeting=self._last is None)

    def _pause_s(self, heard: str) -> float:
        """The silence after `heard` that means that the agent has finished."""
        if self._line.words_in_progress:  # its audio has stalled in mid-phrase
            return HOLD_WAIT_S
        if is_on_hold(self._line, heard) and not self._is_transferred(heard):
            return HOLD_WAIT_S
        if menu_in(heard):  # more options may follow
            return max(STATEMENT_WAIT_S, self._wait_s)
        if not heard:
            if self._said_goodbye:
                return OUTCOME_WAIT_S if self._agreed else LINGER_S
            return self._check_in_s if self._last else GREETING_WAIT_S
        turn = read(heard)
        if self._is_transferred(heard):
            return UNFINISHED_WAIT_S
        if self._is_at_work(turn):
            return HOLD_WAIT_S
        if turn.unfinished or (self._last and not self._answered):
            return max(UNFINISHED_WAIT_S, self._wait_s)
        if turn.question or (turn.farewell and self._said_goodbye):
            return self._wait_s
        if self._last and not (self._said_goodbye or self._has_its_outcome(turn)):
            return max(OUTCOME_WAIT_S, self._check_in_s)
        return max(STATEMENT_WAIT_S, self._wait_s)

    def _has_its_outcome(self, turn: AgentTurn) -> bool:
        """Doubt means waiting: a silence costs the agent nothing, and an early goodbye can."""
        if turn.asks or turn.asks_repeat or turn.farewell or turn.has_outcome:
            return True
        return not self._agreed and turn.answers

    async def _take_turn(self, heard: str) -> None:
        line, silent = self._line, False
        stopped_at = line.agent_stopped_at

        def overtaken() -> bool:
            return line.agent_started_at is not None or line.agent_stopped_at != stopped_at

        if self._last and self._habits.stays_silent():
            with line.composing():  # the agent is not to blame for this silence
                await self._wait_for_agent(_SILENCE_S)
            if overtaken():
                return
            silent = True
        utterance = self._habits.colour(await self._policy.reply(line, heard), heard)
        if silent:
            utterance = tagged(utterance, "silence")
        if overtaken():
            return
        fragment = self._habits.trails_off(utterance)
        clip = await self._clip(utterance)
        fragment_clip = await self._clip(fragment) if fragment else None
        if overtaken():
            return
        self._agreed &= not (read(heard).asks or read(heard).farewell)
        if fragment:
            await self._say(fragment, fragment_clip)
            await self._wait_for_quiet(_TRAILING_OFF_S)
        self._interrupted = False
        await self._reply(utterance, clip, after=fragment.text if fragment else "")

    async def _reply(self, utterance: Utterance, clip: Samples | None, after: str = "") -> None:
        self._agreed = utterance.act == "yes" or (self._agreed and utterance.act == "goodbye")
        self._last, self._replied_at, self._check_ins = utterance, self._line.clock.now(), 0
        if {"repeat", "correction"} & set(
            utterance.tags
        ) and "change_of_mind" not in utterance.tags:
            self._patience.repeated()
        before = self._policy.request
        whole = await self._say(utterance, clip)
        played = self._line.log.last(CallerSpeech)
        words = utterance.keys or (played.text if played else "")
        self._policy.said(f"{after} {words}".strip(), whole=whole)
        request = self._policy.request
        if request is not before and request and request.barge_in:
            self._tool_uses = self._line.agent_tool_uses(request.barge_in.tool)

    async def _check_in(self, heard: str) -> None:
        """Asks whether anyone is there; the next time, says again what may have been lost."""
        assert self._last
        self._check_ins += 1
        if heard or self._check_ins % 2 or self._last.keys:
            await self._interject("Hello? Are you still there?", "check_in")
        else:
            again = replace(self._last, text=f"Hello? {self._last.text}", tags=())
            again = tagged(again, "check_in", "repeat")
            if await self._say_unless_overtaken(again):
                self._policy.interjected(again)

    async def _barge_in_on_tool(self) -> bool:
        request = self._policy.request
        if not request or not request.barge_in or request.id in self._barged_in_for:
            return False
        if self._line.agent_tool_uses(request.barge_in.tool) <= self._tool_uses:
            return False
        self._barged_in_for.add(request.id)
        await self._line.clock.sleep(request.barge_in.after_s)
        await self._interject(request.barge_in.say, "barge_in")
        return True

    async def _give_in_to(self, urge: Urge) -> None:
        line = self._line
        if line.hears_music or is_on_hold(line, f"{self._heard()} {line.words_in_progress}"):
            return
        if urge in ("backchannel", "cough", "aside"):
            sound = self._distractions.sound(urge)
            clip = await self._clip(sound)
            if urge != "backchannel" or line.agent_started_at is not None:
                await line.say(sound, clip)
            return
        if self._interrupted:  # twice running, and the agent could never finish
            return
        heard = f"{self._heard()} {line.words_in_progress}".strip()
        if urge == "talk_over_greeting":
            utterance: Utterance | None = await self._policy.reply(line, heard)
        elif urge == "consider" and line.clock.kind == "realtime":
            return
        else:
            utterance = await self._policy.cut_in(line, heard) if heard else None
        if utterance:
            utterance = tagged(self._habits.colour(utterance, ""), "barge_in")
            clip = await self._clip(utterance)
            if line.agent_started_at is not None:
                self._interrupted = True
                await self._reply(utterance, clip)
        elif urge == "barge_in" and self._policy.interruption and line.agent_started_at is not None:
            self._interrupted = True
            await self._interject(self._policy.interruption, "barge_in")

    async def _interject(self, text: str, tag: str) -> None:
        request = self._last.request if self._last else None
        utterance = Utterance(text, "answer", request, tags=(tag,))
        if tag == "check_in":
            if not await self._say_unless_overtaken(utterance):
                return
        else:
            await self._say(utterance, await self._clip(utterance))
        self._policy.interjected(utterance)

    async def _say_unless_overtaken(self, utterance: Utterance) -> bool:
        clip = await self._clip(utterance)
        if self._line.agent_started_at is not None:
            return False
        await self._say(utterance, clip)
        return True

    async def _clip(self, utterance: Utterance) -> Samples | None:
        return await self._tts.clip(self._line, utterance) if self._tts else None

    async def _say(self, utterance: Utterance, clip: Samples | None) -> bool:
        """Speaks, but gives way to an agent that keeps talking. Returns whether it finished."""
        line = self._line
        length_s = speaking_time_s(utterance.text) if clip is None else len(clip) / RATE
        grace_s = _YIELD_AFTER_CUTTING_IN_S if "barge_in" in utterance.tags else _YIELD_AFTER_S
        too_late = line.clock.now() + length_s - _NEARLY_DONE_S

        async def give_way(speech: asyncio.Timeout) -> None:
            while True:
                await self._wait_for_agent(None)
                await line.clock.sleep(grace_s)
                if line.agent_started_at is not None and line.clock.now() < too_late:
                    return speech.reschedule(0)

        self._distractions.agent_finished()
        try:
            async with asyncio.timeout(None) as speech:
                watcher = asyncio.create_task(give_way(speech))
                try:
                    await line.say(utterance, clip)
                finally:
                    watcher.cancel()
        except TimeoutError:
            return False
        finally:
            self._spoke_until, self._agent_has_turn = line.clock.now(), False
        return True

    async def _wait_for_agent(self, most_s: float | None) -> None:
        line = self._line
        until = math.inf if most_s is None else line.clock.now() + most_s
        while line.agent_started_at is None and (left_s := until - line.clock.now()) > _EPSILON_S:
            await line.wait(None if most_s is None else left_s)

    async def _wait_for_quiet(self, seconds: float) -> None:
        """Lets the agent say whatever it will, until it has been silent for `seconds`."""
        while True:
            await self._wait_for_agent(seconds)
            if self._line.agent_started_at is None:
                return
            await self._line.wait()
