"""When a listening caller makes a sound or cuts in, and with what."""

import math
from random import Random
from typing import Literal

from vamos.audio.sounds import TICS
from vamos.call.caller_line import Utterance
from vamos.spec.channel import Channel
from vamos.spec.persona import Behaviours

Urge = Literal["backchannel", "cough", "aside", "barge_in", "talk_over_greeting", "consider"]

_CONSIDER_EVERY_S = 2.0
_BACKCHANNELS = ("Mm-hmm.", "Uh-huh.", "Okay.", "Right.")
_ASIDES = (
    "Not now, I'm on the phone.",
    "Can somebody get the door?",
    "It's on the kitchen table.",
    "Turn that down a bit, would you?",
    "I'll be there in a minute.",
)


class Distractions:
    """A timetable of urges: the persona's come in the agent's turns, the channel's at any time."""

    def __init__(self, habits: Behaviours, channel: Channel, rng: Random, considers: bool) -> None:
        self._habits, self._audio, self._rng = habits, channel.audio, rng
        self._considers = considers
        self._per_minute: dict[Urge, float] = {
            "cough": channel.coughs_per_minute,
            "aside": channel.asides_per_minute,
        }
        self._any_time = {urge: self._gap_s(urge) for urge in self._per_minute}
        self._in_turn: dict[Urge, float] = {}

    def agent_began(self, now: float, *, greeting: bool) -> None:
        habits, rng = self._habits, self._rng
        chances: dict[Urge, tuple[float, float, float]] = {
            "talk_over_greeting": (habits.talk_over_greeting * greeting, 0.6, 1.4),
            "barge_in": (habits.barge_in * (not greeting), 3.0, 6.0),
            "backchannel": (habits.backchannel * (self._audio and not greeting), 2.0, 4.0),
            "cough": (habits.cough * self._audio, 1.0, 4.0),
            "aside": (habits.aside * self._audio, 1.0, 4.0),
        }
        self._in_turn = {
            urge: now + rng.uniform(earliest_s, latest_s)
            for urge, (chance, earliest_s, latest_s) in chances.items()
            if chance and rng.random() < chance
        }
        if self._considers and not greeting:
            self._in_turn["consider"] = now + _CONSIDER_EVERY_S

    def agent_finished(self) -> None:
        self._in_turn = {}

    def next_at(self, *, agent_speaking: bool) -> float:
        return min([*self._any_time.values(), *(self._in_turn.values() if agent_speaking else ())])

    def take(self, now: float, *, agent_speaking: bool) -> Urge | None:
        """An urge that is due, which is then spent."""
        for urge, moment in self._in_turn.items():
            if agent_speaking and moment <= now:
                del self._in_turn[urge]
                if urge == "consider":
                    self._in_turn[urge] = now + _CONSIDER_EVERY_S
                return urge
        for urge, moment in self._any_time.items():
            if moment <= now:
                self._any_time[urge] = now + self._gap_s(urge)
                return urge
        return None

    def sound(self, urge: Urge) -> Utterance:
        if urge == "cough":
            return Utterance("", "cough", tags=(self._rng.choice(["cough", *TICS]),))
        if urge == "aside":
            return Utterance(self._rng.choice(_ASIDES), "aside")
        return Utterance(self._rng.choice(_BACKCHANNELS), "backchannel")

    def _gap_s(self, urge: Urge) -> float:
        per_minute = self._per_minute[urge]
        return self._rng.expovariate(per_minute / 60) if per_minute else math.inf
