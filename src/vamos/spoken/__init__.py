"""Figures as people say and type them: money, dates, times, counts, digits and e-mail."""

from datetime import date

from vamos.spoken.asr_errors import Mishearing, mishear
from vamos.spoken.figure import KINDS, Figure, Kind, Value
from vamos.spoken.reader import find_figures
from vamos.spoken.rewriting import normalize, verbalize
from vamos.spoken.values import parse_value
from vamos.spoken.writing import to_text, to_words

__all__ = [
    "KINDS",
    "Figure",
    "Kind",
    "Mishearing",
    "Value",
    "find_figures",
    "mishear",
    "normalize",
    "parse_value",
    "stated_figures",
    "to_text",
    "to_words",
    "verbalize",
]


def stated_figures(text: str, today: date) -> list[Figure]:
    """The figures of the text that are not denied, retracted or recited as candidates."""
    from vamos.language import figures  # a layer above this one, and public under this name

    return figures.stated_figures(text, today)
