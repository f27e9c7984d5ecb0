"""A channel: what the caller's surroundings and the line do to a call."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from vamos.spec.base import FilePath, Probability, Spec, SwitchOrRate, listed

BackgroundSound = Literal["murmur", "traffic", "engine", "pink", "white"]
BurstSound = Literal["horn", "siren", "door", "dishes", "bark", "ring"]
Codec = Literal["mulaw", "alaw"]

Files = Annotated[list[FilePath], BeforeValidator(listed)]
Decibels = Annotated[float, Field(ge=-30, le=80)]
PerMinute = Annotated[float, Field(ge=0, le=60)]


class Background(Spec):
    """Noise that lasts the whole call."""

    sound: BackgroundSound | None = None
    files: Files = []
    """Recordings, or folders of them, in place of `sound`. Each call loops one."""
    snr_db: Decibels = 15
    """How far below the caller's speech it is."""
    drift_db: Annotated[float, Field(ge=0, le=10)] = 0
    """The most that its level wanders either way."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if bool(self.sound) == bool(self.files):
            raise ValueError("give either 'sound' or 'files'")
        return self


class Bursts(Spec):
    """Sudden sounds at random moments."""

    sounds: Annotated[list[BurstSound], BeforeValidator(listed)] = []
    files: Files = []
    per_minute: PerMinute = 1
    min_snr_db: Decibels = -5
    max_snr_db: Decibels = 10

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if not (self.sounds or self.files):
            raise ValueError("give 'sounds' or 'files'")
        if self.min_snr_db > self.max_snr_db:
            raise ValueError(
                f"min_snr_db ({self.min_snr_db:g}) is above max_snr_db ({self.max_snr_db:g})"
            )
        return self


class CompetingSpeech(Spec):
    """Someone else talking near the caller."""

    snr_db: Decibels = 10
    pause_s: Annotated[float, Field(ge=0, le=600)] = 0.5
    """The mean pause between their sentences."""
    files: Files = []
    """Recordings in place of synthesised television talk."""


class Muffling(Spec):
    """The caller turns away or covers the microphone for part of an utterance."""

    probability: Probability = 0.2
    """The share of utterances."""
    duration_s: Annotated[float, Field(ge=0.05, le=5)] = 0.5
    cutoff_hz: Annotated[float, Field(ge=200, le=7000)] = 1500


class Echo(Spec):
    """The room's reflections of the caller's voice."""

    decay_s: Annotated[float, Field(ge=0.05, le=2)] = 0.4
    """The time that reflections take to fall by 60 dB (RT60)."""
    direct_db: Decibels = 6
    """How far the direct voice is above its reflections."""


class AgentEcho(Spec):
    """The agent's own voice, which the caller's microphone picks up from the loudspeaker."""

    loss_db: Annotated[float, Field(ge=0, le=80)] = 15
    """How far below what the agent played it returns (echo return loss)."""
    delay_s: Annotated[float, Field(ge=0.04, le=2)] = 0.2
    """The round trip."""


class Band(Spec):
    """The frequencies that the line passes."""

    low_hz: Annotated[float, Field(ge=0, le=8000)] = 300
    high_hz: Annotated[float, Field(ge=500, le=8000)] = 3400

    @model_validator(mode="after")
    def _open(self) -> Self:
        if self.low_hz >= min(self.high_hz, 3400):
            raise ValueError(f"low_hz ({self.low_hz:g}) must be below high_hz and below 3400")
        return self


class PacketLoss(Spec):
    """Runs of 20 ms packets that never arrive."""

    rate: Annotated[float, Field(ge=0, le=0.5)] = 0.02
    burst_s: Annotated[float, Field(ge=0.02, le=5)] = 0.1
    """The mean length of a run."""


class Jitter(Spec):
    """Late packets: the sound stalls, runs late, then skips to catch up."""

    per_minute: PerMinute = 6
    max_s: Annotated[float, Field(ge=0.02, le=1)] = 0.06
    """The longest stall."""


class Channel(Spec):
    """Effects are in the order that sound meets them; one that is left out is off."""

    name: str = ""
    description: str = ""
    audio: bool = True
    """False exchanges text, with no sound at all."""
    inject_asr_errors: SwitchOrRate = False
    """Corrupts the words that the agent receives: true, or a rate."""

    coughs_per_minute: PerMinute = 0
    """Coughs, sneezes and sniffles out of turn."""
    asides_per_minute: PerMinute = 0
    """Muffled remarks to someone else."""
    cough_in_speech: Probability = 0
    """The share of utterances with a cough inside."""

    muffling: Muffling | None = None
    echo: Echo | None = None
    background: Background | None = None
    bursts: Bursts | None = None
    competing_speech: CompetingSpeech | None = None
    agent_echo: AgentEcho | None = None
    band: Band | None = None
    codec: Codec | None = None
    """Passes the sound through G.711 at 8 kHz."""
    delay_s: Annotated[float, Field(ge=0, le=5)] = 0
    """From the caller's mouth to the agent."""
    jitter: Jitter | None = None
    packet_loss: PacketLoss | None = None

    @property
    def needs_chatter(self) -> bool:
        """Whether its competing speech has to be synthesised."""
        return self.competing_speech is not None and not self.competing_speech.files

    @model_validator(mode="after")
    def _effects_need_audio(self) -> Self:
        if not self.audio:
            for key, value in self:
                if value and key not in ("name", "description", "inject_asr_errors"):
                    raise ValueError(f"'{key}' has no effect with 'audio: false'")
        return self
