"""Measures each built-in channel with real synthesised speech: its levels, losses and cost."""

import time

import numpy as np

from vamos.audio.chatter import LINES
from vamos.audio.frames import Samples
from vamos.audio.levels import active_level_db, rms_db
from vamos.audio.uplink import Uplink
from vamos.models.load import load_synthesizer
from vamos.seeds import Seeds
from vamos.spec.catalog import CHANNELS, find_channel
from vamos.spec.channel import Channel
from vamos.spec.models import TtsSettings, Voice

MINUTES = 10
TICKS = MINUTES * 3000
TICKS_PER_UTTERANCE = 500


def hear(channel: Channel, speech: list[Samples], chatter: list[Samples]) -> Samples:
    uplink, frames = Uplink(channel, Seeds(0), chatter), []
    for tick in range(TICKS):
        if speech and tick % TICKS_PER_UTTERANCE == 0:
            uplink.speak(speech[tick // TICKS_PER_UTTERANCE % len(speech)])
        frames.append(uplink.next_frame())
    return np.concatenate(frames)


def cost_s(channel: Channel, speech: list[Samples], chatter: list[Samples]) -> float:
    start = time.thread_time()
    uplink = Uplink(channel, Seeds(0), chatter)
    for tick in range(TICKS):
        if tick % TICKS_PER_UTTERANCE == 0:
            uplink.speak(speech[tick // TICKS_PER_UTTERANCE % len(speech)])
        uplink.next_frame()
    return (time.thread_time() - start) / MINUTES


def only(channel: Channel, *effects: str) -> Channel:
    return Channel(**{key: getattr(channel, key) for key in ("band", "codec", *effects)})


def main() -> None:
    synthesizer = load_synthesizer(TtsSettings())
    speech = [synthesizer.speak(line, Voice()) for line in LINES[:4]]
    chatter = [synthesizer.speak(line, Voice(name="en_US-bryce-medium")) for line in LINES[4:8]]
    print("| channel | background SNR | competing speech SNR | packets lost | CPU-s a minute |")
    print("| --- | --- | --- | --- | --- |")
    for path in sorted(CHANNELS.glob("*.yaml")):
        channel = find_channel(path.stem, CHANNELS)
        if not channel.audio:
            continue
        speech_db = active_level_db(hear(only(channel, "echo"), speech, []))
        background = competing = lost = ""
        if channel.background:
            noise = hear(only(channel, "background"), [], [])
            background = f"{speech_db - rms_db(noise):.1f} dB"
        if channel.competing_speech:
            talk = hear(only(channel, "competing_speech"), [], chatter)
            competing = f"{speech_db - active_level_db(talk):.1f} dB"
        if channel.packet_loss:
            frames = hear(only(channel, "background", "packet_loss"), [], []).reshape(TICKS, -1)
            lost = f"{1 - frames.any(axis=1).mean():.2%}"
        cost = min(cost_s(channel, speech, chatter) for _ in range(3))
        print(f"| `{channel.name}` | {background} | {competing} | {lost} | {cost:.3f} |")


if __name__ == "__main__":
    main()
