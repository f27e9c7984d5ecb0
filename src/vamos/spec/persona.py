"""A persona: how a caller sounds and behaves, whatever it is calling about."""

from typing import Literal

from pydantic import Field

from vamos.spec.base import FilePath, Probability, Spec
from vamos.spec.models import Voice

Emotion = Literal["calm", "confused", "rushed", "angry"]


class Behaviours(Spec):
    """The chance of each habit, every time that there is an occasion for it."""

    barge_in: Probability = 0
    """Speaks over a long turn of the agent's."""
    talk_over_greeting: Probability = 0
    backchannel: Probability = 0
    """Says "mm-hmm" during a long turn of the agent's."""
    filler: Probability = 0
    restart: Probability = 0
    """Breaks off after a few words and starts the sentence again."""
    pause: Probability = 0
    """Stops for about a second in mid-sentence."""
    trail_off: Probability = 0
    """Leaves a request unfinished, and completes it only after a silence or a prompt."""
    digit_by_digit: Probability = 0
    """Gives a number with a pause after each digit."""
    keypad: Probability = 0
    """Keys a number in. Asked again, the caller says it."""
    change_of_mind: Probability = 0
    """Names another day, time or count first, then corrects it in the same breath."""
    bare_yes: Probability = 0
    silence: Probability = 0
    """Says nothing for several seconds when it is their turn."""
    cough: Probability = 0
    """Coughs during a long turn of the agent's. A channel can add more."""
    aside: Probability = 0
    """Speaks to someone else in the room during a long turn. A channel can add more."""


class Persona(Spec):
    name: str = ""
    """Defaults to the file's name."""
    description: str = ""
    """Who this is, for readers and for the LLM caller."""
    voice: Voice = Voice(name="en_US-kristin-medium")
    digit_recordings: FilePath | None = None
    """A folder of a person saying 0 to 9, played in place of the voice for strings of digits."""
    age: int = Field(default=40, ge=10, le=110)
    """Told to the LLM caller and to a speech endpoint; from 70, callers take longer to answer."""
    competence: Literal["low", "average", "high"] = "average"
    """`low` gives one fact at a time, however many were asked for; `high` answers tersely."""
    emotion: Emotion = "calm"
    """Changes the voice's rate, pitch and loudness, the wording and how soon the caller answers."""
    volunteers: Probability = 0
    """The chance of offering a fact before it is asked for."""
    patience: float = Field(default=8, gt=0)
    """Setbacks borne before hanging up. Having to repeat is one; so is a long silence."""
    behaviours: Behaviours = Behaviours()
