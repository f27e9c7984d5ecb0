"""How well and how cheaply Whisper hears Piper's voices over the `phone` channel."""

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import yaml

from vamos.audio.frames import FRAME, RATE, Samples
from vamos.audio.uplink import Uplink
from vamos.models.load import load_recognizer, load_synthesizer
from vamos.seeds import Seeds
from vamos.spec.channel import Channel
from vamos.spec.models import SttSettings, TtsSettings, Voice
from vamos.spoken import verbalize

PHONE = Path(__file__).parents[1] / "scenarios" / "channels" / "phone.yaml"
VOICES = [f"en_US-{name}-medium" for name in ("bryce", "john", "kristin", "ljspeech", "norman")]
DIGITS = "zero one two three four five six seven eight nine"
FIRST_NAMES = "Maria David Sarah James Linda Robert Angela Kevin Grace Thomas"
LAST_NAMES = "Lopez Chen Miller Carter Patel Nguyen Brooks Walsh Turner Reed"


def lines(random: Random) -> Iterator[tuple[str, str, str]]:
    """The kind of fact, a line that gives it, and the fact in words."""
    for _ in range(3):
        digits = ", ".join(" ".join(random.choices(DIGITS.split(), k=3)) for _ in range(3))
        yield "account", f"My account number is {digits}.", digits
        amount = verbalize(f"${random.randint(20, 999)}.{random.randint(10, 99)}")
        yield "amount", f"I want to pay {amount}.", amount
        name = f"{random.choice(FIRST_NAMES.split())} {random.choice(LAST_NAMES.split())}"
        yield "name", f"My name is {name}.", name
    for answer in ("Yes.", "No.", "Yes, that's right."):
        yield "answer", answer, answer


def over_the_phone(clip: Samples) -> Samples:
    """With the little silence on each side that a voice detector leaves."""
    line = Uplink(Channel(**yaml.safe_load(PHONE.read_text())), Seeds(0))
    frames = [line.next_frame() for _ in range(12)]
    line.speak(clip)
    return np.concatenate(frames + [line.next_frame() for _ in range(len(clip) // FRAME + 15)])


def words(text: str) -> str:
    found = re.findall(r"\w+", verbalize(text).lower())
    return f" {' '.join(word for word in found if word != 'and')} "


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=VOICES)
    parser.add_argument("--model", default=SttSettings().model)
    arguments = parser.parse_args()
    recognizer = load_recognizer(SttSettings(model=arguments.model, latency_s=None))
    for name in arguments.voices:
        voice = Voice(name=name)
        synthesizer = load_synthesizer(TtsSettings(latency_s=None), voice)
        right: Counter[str] = Counter()
        speech_s = speaking_s = hearing_s = 0.0
        sample = list(lines(Random(0)))
        for kind, line, fact in sample:
            started = time.process_time()
            clip = synthesizer.speak(line, voice)
            speaking_s += time.process_time() - started
            speech_s += len(clip) / RATE
            audio = over_the_phone(clip)
            started = time.process_time()
            heard = recognizer.transcribe(audio)
            hearing_s += time.process_time() - started
            right[kind] += words(fact) in words(heard)
            if words(fact) not in words(heard):
                print(f"  said {line!r}, heard {heard!r}")
        print(
            f"{name}: right of 3: {dict(right)}; {speech_s:.0f} s of speech; "
            f"Piper {speaking_s / speech_s:.2f} CPU-s a second; "
            f"Whisper {hearing_s / len(sample):.2f} CPU-s a line",
            flush=True,
        )


if __name__ == "__main__":
    main()
