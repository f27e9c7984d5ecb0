"""Public under `vamos.spoken`, though `language/`, which is a layer above, does the reading."""

from datetime import date

from vamos.spoken.figure import Figure
from vamos.spoken.tokens import Span


def stated_figures(text: str, today: date) -> list[Figure]:
    """The figures of the text that are not denied, retracted or recited as candidates."""
    from vamos.language import figures

    return figures.stated_figures(text, today)


def sentences(text: str) -> list[Span]:
    from vamos.language import figures

    return list(figures.segments(text)[0])


def clauses(text: str) -> list[Span]:
    """Sentences, cut further at commas, dashes and conjunctions."""
    from vamos.language import figures

    return list(figures.segments(text)[1])
