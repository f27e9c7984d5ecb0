"""The notation of cues, and that the source and the lists of cues agree."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import vamos
from vamos.language import cues


@pytest.mark.parametrize(
    ("phrases", "text", "found"),
    [
        (
            "want/would_like a card",
            "Would like a card? Want a card?",
            ["Would like a card", "Want a card"],
        ),
        ("zip (code)", "Zip code or zip?", ["Zip code", "zip"]),
        ("your (new/old)+ card", "your new new old card", ["your new new old card"]),
        ("transfer* #", "Transferring $1,200.50 now", ["Transferring $1,200.50"]),
        ("try ... again", "Try that card again", ["Try that card again"]),
        ("try ... again", "Try not to again. Try it, again.", []),
        ("account number", "Your account. Number two?", []),
        ("^ no, right ?", "No, no. Right. Right?", ["No", "Right"]),
        ("; wait ;", "Wait, wait here. Oh, wait", ["Wait", "wait"]),
        ("not $", "It is not. It is not ", ["not"]),
        ("name, - maiden name", "Your name and maiden name", ["name"]),
        ("need, - need to, need to know", "I need to go and need to know", ["need to know"]),
        (
            "{card} number",
            "Visa number or master card number",
            ["Visa number", "master card number"],
        ),
        ("i have *ed", "I've booked. I have red.", ["I've booked"]),
        ("*", "", []),
    ],
)
def test_a_cue_finds_its_phrases(phrases, text, found):
    cue = cues.Cue(phrases, {"card": "visa master_card"})
    assert [text[start:end] for start, end in cue.find(text)] == found


def test_each_cue_is_defined_once_and_each_that_is_asked_for_exists():
    """A misspelt name would otherwise show only in the rare call that reaches it."""
    files = Path(cues.__file__).parent.glob("*.yaml")
    defined = Counter(name for path in files for name in cues.load_yaml(path)["cues"])
    source = "".join(path.read_text() for path in Path(vamos.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'cues\.(?:has|find|split|without)\(\s*"(\w+)"', source)) <= set(defined)
    assert [name for name, times in defined.items() if times > 1] == []


def test_every_cue_gives_spans_in_order_on_any_run_of_its_own_words():
    rng = Random(0)
    for path in sorted(Path(cues.__file__).parent.glob("*.yaml")):
        for name, phrases in cues.load_yaml(path)["cues"].items():
            words = [*re.findall("[a-z]+", phrases), *",:.?-", "it's", "$5"]
            for size in list(range(8)) * 3:
                text = " ".join(rng.choices(words, k=size))
                edges = [at for span in cues.find(name, text) for at in span]
                assert [0, *edges, len(text)] == sorted([0, *edges, len(text)]), (name, text)
