"""Figures as speech recognisers write them."""

from datetime import date

import pytest

from vamos.spoken import parse_value, stated_figures

TODAY = date(2026, 1, 15)


def states(words, kind, value):
    return any(f.matches(kind, parse_value(kind, value)) for f in stated_figures(words, TODAY))


@pytest.mark.parametrize(
    ("words", "kind", "value"),
    [
        ("I'll send it to Maria. Garcia at Yahoo.com.", "email", "maria.garcia@yahoo.com"),
        ("It is Davis seven seven at example. Com.", "email", "davis77@example.com"),
        ("Your email is Davis, seven, seven, at example, dot com.", "email", "davis77@example.com"),
        ("It's due March twenty-forth.", "date", "2026-03-24"),
        ("Two hundred fourteen dollars and seven sense.", "money", "214.07"),
        ("It ends in four to eight one.", "digits", "4281"),
        ("You're booked at seven.thirty pm.", "time", "19:30"),
        ("It takes four to eight days.", "number", "8"),
        ("If five dollars makes sense.", "money", "5"),
    ],
)
def test_a_recogniser_s_spelling_is_read(words, kind, value):
    assert states(words, kind, value)


def test_a_deed_does_not_make_guesses_an_offer():
    assert not states("I have ordered it, which takes 15, or 14, or 16 days.", "number", "14")
