"""The full-duplex loop: it carries frames both ways and enforces the limits."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from datetime import date

from vamos.audio.files import Recorder
from vamos.audio.frames import TICK_S
from vamos.audio.uplink import Uplink
from vamos.call import endings
from vamos.call.agent_line import AgentLine, Audio
from vamos.call.agent_transcriber import AgentTranscriber
from vamos.call.caller_line import CallerLine
from vamos.call.clock import Clock
from vamos.call.endings import Reason
from vamos.call.hold_music import MusicDetector
from vamos.call.playout import Playout
from vamos.call.protocols import Agent, Caller
from vamos.call.timing import Signal
from vamos.call.toolbox import Toolbox
from vamos.errors import AgentFault, CannotRun
from vamos.models.protocols import Recognizer
from vamos.record.events import (
    CallEnded,
    CallStarted,
    Judgement,
    LineEvent,
)
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.ending_tools import EndingTools
from vamos.spec.limits import USUAL_MAX_TURNS, Limits
from vamos.spec.tool_faults import ToolFault
from vamos.user_code import describe
from vamos.world.protocol import World

_ANSWER_WITHIN_S = 180
_ROW_POLL_S = 0.1
_LAST_WORD_QUIET_S, _LAST_WORD_LONGEST_S = 4, 30


@dataclass(frozen=True)
class Parts:
    """All that one call is made of. Without an `uplink` the line carries text."""

    agent: Agent
    caller: Caller
    world: World
    clock: Clock
    seeds: Seeds
    limits: Limits
    today: date | None = None
    uplink: Uplink | None = None
    recorder: Recorder | None = None
    recognizer: Recognizer | None = None
    """Finds the agent's words in its audio; without one, its own text is taken."""
    music: MusicDetector | None = None
    """Keeps hold music from the recognizer."""
    tool_faults: Sequence[ToolFault] = ()
    asr_error_rate: float = 0
    ending_tools: EndingTools | None = None
    tools_unseen: bool = False
    """The agent's tool calls may not reach us, so an announced transfer ends the call."""


def run_call(parts: Parts, log: Log) -> None:
    """Holds one call into `log`. Raises only what should stop the whole run."""

    async def hold() -> None:
        await _Call(parts, log).hold()

    parts.clock.run(hold())


class _Call:
    def __init__(self, parts: Parts, log: Log) -> None:
        self.parts, self.log, self.clock, self.limits = parts, log, parts.clock, parts.limits
        self.changed = Signal(self.clock)
        self.transcriber = AgentTranscriber(
            self.clock, log, self.changed, parts.recognizer, parts.music
        )
        self.playout = Playout(self.clock, self.changed, self.transcriber.played)
        self.toolbox = Toolbox(
            parts.world, parts.tool_faults, self.clock, log, self.changed, parts.ending_tools
        )
        self.agent = AgentLine(
            self.clock,
            log,
            self.playout,
            self.toolbox,
            parts.seeds,
            audio=parts.uplink is not None,
            today=parts.today,
            asr_error_rate=parts.asr_error_rate,
        )
        self.caller = CallerLine(
            self.clock,
            log,
            self.changed,
            parts.uplink,
            self.agent.deliver,
            self.playout,
            self.transcriber,
            self.toolbox,
            self.limits.max_turns or USUAL_MAX_TURNS,
            parts.tools_unseen,
        )
        self.late_s: list[float] = []
        self.answered_at: float | None = None

    async def hold(self) -> None:
        self._log_start()
        agent = self._spawn(self._run_agent())
        transcriber = self._spawn(self.transcriber.transcribe())
        tasks = [agent, transcriber]
        try:
            if await self._answered(agent):
                self.clock.start()
                self.answered_at = time.time() if self.clock.kind == "realtime" else None
                uplink = self.parts.uplink
                line = self._carry(uplink) if uplink else self.playout.play_text()
                self._caller_task = self._spawn(self._run_caller())
                tasks += [self._spawn(line), self._spawn(self._watch()), self._caller_task]
                if self.parts.world.environment:
                    tasks.append(self._spawn(self._follow_rows()))
                reason = await _first(tasks)
            else:
                reason = agent.result() if agent.done() else ("agent_error", "never answered")
            ended_at = self.clock.now()
        finally:
            for task in tasks:
                if task is not transcriber:
                    task.cancel()
            self.playout.clear()
            await asyncio.wait([task for task in tasks if task is not transcriber], timeout=30)
        self.transcriber.flush()
        while not self.transcriber.has_all_words and not transcriber.done():
            await self.changed.wait(1)
        self._log_end(transcriber.result() if transcriber.done() else reason, ended_at)

    async def _answered(self, agent: "asyncio.Task[Reason]") -> bool:
        """Off the virtual clock, an agent's time to connect or load is no part of the call."""
        if self.clock.kind == "virtual":
            return True
        answered = asyncio.ensure_future(self.agent.answered.wait())
        await asyncio.wait(
            [agent, answered], timeout=_ANSWER_WITHIN_S, return_when="FIRST_COMPLETED"
        )
        answered.cancel()
        return self.agent.answered.is_set()

    async def _run_agent(self) -> Reason:
        task, exits = asyncio.current_task(), list[BaseException]()

        def on_exit(error: BaseException) -> None:
            """Only an agent's code exits, and in production that would end its process."""
            assert task
            exits.append(error)
            task.cancel()

        self.clock.on_exit = on_exit
        try:
            await self.parts.agent.run(self.agent)
        finally:
            if exits:
                raise AgentFault(describe(exits[0]))
        return endings.DROPPED

    async def _run_caller(self) -> Reason:
        ending = await self.parts.caller.run(self.caller)
        if ending == "transfer":
            return endings.ANNOUNCED_TRANSFER
        return ending, "the caller ran out of patience" if ending == "patience" else ""

    async def _carry(self, uplink: Uplink) -> None:
        """Each tick: hand the agent the frame that has just ended, then play the next both ways."""
        recorder, heard = self.parts.recorder, None
        for tick in itertools.count():
            now = tick * TICK_S
            await self.clock.sleep_until(now)
            if heard is not None:
                self.agent.deliver(Audio(heard))
                await asyncio.sleep(0)  # so that an instant reply plays in this very tick
            if self.clock.kind != "virtual":  # by now an adapter has sent the frame
                self.late_s.append(self.clock.now() - now)
            heard, played = uplink.next_frame(), self.playout.next_frame(now)
            self.caller.next_frame_at = now + TICK_S
            self.transcriber.hear(played, now)
            uplink.agent_played(played)
            if recorder:
                try:
                    recorder.add(heard, played)
                except OSError as error:
                    raise CannotRun(f"cannot write the recording: {error}") from error

    async def _follow_rows(self) -> None:
        """An agent with the database's address writes behind our back, and order is graded."""
        while True:
            await self.clock.sleep(_ROW_POLL_S)
            self.toolbox.log_changes()

    async def _watch(self) -> Reason:
        """Ends the call at a limit, or after a transfer or hang-up and the agent's last word."""
        longest_s, dead_air_s = self.limits.max_duration_s, self.limits.max_dead_air_s
        quiet_since = 0.0  # on a clock that stops while the caller speaks or composes
        last_voice_end = None
        while (ended_at := self.toolbox.ended_at) is None:
            now = self.clock.now()
            if (
                self.caller.agent_started_at is not None
                or self.transcriber.voice_end != last_voice_end
            ):
                quiet_since, last_voice_end = now - self.caller.busy_s, self.transcriber.voice_end
            time_left_s = longest_s - (now - self.caller.composing_s)
            quiet_left_s = dead_air_s - (now - self.caller.busy_s - quiet_since)
            if time_left_s < 1e-6:
                return "max_duration", f"the call ran past its limit of {longest_s:g} s"
            if quiet_left_s < 1e-6:
                return "dead_air", f"the agent left the caller in silence for {dead_air_s:g} s"
            await self.changed.wait(max(TICK_S, min(time_left_s, quiet_left_s)))
        self._caller_task.cancel()
        while (now := self.clock.now()) < ended_at + _LAST_WORD_LONGEST_S:
            quiet_s = now - max(ended_at, self.transcriber.voice_end or 0)
            if quiet_s >= _LAST_WORD_QUIET_S and self.caller.agent_started_at is None:
                break
            await self.changed.wait(0.5)
        return endings.DROPPED if self.toolbox.transferred_at is None else ("transfer", "")

    def _spawn(self, part: Awaitable[Reason | None]) -> "asyncio.Task[Reason]":
        """A task that turns the part's return, or its fault, into the call's ending."""

        async def guarded() -> Reason:
            try:
                return await part or ("harness_fault", "a part of the line stopped")
            except Exception as error:
                return endings.of_error(error)

        return asyncio.create_task(guarded())

    def _log_start(self) -> None:
        tools = self.parts.world.tools
        self.log.add(
            CallStarted(
                t=0,
                clock=self.clock.kind,
                hearing="audio" if self.parts.recognizer else "text",
                audio=self.agent.audio,
                today=self.parts.today,
                policy=self.agent.policy,
                tools=[tool.name for tool in tools if tool.side == "agent"],
                writes=[tool.name for tool in tools if tool.writes],
            )
        )

    def _log_end(self, reason: Reason, now: float) -> None:
        if reason == endings.DROPPED:
            transferred = self.toolbox.transferred_at is not None
            by_words = endings.of_hang_up(self.log, tools_unseen=self.parts.tools_unseen)
            reason = ("transfer", "") if transferred else by_words
        lateness = endings.lateness_ms(self.late_s)
        by, detail = endings.if_fair(reason, lateness, self.limits.max_lateness_ms)
        self.toolbox.log_changes()
        for effect in self.parts.uplink.effects() if self.parts.uplink else ():
            self.log.add(
                LineEvent(
                    t=effect.start_s, end=effect.end_s, kind=effect.kind, detail=effect.detail
                )
            )
        late = sum(late_s >= TICK_S for late_s in self.late_s)
        self.log.add(
            CallEnded(
                t=now,
                by=by,
                detail=detail,
                lateness_ms=lateness,
                late_frames=late,
                answered_at=self.answered_at,
            )
        )
        for check in self.parts.world.checks(self.log):
            self.log.add(
                Judgement(
                    t=now,
                    condition=check.id,
                    source="world",
                    passed=check.passed,
                    reason=check.reason,
                )
            )


async def _first(tasks: Sequence["asyncio.Task[Reason]"]) -> Reason:
    """The first reason that any task gives; a cancelled task gives none."""
    while True:
        for task in tasks:
            if task.done() and not task.cancelled():
                return task.result()
        await asyncio.wait([t for t in tasks if not t.done()], return_when="FIRST_COMPLETED")
