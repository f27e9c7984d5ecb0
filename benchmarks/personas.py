"""How intelligible each persona is: its word error rate under Whisper, on the `clean` channel."""

import argparse
from random import Random

import numpy as np
from rapidfuzz.distance import Levenshtein

from vamos.audio.frames import FRAME, Samples
from vamos.audio.uplink import Uplink
from vamos.call.caller_line import Utterance
from vamos.callers.tts import CallerTts
from vamos.models.load import load_recognizer
from vamos.seeds import Seeds
from vamos.spec import catalog
from vamos.spec.channel import Channel
from vamos.spec.models import SttSettings, TtsSettings
from vamos.spec.persona import Persona
from vamos.spec.reader import load
from vamos.spoken import normalize

LINES = (
    "I'd like to pay my bill with the card ending in 6054.",
    "My name is Maria Lopez, and my account number is 4821-39070.",
    "Can you move the due date back by ten days?",
    "Why is my latest bill higher than the one before it?",
    "No, that's not right. The amount is $214.07.",
    "I want to book a table for four people on March 13th.",
    "I lost my card yesterday, and I need a new one.",
    "Yes, please go ahead. That's all, thank you.",
)


def on_clean_line(clip: Samples) -> Samples:
    """With the little silence on each side that a voice detector leaves."""
    line = Uplink(load(catalog.CHANNELS / "clean.yaml", Channel), Seeds(0))
    frames = [line.next_frame() for _ in range(12)]
    line.speak(clip)
    return np.concatenate(frames + [line.next_frame() for _ in range(len(clip) // FRAME + 15)])


def main() -> None:
    files = catalog.files_in(catalog.PERSONAS)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("personas", nargs="*", default=sorted(files))
    recognizer = load_recognizer(SttSettings())
    for name in parser.parse_args().personas:
        mouth = CallerTts(TtsSettings(), load(files[name], Persona), Random(0))
        errors = words = 0
        for line in LINES:
            heard = recognizer.transcribe(on_clean_line(mouth.render(Utterance(line, "answer"))))
            if wrong := Levenshtein.distance(normalize(line), normalize(heard)):
                print(f"  said {line!r}, heard {heard!r}")
            errors, words = errors + wrong, words + len(normalize(line))
        print(f"{name}: {errors / words:.1%} ({errors} errors in {words} words)", flush=True)


if __name__ == "__main__":
    main()
