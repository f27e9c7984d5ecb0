"""How well and how cheaply we hear.

python benchmarks/hearing.py [VOICE...]           facts in Piper's voices, over `phone`
python benchmarks/hearing.py --window [VOICE...]  Whisper's short window against its full one
python benchmarks/hearing.py --people FOLDER --noise FILE...   recorded digits, in recorded noise
"""

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import figures
import numpy as np
import soundfile
import yaml
from rapidfuzz.distance import Levenshtein

from vamos.audio.frames import FRAME, RATE, Samples
from vamos.audio.uplink import Uplink
from vamos.evidence.speech_segments import voice_stretches
from vamos.models.load import load_recognizer, load_synthesizer
from vamos.models.recorded_digits import RecordedDigits
from vamos.models.whisper.decoder import FULL_WINDOW_S
from vamos.models.whisper.engine import PROMPT, Whisper
from vamos.record.events import AgentSpeech, CallStarted
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.channel import Channel
from vamos.spec.models import SttSettings, TtsSettings, Voice
from vamos.spoken import to_words, verbalize

PHONE = Path(__file__).parents[1] / "scenarios" / "channels" / "phone.yaml"
VOICES = [f"en_US-{name}-medium" for name in ("bryce", "john", "kristin", "ljspeech", "norman")]
LEAD_S = 0.24  # of silence that `over_the_phone` puts first
DIGITS = "zero one two three four five six seven eight nine"
FIRST_NAMES = "Maria David Sarah James Linda Robert Angela Kevin Grace Thomas"
LAST_NAMES = "Lopez Chen Miller Carter Patel Nguyen Brooks Walsh Turner Reed"
SHORT_SENTENCES = [
    "You owe $84.17.",
    "Your fee is $9.",
    "Press one to go on.",
    "Which card is it?",
    "It was sent on May 2.",
    "Sorry, say that again.",
    "No, not yet.",
    "We open at eight.",
    "Is Friday all right?",
    "That leaves $120.",
    "Who am I speaking with?",
    "Yes, it did.",
]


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


def over_the_phone(clip: Samples, **effects: object) -> Samples:
    """With the little silence on each side that a voice detector leaves."""
    line = Uplink(Channel(**yaml.safe_load(PHONE.read_text()) | effects), Seeds(0))
    frames = [line.next_frame() for _ in range(12)]
    line.speak(clip)
    return np.concatenate(frames + [line.next_frame() for _ in range(len(clip) // FRAME + 15)])


def words(text: str) -> str:
    found = re.findall(r"\w+", verbalize(text).lower())
    return f" {' '.join(word for word in found if word != 'and')} "


def window(voices: list[str], model: str) -> None:
    """Every other sentence goes over `phone`. Both windows get the same prompt."""
    whisper, synthesizer = Whisper(model), load_synthesizer(TtsSettings())
    ways = {
        "short": whisper.transcribe,
        "full": lambda a: whisper.load().hear(a, FULL_WINDOW_S, PROMPT, numerals=False).text,
    }
    for name, transcribe in ways.items():
        errors = total = 0
        for voice, (index, line) in product(voices, enumerate(SHORT_SENTENCES)):
            clip = synthesizer.speak(line, Voice(name=voice))
            heard = transcribe(over_the_phone(clip) if index % 2 else clip)
            errors += Levenshtein.distance(words(line).split(), words(heard).split())
            total += len(words(line).split())
        print(f"{name} window: {errors} errors in {total} words", flush=True)


def people(folder: Path, noises: list[Path], each: int) -> None:
    """`folder` has files named DIGIT_SPEAKER_TAKE.wav, as in the Free Spoken Digit Dataset."""
    ears, files = load_recognizer(SttSettings()), list(folder.glob("*_*_*.wav"))
    places = {"quiet": {}} | {
        noise.stem: {"background": {"files": [noise], "snr_db": 10}} for noise in noises
    }
    counts: Counter[tuple[str, str]] = Counter()
    edges_s: dict[str, list[float]] = {place: [] for place in places}
    speakers = sorted({file.stem.split("_")[1] for file in files})
    with TemporaryDirectory() as scratch:
        for speaker in speakers:
            (own := Path(scratch, speaker)).mkdir()
            for file in folder.glob(f"*_{speaker}_*.wav"):
                (own / file.name).symlink_to(file.resolve())
            random = Random(speaker)
            voice = RecordedDigits(own, load_synthesizer(TtsSettings()), random)
            for case in (figures.digits(random) for _ in range(each)):
                clip = voice.speak(to_words("digits", case.right), Voice())
                for place, effects in places.items():
                    audio = over_the_phone(clip, **effects)
                    file, end = Path(scratch, "call.wav"), LEAD_S + len(clip) / RATE
                    soundfile.write(file, np.stack([0 * audio, audio], axis=1), RATE)
                    speech = AgentSpeech(t=LEAD_S, end=end, text=ears.transcribe(audio))
                    log = Log([CallStarted(t=0, hearing="audio", audio=True), speech])
                    found = {
                        "strings": True,
                        "transcribed": figures.verdict(log, "digits", case.right, None).passed,
                        "passed": figures.verdict(log, "digits", case.right, file).passed,
                        "near miss": figures.verdict(log, "digits", case.near_miss, file).passed,
                    }
                    counts.update((row, k) for row in (speaker, place) for k in found if found[k])
                    voiced = voice_stretches(audio, 0 * audio)
                    edges = (voiced[0].t, voiced[-1].end) if voiced else (np.inf, np.inf)
                    edges_s[place] += [abs(edges[0] - LEAD_S), abs(edges[1] - end)]
    for row in (*places, *speakers):
        print(row, {name: counts[row, name] for name in found})
    for place, errors in edges_s.items():
        median, high = np.percentile(errors, [50, 90]) * 1000
        print(f"{place}: start and end of speech off by {median:.0f} ms, p90 {high:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=VOICES)
    parser.add_argument("--model", default=SttSettings().model)
    parser.add_argument("--window", action="store_true")
    parser.add_argument("--people", type=Path)
    parser.add_argument("--noise", type=Path, nargs="*", default=[])
    parser.add_argument("--each", type=int, default=5, help="digit strings for each person")
    arguments = parser.parse_args()
    if arguments.window:
        window(arguments.voices, arguments.model)
    elif arguments.people:
        people(arguments.people, arguments.noise, arguments.each)
    else:
        facts(arguments.voices, arguments.model)


def facts(voices: list[str], model: str) -> None:
    recognizer = load_recognizer(SttSettings(model=model, latency_s=None))
    for name in voices:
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
