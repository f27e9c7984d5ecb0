"""Bounds on one call."""

from pydantic import Field, PositiveFloat, PositiveInt

from vamos.spec.base import Spec

USUAL_MAX_TURNS = 40
LONGEST_CALL_S = 7200


class Limits(Spec):
    max_turns: PositiveInt | None = None
    """The most turns for the caller, without backchannels. By default the scenario's, or 40."""
    max_duration_s: float = Field(default=600, gt=0, le=LONGEST_CALL_S)
    max_dead_air_s: PositiveFloat = 20
    """The longest that the agent may be silent, not counting while the caller speaks."""
    max_lateness_ms: PositiveFloat = 100
    """A real-time call is spoiled if 1% of our frames are this late, or one 10 times later."""
    max_stall_s: PositiveFloat = 600
    """Wall time without any new event, after which a call counts as hung."""
