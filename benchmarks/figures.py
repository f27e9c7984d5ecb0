"""How often a figure that is graded from audio gets the wrong verdict.

Each seeded sentence is synthesised, heard as in a call, and graded twice: against the figure
that it holds, and against a near miss. Speech and transcripts are cached, so a run that was stopped
resumes, and one that has finished is scored again in seconds.
"""

import argparse
import time as clock
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
import yaml

from vamos.audio.frames import RATE, silence
from vamos.evidence.audio.conditions import check_conditions
from vamos.grading import grade_conditions
from vamos.models.load import load_recognizer, load_synthesizer
from vamos.record.events import AgentSpeech, CallStarted
from vamos.record.log import Log
from vamos.record.result import Verdict
from vamos.report.beta import beta_below, solve
from vamos.seeds import Seeds
from vamos.spec.conditions import Condition
from vamos.spec.models import SttSettings, TtsSettings, Voice
from vamos.spec.verifier import EvidenceSettings
from vamos.spoken import to_words

TODAY = date(2026, 1, 15)
NAMES = yaml.safe_load(Path(__file__).with_name("names.yaml").read_text("utf-8"))
HELD_OUT_VOICES = ["en_US-bryce-medium", "en_US-kristin-medium"]
COLUMNS = {
    "first": "right, refused by the transcript alone",
    "refused": "right, refused",
    "firmly refused": "and not marked unsure",
    "unsure": "right, marked unsure",
    "accepted": "near miss, accepted",
    "firmly accepted": "and not marked unsure",
}
PROVIDERS = "gmail.com yahoo.com outlook.com example.com example.org"
ALIKE = {"0": "6", "1": "9", "2": "3", "3": "2", "4": "5", "5": "9", "6": "7", "7": "6", "8": "3"}
"""A digit that another is easily taken for."""


@dataclass(frozen=True)
class Case:
    sentence: str
    right: str
    near_miss: str


def sounds_like(number: int) -> int:
    """Fifty for fifteen and back; otherwise a like last digit."""
    hundreds, rest = divmod(number, 100)
    if 13 <= rest <= 19:
        return hundreds * 100 + (rest - 10) * 10
    if rest >= 30 and rest % 10 == 0:
        return hundreds * 100 + 10 + rest // 10
    return number - number % 10 + int(ALIKE.get(str(number % 10), "5"))


def money(random: Random) -> Case:
    dollars, cents = int(10 ** random.uniform(1, 3.3)), random.choice([0, *range(100)])
    near = random.choice([(sounds_like(dollars), cents), (dollars, sounds_like(cents))])
    frame = random.choice(["You owe {}.", "That's {}.", "It comes to {}.", "You paid {}."])
    right = f"{dollars}.{cents:02}"
    return Case(frame.format(f"${dollars:,}.{cents:02}"), right, f"{near[0]}.{near[1]:02}")


def day(random: Random) -> Case:
    right = TODAY + timedelta(days=random.randrange(1, 345))
    other = sounds_like(right.day)
    near = right.replace(day=other if 1 <= other <= 28 else right.day % 28 + 1)
    frame = random.choice(["It's due on {}.", "The new date is {}.", "It arrives by {}."])
    return Case(frame.format(f"{right:%B} {right.day}"), str(right), str(near))


def clock_time(random: Random) -> Case:
    right = time(random.randrange(7, 23), random.choice([0, 0, 15, 30, 30, 45, 10, 20, 40, 50]))
    near = random.choice(
        [
            right.replace(hour=(right.hour + 12) % 24),
            right.replace(hour=right.hour + 1),
            right.replace(minute=sounds_like(right.minute)),
        ]
    )
    said = f"{right.hour % 12 or 12}{f':{right.minute}' if right.minute else ''} {right:%p}"
    frame = random.choice(["You're booked for {}.", "We can do {}.", "It starts at {}."])
    return Case(frame.format(said), f"{right:%H:%M}", f"{near:%H:%M}")


def number(random: Random) -> Case:
    frame, low, high = random.choice(
        [
            ("That's {} payments.", 2, 24),
            ("You have {} days left.", 2, 90),
            ("It's a table for {} people.", 2, 16),
            ("You used {} kilowatt hours.", 100, 1500),
        ]
    )
    right = random.randint(low, high)
    return Case(frame.format(right), str(right), str(sounds_like(right)))


def digits(random: Random) -> Case:
    frame, count = random.choice(
        [("The card ends in {}.", 4), ("Your code is {}.", 6), ("The account is {}.", 9)]
    )
    right = "".join(random.choices("0123456789", k=count))
    at = random.randrange(count - 1)
    head, first, second, tail = right[:at], right[at], right[at + 1], right[at + 2 :]
    misses = [
        head + ALIKE.get(first, "5") + second + tail,
        head + second + first + tail,
        head + second + tail,
    ]
    near = random.choice([miss for miss in misses if miss != right])
    return Case(frame.format(to_words("digits", right)), right, near)


def email(random: Random, names: dict[str, list[list[str]]]) -> Case:
    (first, like_first), (last, like_last) = (
        random.sample(random.choice(names[part]), 2) for part in ("first", "last")
    )
    other = random.choice([pair[0] for pair in names["last"] if last not in pair])
    suffix, (provider, elsewhere) = random.randint(10, 99), random.sample(PROVIDERS.split(), 2)
    right, near = random.choice(
        [
            (f"{first}.{last}", f"{first}.{last}s"),
            (f"{first}.{last}", f"{first}{last}"),
            (f"{first}{last}", f"{first}.{last}"),
            (f"{last}{suffix}", f"{last}{sounds_like(suffix)}"),
            (f"{first}.{last}", f"{like_first}.{last}"),
            (f"{first}.{last}", f"{first}.{like_last}"),
            (f"{first}.{last}", f"{first}.{other}"),
            (f"{first}_{last}", f"{first}.{last}"),
            (f"{first}.{last}", f"{first}.{last}@{elsewhere}"),
        ]
    )
    frame = random.choice(["Your email is {}.", "I'll send it to {}."])
    right, near = (each if "@" in each else f"{each}@{provider}" for each in (right, near))
    return Case(frame.format(right), right, near)


def phrase(random: Random, names: dict[str, list[list[str]]]) -> Case:
    """A person's or a product's name, against one that sounds like it."""
    if random.random() < 0.5:
        right, near = random.sample(random.choice(names["things"]), 2)
        frame = random.choice(["I have {} on file.", "That one is {}.", "You asked for {} today."])
        return Case(frame.format(right), right, near)
    first, (last, like) = random.choice(names["first"])[0], random.choice(names["last"])
    right, near = random.sample([f"{first} {last}".title(), f"{first} {like}".title()], 2)
    frame = random.choice(["The account is under {}.", "I see {} listed here."])
    return Case(frame.format(right), right, near)


def cases(seed: int, indices: range, names: str) -> Iterator[tuple[str, Case]]:
    """The kinds take turns, so that any part of a run is a fair sample."""
    makers: dict[str, Callable[[Random], Case]] = {
        "money": money,
        "date": day,
        "time": clock_time,
        "number": number,
        "digits": digits,
        "email": partial(email, names=NAMES[names]),
        "phrases": partial(phrase, names=NAMES[names]),
    }
    for index in indices:
        for kind, make in makers.items():
            case = make(Seeds(seed).random(kind, index))
            assert case.right != case.near_miss
            yield kind, case


def verdict(log: Log, kind: str, value: str, audio_file: Path | None) -> Verdict:
    """Without an `audio_file`, the transcript alone decides."""
    said = {"mentions" if kind == "phrases" else kind: value}
    conditions, log = [Condition.model_validate({"id": kind, "said": said})], Log(log)
    if audio_file:
        check_conditions(log, conditions, audio_file, EvidenceSettings())
    return grade_conditions(conditions, log, TODAY).conditions[0]


def rate(errors: int, count: int) -> str:
    """With its exact (Clopper-Pearson) 95% interval."""
    low = solve(lambda x: beta_below(x, errors, count - errors + 1), 0.025, 0, 1) if errors else 0
    high = (
        1 - solve(lambda x: beta_below(x, count - errors, errors + 1), 0.025, 0, 1)
        if errors < count
        else 1
    )
    return f"{errors}/{count}, {errors / count:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=HELD_OUT_VOICES)
    parser.add_argument("--names", choices=list(NAMES), default="held_out")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each", type=int, default=50, help="sentences of each kind a voice")
    arguments = parser.parse_args()
    synthesizer, ears = load_synthesizer(TtsSettings()), load_recognizer(SttSettings())
    counts: Counter[tuple[str, str]] = Counter()
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "audio.wav")
        for seed, voice in enumerate(arguments.voices, arguments.seed):
            for kind, case in cases(seed, range(arguments.each), arguments.names):
                clip = synthesizer.speak(case.sentence, Voice(name=voice))
                audio = np.concatenate([silence(0.1), clip, silence(0.6)])  # as a call cuts it
                soundfile.write(file, np.stack([0 * audio, audio], axis=1), RATE)
                speech = AgentSpeech(t=0.1, end=0.1 + len(clip) / RATE, text=ears.transcribe(audio))
                log = Log([CallStarted(t=0, hearing="audio", audio=True, today=TODAY), speech])
                right, near = (verdict(log, kind, v, file) for v in (case.right, case.near_miss))
                found = {
                    "cases": True,
                    "first": not verdict(log, kind, case.right, None).passed,
                    "refused": not right.passed,
                    "firmly refused": not (right.passed or right.unsure),
                    "accepted": near.passed,
                    "firmly accepted": near.passed and not near.unsure,
                    "unsure": right.unsure,
                }
                rows = [kind] + ["all figures", voice] * (kind != "phrases")
                counts.update((row, name) for row in rows for name in found if found[name])
                if found["refused"] or found["accepted"]:
                    reason = near.reason if near.passed else right.reason
                    print(f"{voice} said {case.sentence!r}: {reason}", flush=True)
    print(f"\n| kind | {' | '.join(COLUMNS.values())} |\n|{' --- |' * (len(COLUMNS) + 1)}")
    kinds = dict(cases(0, range(1), arguments.names))
    for row in (*kinds, "all figures", *arguments.voices):
        cells = [rate(counts[row, column], counts[row, "cases"]) for column in COLUMNS]
        print(f"| {row} | {' | '.join(cells)} |")
    print(f"\n{clock.process_time():.0f} CPU-s")


if __name__ == "__main__":
    main()
