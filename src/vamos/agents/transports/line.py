"""The call as a transport sees it: where it puts all that comes from the agent."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal

from vamos.agents.transports.protocol import Format
from vamos.errors import AgentFault, HarnessFault
from vamos.record.events import Note, TransportDelay

if TYPE_CHECKING:
    from vamos.agents.transports.gateway_adapter import GatewayAdapter
    from vamos.audio.frames import Samples
    from vamos.call.agent_line import AgentLine
    from vamos.call.playback import Playback

_MOST_MARKS, _LONGEST_MARK = 20_000, 1000
_LONGEST_LAST_WORD_S = 30
_QUIET = 0.003
_MOST_QUEUED_S = 0.04
"""Of live audio: enough to ride out jitter."""
_DELAY_STEP_S, _DELAY_EVERY_S = 0.01, 0.25
"""A delay is logged if it has changed by that much: that often, and when the agent starts."""
_LONGEST_SENDING_S = 1


def is_quiet(samples: "Samples") -> bool:
    return not len(samples) or bool(abs(samples).max() < _QUIET)


class TransportLine:
    def __init__(self, line: "AgentLine", tools: "GatewayAdapter") -> None:
        self._line, self._tools = line, tools
        self._open: Playback | None = None
        self._last: Playback | None = None
        self._pending_marks = 0
        self._delays: dict[str, TransportDelay] = {}
        self._was_quiet = True

    def now(self) -> float:
        """Seconds since the call began."""
        return self._line.clock.now()

    async def play(self, data: bytes, audio: Format) -> None:
        """Queues the agent's audio. Pieces of any size are played as one stream."""
        line = self._line
        if len(data) % audio.sample_bytes:
            raise AgentFault(
                f"sent a frame of {len(data)} bytes, an odd length that cannot be 16-bit samples"
            )
        step = audio.rate // 5 * audio.sample_bytes
        for at in range(0, len(data), step):
            if at:
                await asyncio.sleep(0)  # resampling a whole utterance at once would delay frames
            self._open = self._last = self._open or line.stream()
            line.extend(self._open, audio.decode(data[at : at + step]), audio.rate)

    def play_live(self, samples: "Samples", rate: int, held_s: float) -> None:
        """Plays the next piece of a stream that comes in real time, silence included, as RTP does.

        `held_s` is how long the transport's buffers have held it. That, and its wait for play-out,
        are kept out of the agent's latency.
        """
        from vamos.audio.frames import TICK_S

        self._open = self._last = self._open or self._line.stream()
        now, queued_s = self.now(), self._open.left_s
        starts, self._was_quiet = self._was_quiet, is_quiet(samples)
        if not self._was_quiet:
            wait_s = queued_s + -now % TICK_S
            self._log_delay("from_agent", held_s + wait_s, now + wait_s, at_once=starts)
        elif queued_s > _MOST_QUEUED_S:
            return  # A burst leaves audio queued for good, unless a pause is shortened.
        self._line.extend(self._open, samples, rate)

    def sending_takes(self, delay_s: float) -> None:
        """Says how long the transport's buffers now hold the caller's audio."""
        if delay_s > _LONGEST_SENDING_S:
            cause = f"the harness fell {delay_s:.1f} s behind in sending audio"
            raise HarnessFault(f"{cause}; use fewer --workers")
        self._log_delay("to_agent", delay_s, self.now())

    def clear(self) -> None:
        """Drops the queued audio, as an agent asks when it is interrupted."""
        if self._last and not self._last.starved:
            self._line.clear()
            self._open = None

    def mark(self, name: str, on_played: Callable[[str], None]) -> None:
        """Calls `on_played(name)` once the audio so far has played or been cleared."""
        self._pending_marks += 1
        if self._pending_marks > _MOST_MARKS or len(name) > _LONGEST_MARK:
            raise AgentFault("flooded the line with marks")

        def played(_: object = None) -> None:
            self._pending_marks -= 1
            with suppress(AgentFault):  # sending the next frame raises it again
                on_played(name)

        if playback := self._end_of_queue():
            playback.done.add_done_callback(played)
        else:
            played()

    async def drain(self) -> None:
        """Waits, for 30 s at most, until the audio so far has played."""
        if playback := self._end_of_queue():
            await asyncio.wait([playback.done], timeout=_LONGEST_LAST_WORD_S)

    def dtmf(self, digit: str) -> None:
        """Logs a key that the agent pressed."""
        self.note("agent_dtmf", digit)

    def heard(self, text: str) -> None:
        """Logs the agent's transcript of the caller."""
        self._tools.hearing_reported(text)

    def said(self, text: str) -> None:
        """Logs the agent's text of its own speech. Its audio is graded, and checked against it."""
        self._tools.speech_reported(text)

    async def call_tool(self, name: str, arguments: str | dict[str, Any]) -> Any:
        """Runs one of the world's tools for the agent."""
        return await self._tools.call_tool(name, arguments)

    def tool_called(self, name: str, arguments: dict[str, Any], result: Any) -> None:
        """Logs a tool that the agent ran itself."""
        self._tools.tool_reported(name, arguments, result)

    def transfer(self, target: str) -> None:
        """Logs a transfer by signalling, as a use of the world's transfer tool if it has one."""
        self.note("transfer", target)
        toolbox = self._line.toolbox
        if toolbox.transferred_at is not None:
            return
        if tool := next((tool for tool in toolbox.world.tools if tool.transfers), None):
            toolbox.report(tool.name, {}, {"target": target})
        else:
            toolbox.transferred_at = self.now()

    def note(self, kind: str, text: str) -> None:
        self._line.log.add(Note(t=self.now(), kind=kind, text=text))

    def _log_delay(
        self,
        direction: Literal["to_agent", "from_agent"],
        delay_s: float,
        since: float,
        *,
        at_once: bool = False,
    ) -> None:
        last = self._delays.get(direction)
        if not last or (
            abs(delay_s - last.delay_s) >= _DELAY_STEP_S
            and (at_once or since - last.t >= _DELAY_EVERY_S)
        ):
            self._delays[direction] = TransportDelay(t=since, direction=direction, delay_s=delay_s)
            self._line.log.add(self._delays[direction])

    def _end_of_queue(self) -> "Playback | None":
        """What is done once all audio so far has played; None if there has been none."""
        if self._open:
            self._open.close()
            self._open = None
        return self._last
