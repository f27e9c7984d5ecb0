"""What a channel did to a call, for the event log."""

from dataclasses import dataclass
from typing import Literal

EffectKind = Literal["burst", "competing_speech", "muffle", "loss", "jitter", "echo"]


@dataclass(frozen=True)
class Effect:
    """Times are from the start of the call, as the agent hears it."""

    kind: EffectKind
    start_s: float
    end_s: float
    detail: str = ""
