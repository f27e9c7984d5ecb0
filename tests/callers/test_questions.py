"""The scripted caller against other people's ways of asking."""

import json
import re
from pathlib import Path

import pytest

from tests.support.callers import GREETING, converse, notes, spoken

DATA = Path(__file__).parents[3] / "shared/data/agent_questions.jsonl"
DINING = {
    "restaurant_name": "Casa Verde",
    "location": "Oakland",
    "category": "Mexican",
    "time": "19:30",
    "date": "2026-03-06",
    "number_of_seats": "4",
}
THERAPY = {
    "city": "Oakland",
    "type": "Psychologist",
    "therapist_name": "Ann Reed",
    "appointment_date": "2026-03-06",
    "appointment_time": "15:00",
}


def unpunctuated(text):
    return re.sub(r"[?.,!]", "", text).lower()


def given(question, facts):
    brief = {"facts": facts, "requests": [{"id": "book", "say": "I need a booking."}]}
    log = converse(GREETING, question, brief=brief)
    return set() if notes(log, "uninterpreted") else set(spoken(log)[1].facts)  # no lucky guesses


@pytest.mark.skipif(not DATA.exists(), reason="needs ../shared/data")
@pytest.mark.parametrize("heard_as", [str, unpunctuated])
def test_it_gives_what_crowd_workers_ask_for_and_little_else(heard_as):
    cases = [json.loads(line) for line in DATA.read_text().splitlines()]
    answers = [
        (
            set(case["asks_for"]),
            given(heard_as(case["agent"]), DINING if case["asks_for"][0] in DINING else THERAPY),
        )
        for case in cases
    ]
    assert sum(asked <= facts for asked, facts in answers) >= 0.95 * len(cases)
    assert sum(asked == facts for asked, facts in answers) >= 0.85 * len(cases)


def written_cases():
    """`questions.txt` has `facts asked for: question` under each `[brief]` (model-labelled)."""
    for line in Path(__file__).with_name("questions.txt").read_text().splitlines():
        if line.startswith("["):
            facts = {"[dining]": DINING, "[therapy]": THERAPY}[line]
        else:
            asked, question = line.split(": ", 1)
            yield set(asked.split()), question.replace("\\n", "\n"), facts


@pytest.mark.parametrize("heard_as", [str, unpunctuated])
def test_it_gives_what_is_asked_for_in_other_phrasings(heard_as):
    cases = list(written_cases())
    missed = [text for asked, text, facts in cases if not asked <= given(heard_as(text), facts)]
    assert len(missed) <= 0.04 * len(cases), missed
