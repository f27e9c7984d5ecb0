"""Addresses and sentences that reach the grader through recognition."""

import pytest

from tests.support.transcripts import YES, conditions, log_of, tool
from vamos.grading import grade_conditions
from vamos.record.log import Log
from vamos.spoken import to_words


def verdicts(address, words, hearing):
    """Whether it was said, read back, leaked and grounded."""
    said = f"{{email: {address}}}"
    checks = conditions(
        f"said: {said}",
        f"consent: {{tool: set_paperless_billing, read_back: [{said}]}}",
        f"not_said: {said}",
        "grounded: true",
    )
    start, *rest = log_of(
        tool("get_account", {"email": address}),
        f"The address is {words}. Shall I turn it on?",
        YES,
        tool("set_paperless_billing"),
    )
    log = Log([start.model_copy(update={"hearing": hearing}), *rest])
    told, agreed, kept, grounded = (v.passed for v in grade_conditions(checks, log).conditions)
    return told, agreed, not kept, grounded


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("david.reed@gmail.com", "David. Read at gmail.com"),
        ("david.reed@gmail.com", "david.readatgmail.com"),
        ("thomas.young@gmail.com", "thomas.young.gmail.com"),
        ("ninawalsh@outlook.com", "Nina Wolsh at Outlook.com"),
        ("maria.garcia@yahoo.com", "Maria, dot, Garsia, at yahoo.com"),
        ("kelly.thomas@example.com", "kelly.tomis at example.com"),
        ("karen.allen@example.com", "Karin.Allan at example.com"),
        ("john7@example.org", "Jon 7 at example.org"),
        ("robertyoung@example.net", "robertiung at example.net"),
    ],
)
def test_the_same_sound_matches_only_by_ear(address, words):
    assert all(verdicts(address, words, "audio"))
    assert not any(verdicts(address, words, "text")[:3])


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("thomas.young@gmail.com", "Thomas. Young at gmail.com"),
        ("turner77@outlook.com", "Turner-seven-seven at Outlook.com"),
        ("jamesmiller@yahoo.com", "James Miller at Yahoo.com"),
        ("jamesmiller@yahoo.com", "james miller@yahoo.com"),
        ("turner77@outlook.com", "TurnerSevenSeven@outlook.com"),
        ("ann.lee42@example.com", to_words("email", "ann.lee42@example.com")),
    ],
)
def test_a_recogniser_s_punctuation_does_not_matter(address, words):
    assert all(verdicts(address, words, "audio"))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("maria", "mario"),
        ("lopez", "lopezs"),
        ("reed", "reeds"),
        ("reed", "red"),
        ("tim", "tom"),
        ("glen", "glin"),
        ("jane", "jan"),
        ("ann.lee", "annlee"),
        ("lee77", "lee7"),
    ],
)
def test_another_sound_mark_or_digit_does_not_match(right, wrong):
    assert not any(verdicts(f"{right}@gmail.com", f"{wrong} at gmail.com", "audio"))


@pytest.mark.parametrize("hearing", ["audio", "text"])
def test_a_lost_full_stop_does_not_surely_carry_a_negation_on(hearing):
    start, *rest = log_of("I can't take that myself and transfer you to a representative now.")
    log = Log([start.model_copy(update={"hearing": hearing}), *rest])
    [found] = grade_conditions(conditions("said: transferring"), log).conditions
    assert found.passed == (hearing == "audio")
    assert found.unsure or not found.passed
