"""A pharmacy's IVR, with two levels of menu and a hold. It takes keys and no speech."""

from functools import cache

import numpy as np

import vamos

RATE = 16000
MENUS = {
    "": "For prescriptions, press one. For our opening hours, press two.",
    "1": "Press 1 to order a refill, or 2 to check whether an order is ready.",
}
ANSWERS = {
    "11": "Your refill has been ordered.",
    "12": "Your order is ready for pickup.",
    "2": "We are open until 7:30 pm today.",
}


class Ivr:
    async def run(self, line):
        await say(line, f"Welcome to Maple Pharmacy. {MENUS['']}")
        path = ""
        async for key in keys(line):
            line.clear()
            path += key
            if path == "12":
                await say(line, "Please hold.")
                line.play(music(20), RATE)
                await say(line, "Your call is important to us.")
                line.play(music(10), RATE)
            if path not in MENUS:
                await say(line, ANSWERS.get(path, "That is not a valid option."))
                path = ""
            await say(line, MENUS[path])


async def keys(line):
    async for item in line.listen():
        if isinstance(item, vamos.Key):
            yield item.digit
        elif isinstance(item, vamos.Text) and item.text.startswith("[keypad]"):
            yield item.text.split()[1]


async def say(line, text):
    if line.audio:
        line.say(text, *await line.clock.compute(lambda: speech(text), 0.1))
    else:
        line.say(text)


def speech(text):
    chunks = list(voice().synthesize(text))
    return np.concatenate([each.audio_float_array for each in chunks]) / 2, chunks[0].sample_rate


@cache
def voice():
    from piper import PiperVoice

    from vamos.models.piper import voice_file
    from vamos.spec.models import Voice

    return PiperVoice.load(voice_file(Voice()))


def music(seconds):
    """Arpeggios, at four notes a second."""
    t = np.arange(RATE // 4) / RATE
    chords = ((262, 330, 392, 523), (220, 262, 330, 440), (175, 220, 262, 349))
    notes = [np.sin(2 * np.pi * hz * t) * np.exp(-4 * t) for chord in chords for hz in chord]
    return np.resize(0.15 * np.concatenate(notes), seconds * RATE).astype("float32")
