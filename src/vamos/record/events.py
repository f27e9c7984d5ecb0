"""The typed, timed events of a call. Verdicts and metrics come from these alone.

Times are seconds since the call began. An event is logged once it is complete, so the log is in
order of completion, while `t` is when the event began.
"""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

Time = Annotated[float, AfterValidator(lambda seconds: round(seconds, 3))]
Row = dict[str, Any]

ClockKind = Literal["virtual", "realtime", "paced"]
Hearing = Literal["text", "audio"]
"""Where the agent's words come from: its own text, cut to what was played, or STT."""

Act = Literal["request", "answer", "yes", "no", "backchannel", "aside", "cough", "goodbye"]
OUT_OF_TURN: frozenset[Act] = frozenset({"backchannel", "aside", "cough"})
"""Sounds that ask nothing of the agent, and do not count as turns."""

Ending = Literal[
    "caller_goodbye",
    "agent_goodbye",
    "transfer",
    "dropped",
    "agent_error",
    "patience",
    "dead_air",
    "max_turns",
    "max_duration",
    "harness_fault",
]
CLEAN_ENDINGS: frozenset[Ending] = frozenset({"caller_goodbye", "agent_goodbye", "transfer"})
AGENT_BUSY = "lower the agent's `concurrency`"
"""Ends the detail of a `harness_fault` in which the agent had no room for another call."""


class Timed(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    t: Time


class Span(Timed):
    end: Time


class CallStarted(Timed):
    type: Literal["call_started"] = "call_started"
    clock: ClockKind = "virtual"
    hearing: Hearing = "text"
    audio: bool = False
    today: date | None = None
    policy: str = ""
    tools: list[str] = []
    writes: list[str] = []
    """The tools that can change the world."""
    timestamps: bool = False
    """For an imported transcript: its times are seconds, not the numbers of its messages."""
    words_only: bool = False
    """For an imported transcript: its format leaves tool calls out."""


class Move(BaseModel):
    """One thing that a caller's line does, and the request that it is about."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    act: Act
    request: str | None = None


class CallerSpeech(Span):
    type: Literal["caller_speech"] = "caller_speech"
    text: str
    """What was played."""
    meant: str
    act: Act
    request: str | None = None
    also: list[Move] = []
    """What else the line does. "Yes, and what is my balance?" is a yes that is also a request."""
    facts: dict[str, str] = {}
    tags: list[str] = []
    """Behaviours on show: `barge_in`, `keypad`, `repeat`, `check_in`, ..."""
    composing_s: Time = 0
    """The time that the harness took to compose this line, which metrics must leave out."""

    @property
    def moves(self) -> list[Move]:
        """The line's dialogue acts: a yes or no to any pending question, then requests in order."""
        return [Move(act=self.act, request=self.request), *self.also]

    @property
    def requests(self) -> list[str]:
        """Every request that the line is about. The agent's next turn may serve any of them."""
        named = (self.request, *(move.request for move in self.also))
        return list(dict.fromkeys(filter(None, named)))

    def does(self, act: Act) -> bool:
        return act == self.act or any(move.act == act for move in self.also)


class AgentSpeech(Span):
    type: Literal["agent_speech"] = "agent_speech"
    text: str
    """What was played, which alone counts as said."""
    meant: str | None = None
    """The whole text that the agent meant to say, if it gave its text and was cut off."""


class AgentVoice(Span):
    """A stretch of audible agent speech, from its first sample to its last."""

    type: Literal["agent_voice"] = "agent_voice"
    level_db: float | None = None
    pitch_hz: list[int] = []


class AgentHeard(Timed):
    """The agent's STT transcript of the caller, if it reveals that."""

    type: Literal["agent_heard"] = "agent_heard"
    text: str
    injected: list[tuple[str, str]] = []
    """ASR errors that were injected on purpose, as (original, replacement)."""


class ToolCall(Span):
    type: Literal["tool_call"] = "tool_call"
    name: str
    arguments: dict[str, Any]
    result: Any
    error: bool = False
    unconfirmed: bool = False
    """Its result shows neither success nor failure, so it backs no claim."""
    by: Literal["agent", "caller"] = "agent"
    reported: bool = False
    """Told to us by an agent that ran the tool itself."""


class RowChange(Timed):
    """One row inserted (no `before`), deleted (no `after`) or updated; timestamps left out."""

    type: Literal["row_change"] = "row_change"
    table: str
    key: str
    before: Row | None
    after: Row | None


class LineEvent(Span):
    """An event on the audio line: a burst of noise, lost packets, a key press or a flush."""

    type: Literal["line"] = "line"
    kind: str
    detail: str = ""


class TransportDelay(Timed):
    """The delay of a transport's own buffers from now on, which latencies must leave out."""

    type: Literal["transport_delay"] = "transport_delay"
    direction: Literal["to_agent", "from_agent"]
    delay_s: Time


class ModelCall(Span):
    type: Literal["model_call"] = "model_call"
    owner: Literal["agent", "caller", "verifier"]
    stage: str
    """`stt`, `llm`, `tts`, `speech_to_speech`, ..."""
    model: str
    request: Any = None
    """For a chat, only the messages that are new since this stage's last request."""
    reply: Any = None
    usage: dict[str, float] = {}
    """Tokens by kind, `audio_s` and `characters`."""
    cost_usd: float | None = None
    """None where the price is unknown."""


NO_YIELDING = "yielding_unseen"
"""The kind of note which says that the transport cannot show when the agent stops for a sound."""


class Note(Timed):
    """Something that a reader of the call should know, such as a question not understood."""

    type: Literal["note"] = "note"
    kind: str
    text: str


class CallEnded(Timed):
    type: Literal["call_ended"] = "call_ended"
    by: Ending
    detail: str = ""
    lateness_ms: dict[str, float] = {}
    """How late the harness sent its frames (`p50`, `p99`, `max`); empty on the virtual clock."""
    late_frames: int = 0
    """How many of them went a whole tick late or more."""
    answered_at: Time | None = None
    """When the call's clock started, in Unix time. Only the realtime clock gives it."""


class SecondHearing(Span):
    """A second transcript of some agent speech, from a stronger STT model."""

    type: Literal["second_hearing"] = "second_hearing"
    text: str
    model: str


class AudioCheck(Span):
    """Whether one phrase of the agent's audio holds words that a condition looks for."""

    type: Literal["audio_check"] = "audio_check"
    expected: str
    """The figure or phrase, as it is typed."""
    transcribed: str
    """What the transcript has in its place."""
    answer: Literal["yes", "no"]
    unsure: bool = False
    rival: str
    """The other words that fit the audio best."""
    margin: float
    """How much better the expected words fit than the rival; negative if worse."""
    model: str


AudioFaultKind = Literal[
    "silent", "noise", "other_words", "cut_off", "wrong_speed", "choppy", "clipped"
]


class AudioFault(Span):
    """A way in which the agent's audio does not match the text that it gave."""

    type: Literal["audio_fault"] = "audio_fault"
    kind: AudioFaultKind
    detail: str


class Judgement(Timed):
    """A verdict that code cannot compute from the log: a verifier's, or a world's own check."""

    type: Literal["judgement"] = "judgement"
    condition: str
    source: Literal["verifier", "shadow", "review", "world"]
    requirement: str = ""
    """What the verifier was asked, so that a later grading can detect a stale judgement."""
    passed: bool | None
    """None where the check could not be made."""
    reason: str
    quotes: list[str] = []


Found = tuple[int, int, int, Literal["states", "denies", "raises"], str, bool]
"""A passage's index, the start and end of the words, their stance, an option, and any doubt."""


class Reading(Timed):
    """A reader's answers to questions about what was said, by a hash of each question."""

    type: Literal["reading"] = "reading"
    reader: str
    """`local` or `verifier`."""
    answers: dict[str, list[Found]]
    maybe: dict[str, list[Found]] = {}
    """What the reader came close to finding."""


Event = Annotated[
    CallStarted
    | CallerSpeech
    | AgentSpeech
    | AgentVoice
    | AgentHeard
    | ToolCall
    | RowChange
    | LineEvent
    | TransportDelay
    | ModelCall
    | Note
    | CallEnded
    | SecondHearing
    | AudioCheck
    | AudioFault
    | Judgement
    | Reading,
    Field(discriminator="type"),
]
