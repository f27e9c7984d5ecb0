"""The caller's end of the line: what it has heard of the agent, and how it speaks."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from vamos.audio.frames import RATE, TICK_S, Samples
from vamos.audio.uplink import Uplink
from vamos.call.agent_line import Incoming, Key, Text
from vamos.call.agent_transcriber import AgentTranscriber
from vamos.call.clock import Clock
from vamos.call.playout import Playout
from vamos.call.timing import Signal, Stopwatch
from vamos.call.toolbox import Toolbox
from vamos.record.events import OUT_OF_TURN, Act, AgentSpeech, CallerSpeech, Move
from vamos.record.log import Log
from vamos.spoken.pace import speaking_time_s, words_within

T = TypeVar("T")


@dataclass(frozen=True)
class Utterance:
    text: str
    act: Act
    request: str | None = None
    facts: dict[str, str] = field(default_factory=dict)
    tags: tuple[str, ...] = ()
    keys: str = ""
    """Keypad digits, pressed evenly over the utterance."""
    also: tuple[Move, ...] = ()
    """What else it does, after `act`."""

    @property
    def moves(self) -> tuple[Move, ...]:
        return Move(act=self.act, request=self.request), *self.also


class OutOfTurns(Exception):
    """The caller needed one more turn than the call allows."""


class CallerLine:
    def __init__(
        self,
        clock: Clock,
        log: Log,
        changed: Signal,
        uplink: Uplink | None,
        deliver: Callable[[Incoming], None],
        playout: Playout,
        transcriber: AgentTranscriber,
        toolbox: Toolbox,
        max_turns: int,
        tools_unseen: bool = False,
    ) -> None:
        self.clock, self.log = clock, log
        self.by_ear = transcriber.from_audio
        """The agent's words come from recognition."""
        self.tools_unseen = tools_unseen
        """The agent's tool calls may not reach us, so only its words can show a transfer."""
        self.audio = uplink is not None
        self.tools = toolbox.declarations("caller")
        self.speaking = False
        self.next_frame_at = 0.0
        """Kept by the loop: when a sound begun now would reach the line."""
        self._changed, self._uplink, self._deliver = changed, uplink, deliver
        self._playout, self._transcriber, self._toolbox = playout, transcriber, toolbox
        self._turns, self._max_turns = 0, max_turns
        self._composing = Stopwatch(clock)
        self._composing_logged_s = 0.0
        self._busy = Stopwatch(clock)

    @property
    def agent_started_at(self) -> float | None:
        """When the agent's present stretch of speech began; None while it is quiet."""
        if self._transcriber.voice_start is not None or self._transcriber.from_audio:
            return self._transcriber.voice_start
        playback = self._playout.current
        return playback.started_at if playback and not (self.audio and playback.starved) else None

    @property
    def agent_stopped_at(self) -> float | None:
        """When the agent was last audible; None if it never was."""
        return self._transcriber.voice_end

    @property
    def heard(self) -> list[AgentSpeech]:
        """All the agent's finished phrases. `await words()` first, to be sure of the last."""
        return self._transcriber.heard

    @property
    def words_in_progress(self) -> str:
        """The played part of the agent's unfinished phrase, where its own text is the source."""
        self._playout.catch_up()
        playback = self._playout.current
        return playback.played_text if playback and not self._transcriber.from_audio else ""

    @property
    def hears_music(self) -> bool:
        """Whether the agent is playing sound without words, such as hold music."""
        if self._transcriber.from_audio:
            return self._transcriber.hears_music
        playback = self._playout.current
        return bool(playback and playback.closed and not playback.text)

    @property
    def heard_music_last(self) -> bool:
        """Whether music has played, and neither party has spoken since."""
        said = self.log.last(CallerSpeech)
        return self._transcriber.music_last and (not said or said.t < (self.agent_stopped_at or 0))

    def agent_tool_uses(self, name: str) -> int:
        """Only for timing a scripted barge-in: a caller knows nothing of the agent's tools."""
        return self._toolbox.used[name]

    async def wait(self, timeout_s: float | None = None) -> None:
        """Returns when the agent starts, stops or uses a tool, when words arrive, or on time."""
        await self._changed.wait(timeout_s)

    async def words(self) -> None:
        """Waits until all that the agent played is in `heard`, or until it speaks again."""
        with self.composing():
            while not self._transcriber.has_all_words and self.agent_started_at is None:
                await self.wait()

    async def think(self, work: Callable[[], T]) -> T:
        """Runs the caller's blocking `work`, in time that is never charged to the agent."""
        with self.composing():
            return await self.clock.think(work)

    async def use_tool(self, name: str, arguments: str | dict[str, Any]) -> Any:
        return await self._toolbox.call(name, arguments, by="caller")

    async def say(self, utterance: Utterance, clip: Samples | None = None) -> None:
        """Speaks to the end; cancel it to stop short. `clip` is needed on a line with audio."""
        if utterance.act not in OUT_OF_TURN:
            if self._turns == self._max_turns:
                raise OutOfTurns(f"the call needed more than {self._max_turns} turns")
            self._turns += 1
        if self._uplink and clip is not None:
            start, length_s = self.next_frame_at, max(len(clip) / RATE, TICK_S)
            self._uplink.speak(clip)
        else:
            start, length_s = self.clock.now(), speaking_time_s(utterance.text)
        end = start + length_s
        self.speaking = True
        try:
            with self._busy.running():
                for position, digit in enumerate(utterance.keys if self.audio else ""):
                    await self.clock.sleep_until(start + length_s * position / len(utterance.keys))
                    self._deliver(Key(digit))
                await self.clock.sleep_until(end)
        except BaseException:
            end = min(end, self.next_frame_at if self._uplink else self.clock.now())
            if self._uplink:
                self._uplink.stop()
            raise
        finally:
            self.speaking = False
            self._spoke(utterance, start, end, (end - start) / length_s + 1e-9)

    @contextmanager
    def composing(self) -> Iterator[None]:
        with self._composing.running(), self._busy.running():
            yield

    @property
    def composing_s(self) -> float:
        return self._composing.total_s

    @property
    def busy_s(self) -> float:
        """Time spent speaking or composing, in which the agent owes nothing."""
        return self._busy.total_s

    def _spoke(self, utterance: Utterance, start: float, end: float, fraction: float) -> None:
        text = words_within(utterance.text, fraction)
        self.log.add(
            CallerSpeech(
                t=start,
                end=end,
                text=text,
                meant=utterance.text,
                act=utterance.act,
                request=utterance.request,
                also=list(utterance.also),
                facts=utterance.facts,
                tags=list(utterance.tags),
                composing_s=self.composing_s - self._composing_logged_s,
            )
        )
        self._composing_logged_s = self.composing_s
        if text and not self.audio:
            self._deliver(Text(text))
        self._changed.notify()
