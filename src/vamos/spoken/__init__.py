"""Figures as people say and type them: money, dates, times, counts, digits and e-mail."""

from vamos.spoken.asr_errors import Mishearing, mishear
from vamos.spoken.figure import KINDS, Figure, Kind, Value
from vamos.spoken.reader import find_figures
from vamos.spoken.rewriting import normalize, verbalize
from vamos.spoken.stated import clauses, sentences, stated_figures
from vamos.spoken.tokens import Span
from vamos.spoken.values import parse_value
from vamos.spoken.writing import to_text, to_words

__all__ = [
    "KINDS",
    "Figure",
    "Kind",
    "Mishearing",
    "Span",
    "Value",
    "clauses",
    "find_figures",
    "mishear",
    "normalize",
    "parse_value",
    "sentences",
    "stated_figures",
    "to_text",
    "to_words",
    "verbalize",
]
