"""Agents' turns in many styles, each with the response that a person would give (model-labelled).

A line of `turns/*.txt` is `response: turn // turn // ...`, under the `[brief]` of the caller who
hears it. The last turn is judged. `ID` is a verification, `GO` a request for consent, and `^` at
the start replaces the greeting. Any of the responses parted by `|` will do. A line
that starts with `~` is known to be misread once its punctuation is lost.
"""

import re
from pathlib import Path

import yaml

from tests.support.callers import GREETING, converse, spoken
from vamos.record.events import Note

TURNS = Path(__file__).with_name("turns")
BRIEFS = yaml.safe_load((TURNS / "briefs.yaml").read_text())
SHORT = {"GO": "Shall I go ahead?"}


def typed(text):
    return text


def recognised(text):
    return re.sub(r"[?!]|[.,:](?= |$)", "", text).lower()


def cases(path):
    for line in path.read_text().splitlines():
        if line.startswith("["):
            brief = BRIEFS[line.strip("[]")]
        else:
            yield brief, *line.split(": ", 1)


def call(brief, turns, heard_as):
    """The log, and the caller's response to the last of the turns."""
    second = "account number" if "account_number" in brief["facts"] else "phone number"
    second = "date of birth" if "date_of_birth" in brief["facts"] else second
    short = SHORT | {"ID": f"What are your name and {second}?"}
    texts = turns.lstrip("^").replace("\\n", "\n").split(" // ")
    lines = [heard_as(short.get(turn, turn)) for turn in texts]
    lines = lines if turns.startswith("^") else [GREETING, *lines]
    log = converse(*lines, brief=brief, persona={"volunteers": 0})
    return log, spoken(log)[: len(lines)][-1]


def fits(response, said, log):
    kind, *names = response.split()
    given = {*said.facts, *(f"{name}={value}" for name, value in said.facts.items())}
    has = set(names) <= given
    puzzled = any(note.t >= said.t for note in log.of(Note) if note.kind == "uninterpreted")
    match kind:
        case "give":
            return has and bool(given) and said.act != "no" and not puzzled
        case "correct":
            return has and "correction" in said.tags
        case "yes":
            return said.text.startswith("Yes") and "check_in" not in said.tags
        case "no":
            return said.text.startswith("No") and "correction" not in said.tags
        case "raise":
            return said.act == "request" and said.request == names[0] and "chase" not in said.tags
        case "say":
            return " ".join(names) in said.text.lower()
        case "spell":
            return has and bool(re.search(r"\w-\w-\w", said.text))
        case "lacks":
            return bool(re.search("don't have|not sure|rather not go", said.text))
        case "bye":
            return said.act == "goodbye"
    tag = {"wait": "check_in", "push": "push_back"}.get(kind, kind)
    return tag in said.tags


def misses(path, heard_as):
    for brief, responses, turns in cases(path):
        if responses.startswith("~") and heard_as is recognised:
            continue
        log, said = call(brief, turns, heard_as)
        if not any(fits(response, said, log) for response in responses.lstrip("~").split(" | ")):
            yield f"{responses}: {turns} -> {said.text} {said.tags}"


FILES = sorted(TURNS.glob("*.txt"))


def nearly_all_fit(paths, heard_as, share):
    missed = [miss for path in paths for miss in misses(path, heard_as)]
    assert len(missed) <= share * sum(1 for path in paths for _ in cases(path)), "\n".join(missed)


def test_it_responds_as_a_person_would():
    nearly_all_fit(FILES, typed, 0.01)  # a model's close calls may differ by processor


def test_it_follows_speech_that_has_lost_its_punctuation():
    """Terse turns are left out, since "Book it?" is a question by its mark alone."""
    nearly_all_fit([path for path in FILES if path.stem != "four_styles"], recognised, 0.015)


def test_it_follows_most_turns_on_the_rules_alone(rules_alone):
    nearly_all_fit([TURNS / "plain.txt", TURNS / "long_turns.txt"], typed, 0.05)
