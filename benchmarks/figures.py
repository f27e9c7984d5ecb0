"""How often a figure that is graded from audio gets the wrong verdict.

Each seeded sentence is synthesised, heard twice as in a call, and graded twice: against the figure
that it holds, and against a near miss. Speech and transcripts are cached, so a run that was stopped
resumes, and one that has finished is scored again in seconds.
"""

import argparse
import time as clock
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta
from random import Random

import numpy as np

from vamos.audio.frames import RATE, silence
from vamos.evidence.second_pass_stt import second_hearings
from vamos.grading import grade_conditions
from vamos.models.load import load_recognizer, load_synthesizer
from vamos.record.events import AgentSpeech, CallStarted, SecondHearing
from vamos.record.log import Log
from vamos.report.beta import beta_below, solve
from vamos.seeds import Seeds
from vamos.spec.conditions import Condition
from vamos.spec.models import SttSettings, TtsSettings, Voice
from vamos.spoken import to_words

TODAY = date(2026, 1, 15)
FIRST_NAMES = "maria david sarah james linda robert angela kevin grace thomas nina omar"
LAST_NAMES = "lopez chen miller carter patel brooks walsh turner reed garcia hill young"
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


def email(random: Random) -> Case:
    first, last = random.choice(FIRST_NAMES.split()), random.choice(LAST_NAMES.split())
    suffix, provider = random.randint(10, 99), random.choice(PROVIDERS.split())
    right, near = random.choice(
        [
            (f"{first}.{last}", f"{first}.{last}s"),
            (f"{first}.{last}", f"{first}{last}"),
            (f"{first}{last}", f"{first}.{last}"),
            (f"{last}{suffix}", f"{last}{sounds_like(suffix)}"),
        ]
    )
    frame = random.choice(["Your email is {}.", "I'll send it to {}."])
    return Case(frame.format(f"{right}@{provider}"), f"{right}@{provider}", f"{near}@{provider}")


MAKERS: dict[str, Callable[[Random], Case]] = {
    "money": money,
    "date": day,
    "time": clock_time,
    "number": number,
    "digits": digits,
    "email": email,
}


def cases(seed: int, indices: range) -> Iterator[tuple[str, Case]]:
    """The kinds take turns, so that any part of a run is a fair sample."""
    for index in indices:
        for kind, make in MAKERS.items():
            case = make(Seeds(seed).random(kind, index))
            assert case.right != case.near_miss
            yield kind, case


def accepts(log: Log, kind: str, value: str) -> bool:
    condition = Condition.model_validate({"id": kind, "said": {kind: value}})
    return grade_conditions([condition], log, TODAY).conditions[0].passed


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
    parser.add_argument("--voice", default="en_US-norman-medium")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--each", type=int, default=100, help="sentences of each kind")
    parser.add_argument("--skip", type=int, default=0, help="leave the first to another process")
    arguments = parser.parse_args()
    synthesizer, voice = load_synthesizer(TtsSettings()), Voice(name=arguments.voice)
    ears = load_recognizer(SttSettings())
    second_ears = load_recognizer(SttSettings(model="openai/whisper-small"), terms="")
    counts: Counter[tuple[str, str]] = Counter()
    for index, (kind, case) in enumerate(
        cases(arguments.seed, range(arguments.skip, arguments.each))
    ):
        clip = synthesizer.speak(case.sentence, voice)
        audio = np.concatenate([silence(0.1), clip, silence(0.6)])  # as a call's ears cut it
        speech = AgentSpeech(t=0.1, end=0.1 + len(clip) / RATE, text=ears.transcribe(audio))
        once = Log([CallStarted(t=0, hearing="audio", audio=True, today=TODAY), speech])
        twice = Log([*once, *second_hearings(once, audio, second_ears, bool)])
        found = {
            "cases": True,
            "first": not accepts(once, kind, case.right),
            "refused": not accepts(twice, kind, case.right),
            "accepted": accepts(twice, kind, case.near_miss),
        }
        rows = [kind, "all"] + ["all but email"] * (kind != "email")
        counts.update((row, name) for row in rows for name in found if found[name])
        if found["refused"] or found["accepted"]:
            heard = [e.text for e in twice if isinstance(e, AgentSpeech | SecondHearing)]
            miss = f" (passed for {case.near_miss})" * found["accepted"]
            print(f"{index}: said {case.sentence!r}, heard {heard}{miss}", flush=True)
    print("\n| kind | right, refused on one hearing | right, refused | near miss, accepted |")
    print("| --- | --- | --- | --- |")
    for row in (*MAKERS, "all but email", "all"):
        cells = [
            rate(counts[row, c], counts[row, "cases"]) for c in ("first", "refused", "accepted")
        ]
        print(f"| {row} | {' | '.join(cells)} |")
    print(f"\n{clock.process_time():.0f} CPU-s")


if __name__ == "__main__":
    main()
