"""What the name of a tool or of a field says, where nothing else is known about it."""

import re

from vamos.grading.phrases import roots
from vamos.language import words_of
from vamos.spoken.tokens import wordset

_READS = wordset(
    """
    get list search find look lookup fetch read query show display view retrieve verify
    authenticate calculate quote think check locate
    """
)
_WRITES = wordset(
    """
    activate add adjust amend apply assign block book buy cancel change charge clear close configure
    confirm correct create decrease delete disable drop edit email enable enrol enroll extend file
    fix freeze increase insert issue lock log lower make manage mark merge modify move open order
    override patch pause pay place post process put raise record reduce refund register remove renew
    replace report request reschedule reserve reset restore return save schedule send set start stop
    submit switch sync toggle top topup transfer turn update upgrade upsert waive withdraw write
    """
)
_ALSO_NOUNS = wordset("order schedule issue file")
_LOOK_UPS = wordset(
    """
    lookup search finder info details detail history status list settings rules summary profile
    balance availability slots rates prices quote stock docs by
    """
)
_OF_ANY_FIELD = wordset("cents display amount total id at on date number code count details info")


def is_a_look_up(tool: str) -> bool:
    """By its verb, as in `get_order`, or by having none, as in `order_status`."""
    first, *rest = words_in(tool) or [""]
    if first in _READS:
        return first != "check" or rest[:1] not in (["in"], ["out"])
    if first in _ALSO_NOUNS and rest[1:]:
        return False  # `order_more_stock`
    has_a_verb = not (_WRITES - _ALSO_NOUNS).isdisjoint([first, *rest])
    return not has_a_verb and not _LOOK_UPS.isdisjoint(rest)


def is_surely_a_write(tool: str) -> bool:
    return not _WRITES.isdisjoint(words_in(tool))


def field_words(name: str) -> list[str]:
    """Without those that any field may have, such as its unit."""
    return [word for word in words_in(name) if word not in _OF_ANY_FIELD]


def topic_of(names: str) -> frozenset[str]:
    """The roots of names such as `book_table` and `bookTable`."""
    return roots(_spaced(names))


def words_in(name: str) -> tuple[str, ...]:
    return words_of(_spaced(name))


def _spaced(names: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", names)
