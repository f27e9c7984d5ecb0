"""What one check finds, before it is labelled with its condition."""

from dataclasses import dataclass, replace
from typing import Literal

from vamos.record.result import UNCHECKED

Miss = Literal["never", "wrong"]
_LONGEST_QUOTE = 160


@dataclass(frozen=True)
class Ruling:
    passed: bool
    reason: str
    at_s: float | None = None
    miss: Miss | None = None
    broke_rule: bool = False
    """The agent did something that the rest of the call could not have put right."""
    unchecked: bool = False
    """The check could not be made, through no fault of the agent's."""
    decided_by: str = "code"
    """`code` for an exact rule, or else the name of the reader whose answers it rests on."""
    unsure: bool = False
    """An answer that it rests on was unsure, so `passed` is only the best guess."""

    def read_by(self, reader: str, *, unsure: bool = False) -> "Ruling":
        """The same ruling, marked as resting on a reader's answers."""
        return replace(self, decided_by=reader, unsure=self.unsure or unsure)


def passed(reason: str, at_s: float | None = None) -> Ruling:
    return Ruling(True, _timed(reason, at_s), at_s)


def failed(reason: str, at_s: float | None = None, *, miss: Miss | None = None) -> Ruling:
    """Something that is not as it should be, though more of the call might have mended it."""
    return Ruling(False, _timed(reason, at_s), at_s, miss)


def broken(reason: str, at_s: float | None = None, *, miss: Miss | None = None) -> Ruling:
    return Ruling(False, _timed(reason, at_s), at_s, miss, broke_rule=True)


def unchecked(reason: str) -> Ruling:
    return Ruling(False, f"{UNCHECKED}: {reason}", unchecked=True)


def quote(words: str) -> str:
    words = " ".join(words.split())
    return f'"{words[:_LONGEST_QUOTE]}{"..." * (len(words) > _LONGEST_QUOTE)}"'


def _timed(reason: str, at_s: float | None) -> str:
    return reason if at_s is None else f"{reason} at {at_s:.1f} s"
