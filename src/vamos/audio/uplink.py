"""The path from the caller's mouth to the agent's ear."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vamos.audio.agent_echo import EchoPath
from vamos.audio.effect import Effect
from vamos.audio.frames import FRAME, RATE, TICK_S, Samples
from vamos.audio.handset import MARGIN, PIECE, Handset
from vamos.audio.network import JitteryLink, LossyLink
from vamos.audio.speaker import Speaker
from vamos.audio.surroundings import Surroundings
from vamos.seeds import Seeds
from vamos.spec.channel import Channel

__all__ = ["Effect", "Uplink"]

BLOCK_TICKS = 4 * PIECE // FRAME
"""Rendered at once, which is many times cheaper than tick by tick."""


class Uplink:
    """Speaker and surroundings, through the handset, over the network.

    `chatter` is other people's speech, for a channel that `needs_chatter`.
    """

    def __init__(self, channel: Channel, seeds: Seeds, chatter: Sequence[Samples] = ()) -> None:
        self._handset = Handset(channel.band, channel.codec)
        self._speaker = Speaker(channel, seeds, self._handset)
        self._surroundings = Surroundings(channel, seeds, self._handset, chatter)
        self._echo = channel.agent_echo and EchoPath(channel.agent_echo, channel.band)
        self._links: list[JitteryLink | LossyLink] = []
        if channel.jitter and channel.jitter.per_minute:
            self._links.append(JitteryLink(channel.jitter, seeds.random("jitter")))
        if channel.packet_loss and channel.packet_loss.rate:
            self._links.append(LossyLink(channel.packet_loss, seeds.random("loss")))
        self._delay = round(channel.delay_s * RATE)
        self._tick = 0
        self._ahead: list[Samples] = []  # the rest of this block, next frame last

    def speak(self, clip: Samples) -> None:
        """Starts with the next frame, in place of anything still playing."""
        self.stop()
        self._speaker.speak(clip, self._tick * FRAME + self._delay)
        self._ahead.clear()

    def stop(self) -> None:
        """Falls silent from the next frame. What is already on its way still arrives."""
        if self._speaker.stop(self._tick * FRAME + self._delay):
            self._ahead.clear()

    def next_frame(self) -> Samples:
        """What the agent hears in this tick. It is read-only."""
        if not self._ahead:
            self._render()
        frame = self._ahead.pop()
        if self._echo:
            frame = self._echo.add_to(frame)
        for link in self._links:
            frame = link.carry(frame, self._tick)
        self._tick += 1
        return frame

    def agent_played(self, frame: Samples) -> None:
        """Takes the agent's audio of the tick that `next_frame` last gave, for its echo."""
        if self._echo:
            self._echo.play(frame, self._tick - 1)

    def effects(self) -> list[Effect]:
        """What has been played so far, in order; an effect still under way ends now."""
        now_s = round(self._tick * TICK_S, 3)
        played = [
            replace(effect, start_s=start_s, end_s=min(round(effect.end_s, 3), now_s))
            for part in (self._speaker, self._surroundings, self._echo, *self._links)
            if part
            for effect in part.effects
            if (start_s := round(effect.start_s, 3)) < now_s
        ]
        return sorted(played, key=lambda effect: effect.start_s)

    def _render(self) -> None:
        # Blocks keep to one grid, so that not even rounding depends on when the caller spoke.
        played = self._tick % BLOCK_TICKS
        start = (self._tick - played) * FRAME - MARGIN
        block = np.zeros(BLOCK_TICKS * FRAME + 2 * MARGIN, np.float32)
        self._speaker.add_to(block, start)
        self._surroundings.add_to(block, start)
        heard = self._handset.transmit(block)
        heard.flags.writeable = False
        self._ahead = list(heard.reshape(-1, FRAME)[played:][::-1])
