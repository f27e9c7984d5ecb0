"""What a meaning is, and how its wordings are written."""

import re
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Meaning:
    """Wordings are written as `compiled` reads them."""

    states: str
    contrary: str = ""
    """Wordings that state the opposite. A denial of either kind states the other."""
    hints: str = ""
    """Wordings that are enough to state it, but too weak to contradict anything or be a leak."""
    rivals: str = ""
    """Other statuses, which one thing cannot have at the same time."""
    rise_of: str = ""
    """A quantity whose rise states it, where two figures show that: "from 560 to 700 kWh"."""
    fall_of: str = ""
    personal: bool = False
    """Said of nobody in particular, as a rule of the policy, it is only a hint."""
    matter: str = ""
    """Of a change: words for what it is about. After a write, any report with one of them states
    it, and so does a plain "that's done"."""
    factual: bool = True
    """It must be so now: "that would be overdue" does not state it."""
    lasting: bool = False
    """The future will do for the present: "you will be covered until March"."""
    offered: bool = False
    """A question puts it too: "shall I transfer you?"."""
    deniable: bool = True
    """False where a denial says nothing: "not more than the limit" still names a limit."""


@cache
def compiled(wordings: str) -> re.Pattern[str]:
    """One regular expression a line, over `plain` text.

    `~3` stands for up to three words, none of them a denial.
    """
    lines = "|".join(line.strip() for line in wordings.splitlines() if line.strip())
    lines = re.sub(r"~(\d+) ", r"(?:(?!(?:not?|never|nothing)\\b)\\S+ ){0,\1}?", lines)
    return re.compile(rf"(?<!\w)(?:{lines or '(?!)'})(?!\w)")
