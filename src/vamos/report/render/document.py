"""A report as tables and lines of plain text, which the terminal, Markdown and HTML all draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from vamos.report.words import NOTHING

Tone = Literal["plain", "quiet", "warning", "good", "bad", "command"]


@dataclass(frozen=True)
class Line:
    text: str
    tone: Tone = "plain"
    indent: int = 0


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    labels: int = 2
    """How many columns, from the left, hold words rather than figures."""


@dataclass(frozen=True)
class Section:
    title: str
    parts: Sequence[Table | Line]


def table(headers: Sequence[str], rows: Sequence[Sequence[str]], labels: int = 2) -> list[Table]:
    """Builds a table without its empty columns, or no table if all are empty."""
    kept = [i for i in range(len(headers)) if i < labels or any(r[i] != NOTHING for r in rows)]
    if not rows or len(kept) == labels < len(headers):
        return []
    return [Table([headers[i] for i in kept], [[row[i] for i in kept] for row in rows], labels)]
