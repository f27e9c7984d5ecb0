"""Which figures a speaker commits to."""

from datetime import date
from functools import lru_cache

from vamos.language.figures.context import mentions_in
from vamos.language.figures.context import segments as segments
from vamos.language.figures.denials import is_denied, retracted
from vamos.language.figures.recitals import recited
from vamos.spoken.figure import Figure


def stated_figures(text: str, today: date) -> list[Figure]:
    """The figures of the text that are not denied, retracted or recited as candidates."""
    return list(_stated(text, today))


def denied_figures(text: str, today: date) -> list[Figure]:
    """The figures that the text says are not so."""
    return [each.figure for each in mentions_in(text, today) if is_denied(each, after_denial=False)]


@lru_cache(maxsize=2048)
def _stated(text: str, today: date) -> tuple[Figure, ...]:
    mentions = mentions_in(text, today)
    denied: set[int] = set()
    for at, mention in enumerate(mentions):
        if is_denied(mention, after_denial=at - 1 in denied):
            denied.add(at)
    dropped = denied | retracted(mentions, denied)
    dropped |= recited(mentions, dropped)
    return tuple(mention.figure for at, mention in enumerate(mentions) if at not in dropped)
