"""Figures into words, and back again unchanged."""

import itertools
import re
import time as clock
from datetime import date, time
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vamos.spoken import (
    KINDS,
    clauses,
    find_figures,
    mishear,
    normalize,
    parse_value,
    stated_figures,
    to_text,
    to_words,
    verbalize,
)

TODAY = date(2026, 3, 2)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

NAMES = st.sampled_from(["ann", "lee", "jt", "will", "one", "dot", "at", "mcdonald", "o", "is"])
VALUES = {
    "money": st.integers(0, 10**5) | st.integers(0, 10**13),
    "date": st.dates(date(1900, 1, 1), date(2099, 12, 31)),
    "time": st.builds(time, st.integers(0, 23), st.integers(0, 59)),
    "number": st.integers(-999, 10**12) | st.integers(0, 10**5).map(lambda n: n / 100),
    "digits": st.text("0123456789", min_size=3, max_size=19),
    "email": st.builds(
        "{}{}{}{}@{}".format,
        NAMES,
        st.sampled_from([".", "_", "-", "+"]),
        NAMES,
        st.text("0123456789", max_size=4),
        st.sampled_from(["example.com", "mail.example.org", "abc.edu", "x1.co.uk"]),
    ),
}


@pytest.mark.parametrize("kind", KINDS)
@seeded
@given(data=st.data())
def test_values_round_trip(kind, data):
    value = data.draw(VALUES[kind])
    typed = to_text(kind, value, with_year=True)
    assert parse_value(kind, typed) == value
    lead = "The code is" if kind == "digits" else "It is"
    words = to_words(kind, value, with_year=True)
    texts = [f"{lead} {typed}.", f"{lead} {words}.", verbalize(f"{lead} {typed}.")]
    texts.append(re.sub(r"[,.-]", " ", texts[1].lower()))
    for text in texts:
        (figure,) = stated_figures(text, TODAY)
        assert figure.matches(kind, value), text
    assert normalize(texts[0]) == normalize(texts[1])


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        (
            "You owe $1,214.07.",
            "You owe one thousand two hundred fourteen dollars and seven cents.",
        ),
        ("Pay $1.00 or $0.50", "Pay one dollar or fifty cents"),
        ("Your balance is 14.07", "Your balance is fourteen dollars and seven cents"),
        ("By Tuesday, Mar. 3, 2026", "By Tuesday, March third, twenty twenty-six"),
        ("On 2026-03-14 or the 21st", "On March fourteenth, twenty twenty-six or the twenty-first"),
        ("At 7:05pm, 9 a.m. or 19:00", "At seven oh five PM, nine AM. or nineteen hundred hours"),
        ("At 7:00", "At seven o'clock"),
        ("Account 4821-39070", "Account four eight two one, three nine zero seven zero"),
        ("Call (215) 555-0100", "Call two one five, five five five, zero one zero zero"),
        ("Visa ending in 4242 was declined", "Visa ending in four two four two was declined"),
        ("It's 19103.", "It's one nine one zero three."),
        ("Reference PAY-7K2.", "Reference P A Y, seven K two."),
        ("ann.lee7@example.com", "ann, dot, lee seven, at example dot com"),
        ("850 kWh, up 12.5%", "eight hundred fifty kilowatt hours, up twelve point five percent"),
        ("$0.175/kWh", "seventeen point five cents per kilowatt hour"),
        ("A $50 fee, or $5-$6", "A fifty dollar fee, or five dollars to six dollars"),
        ("Ref pay_8f3", "Ref P A Y, eight F three"),
        ("In 3-5 days", "In three to five days"),
        ("Your 2nd bill of March 2025", "Your second bill of March twenty twenty-five"),
        ("At 2301 Oak Street", "At twenty-three oh one Oak Street"),
        ("One moment, twelve fifty.", "One moment, twelve fifty."),
    ],
)
def test_verbalize(text, spoken):
    assert verbalize(text) == spoken


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("It's $214.07.", "it's two hundred and fourteen dollars seven cents"),
        ("March 3 at 7:30 p.m.", "march third at seven thirty PM"),
        ("Account 4821-39070", "account forty-eight twenty-one three nine oh seven oh"),
        ("105 kWh", "a hundred and five kilowatt hours"),
    ],
)
def test_numerals_and_words_normalize_alike(one, other):
    assert normalize(one) == normalize(other)
    assert normalize(one) != normalize(one.replace("7", "8").replace("5", "6"))


@pytest.mark.parametrize(
    "text", ["Pay $50 on account 4821-39070", "Pay fifty dollars on account four eight two one"]
)
def test_mishearing_logs_each_error_at_the_given_rate(text):
    results = [mishear(text, 0.3, Random(seed)) for seed in range(1000)]
    errors = [(heard, log[0]) for heard, log in results if log]
    assert 260 < len(errors) < 340
    assert all(heard == text for heard, log in results if not log)
    assert len({error.kind for _, error in errors}) == 4
    digits = find_figures(text, TODAY)[-1].value
    for heard, error in errors:
        assert heard == text.replace(error.original, error.replacement, 1) != text
        if change := {"dropped_digit": -1, "doubled_digit": 1}.get(error.kind):
            assert len(find_figures(heard, TODAY)[-1].value) == len(digits) + change
    assert results[:50] == [mishear(text, 0.3, Random(seed)) for seed in range(50)]


PIECES = """$ . , - / : @ ( ) + % ' 0 00 7 12 31 99 2026 1,214 214.07 .5 3rd ٣ ² ½ İ ſ K
    999999999999999999999999999999 a an and oh o one twenty hundred thousand million point half
    quarter past to dollars cents k pm a.m. o'clock noon evening February may the of next last week
    month Friday tomorrow first at dot com double dash minus not sorry or between from days ago"""


def exercise(text, today):
    figures = find_figures(text, today)
    assert all(text[f.start : f.end] == f.text != "" for f in figures)
    assert all(a.end <= b.start for a, b in itertools.pairwise(figures))
    assert set(stated_figures(text, today)) <= set(figures)
    assert not re.search("[0-9]", verbalize(text))
    clauses(text), normalize(text), mishear(text, 1, Random(0))


@settings(seeded, max_examples=300)
@given(
    st.text(max_size=30)
    | st.lists(
        st.builds(str.__add__, st.sampled_from(PIECES.split()), st.sampled_from(["", " ", " "])),
        max_size=12,
    ).map("".join),
    st.sampled_from([TODAY, date.min, date.max]),
)
def test_no_text_raises(text, today):
    exercise(text, today)
    for kind in KINDS:
        try:
            parse_value(kind, text)
        except ValueError as error:
            assert repr(text.strip()) in str(error)


@pytest.mark.parametrize(
    "unit",
    ["9", "1,", "111,", "one ", "a at ", "a.", "a@", "$1 or ", "not ", ".", " ", "oh, ", "1.1 "],
)
def test_work_grows_in_step_with_the_text(unit):
    def cpu_s(size):
        start = clock.process_time()
        exercise("$5 " + unit * (size // len(unit)) + " $6", TODAY)
        return clock.process_time() - start

    assert cpu_s(4000) < 24 * cpu_s(500) + 0.1  # 8 times if linear, 64 if quadratic


def test_a_numeral_of_100_kb_is_a_string_of_digits():
    assert [f.value for f in find_figures("$" + "7" * 100_000, TODAY)] == ["7" * 100_000]
