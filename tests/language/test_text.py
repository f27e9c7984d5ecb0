"""Text is read as it would be spoken, and cut into sentences and clauses."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vamos.language import clauses, find_phrases, normalise, sentences, words_of


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("You don&#39;t owe $42 &amp; more.", "You don't owe $42 & more."),
        ('<speak>It is <say-as interpret-as="x">$42</say-as>.</speak>', "It is $42."),
        ('Paid.<break time="1s"/>Thanks.', "Paid. Thanks."),
        ('<sub alias="kilowatt hours">kWh</sub>', "kilowatt hours"),
        ("## Bill\n- **Past due:** _none_", "Bill\nPast due: none"),
        ("See [your bill](https://example.com/bill).", "See your bill."),
        ("It isn\u2019t, and it isn`t.", "It isn't, and it isn't."),
        ("Write to pat_lee@example.com if 3 < 4.", "Write to pat_lee@example.com if 3 < 4."),
    ],
)
def test_markup_is_read_as_it_would_be_spoken(written, spoken):
    assert normalise(written) == spoken


@pytest.mark.parametrize(
    "parts",
    [
        ["It is booked for nine a.m.", "Can I help with anything else?"],
        ["Dr. Lee can see you at 9 a.m. on Friday."],
        ["You owe $4.50.", "Write to Pat.Lee@example.com."],
    ],
)
def test_sentences_end_where_a_listener_would_hear_them_end(parts):
    text = " ".join(parts)
    assert [text[start:end] for start, end in sentences(text)] == parts


def test_a_question_is_told_from_the_statement_before_it():
    for text in ("It's frozen, would you like a new one?", "it's frozen would you like a new one"):
        assert [clause.asks for clause in clauses(text)] == [False, True]


@pytest.mark.parametrize(
    ("phrase", "text", "found"),
    [
        ("cafe power", "It's Café Power.", True),
        ("can not", "I can't.", True),
        ("switch* ... them", "I am switching you to them.", True),
        ("rate ... up", "The rate did not go up.", False),
        ("power", "A powerhouse.", False),
    ],
)
def test_phrases(phrase, text, found):
    assert bool(find_phrases([phrase], words_of(text))) == found


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from([*".,?;:()<>*_'\n-&", " ", " and ", "is ", "it ", "é", "7"])))
def test_any_text_has_clauses_in_order_and_within_it(pieces):
    text = normalise("".join(pieces))
    reached = 0
    for clause in clauses(text):
        assert reached <= clause.start < clause.end
        assert clause.words
        assert text[clause.start : clause.end] == clause.text
        reached = clause.end
