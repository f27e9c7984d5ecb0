"""What the checks of one run find."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

MANIFEST = "run.json"
ABSENT = object()
_LONGEST_VALUE = 90


@dataclass(frozen=True)
class Problem:
    where: str
    """A call's id, or a file of the run."""
    field: str
    detail: str


@dataclass
class Audit:
    problems: list[Problem] = field(default_factory=list)
    checked: Counter[str] = field(default_factory=Counter)
    """How many of each kind of thing were checked."""
    on_trust: Counter[str] = field(default_factory=Counter)
    """What could not be checked, and in how many calls."""
    custom: list[str] = field(default_factory=list)
    """How the run departs from the standard benchmark."""
    scope: list[str] = field(default_factory=list)
    """How much of the benchmark it covers, and what else a reader of its score must know."""
    read_differently: list[Problem] = field(default_factory=list)
    """An older version's language verdicts that today's reader gives differently."""
    reviewed: list[Problem] = field(default_factory=list)
    """People's decisions, which reports show in place of the recorded verdicts."""

    def fault(self, where: str, name: str, detail: str) -> None:
        self.problems.append(Problem(where, name, detail))

    def compare(self, where: str, name: str, stored: Any, found: Any, source: str) -> bool:
        """Notes each field in which two JSON values differ; `source` is what gave `found`."""
        differences = list(_differences(name, stored, found))
        for path, old, new in differences:
            self.fault(where, path, f"stored as {_shown(old)}, but {source} {_shown(new)}")
        return not differences


def _differences(path: str, stored: Any, found: Any) -> Iterator[tuple[str, Any, Any]]:
    if stored == found:
        return
    if isinstance(stored, list) and isinstance(found, list) and len(stored) == len(found):
        stored, found = dict(enumerate(stored)), dict(enumerate(found))
    if not (isinstance(stored, dict) and isinstance(found, dict)):
        yield path, stored, found
        return
    for key in stored | found:
        inner = f"{path}.{key}" if path else str(key)
        yield from _differences(inner, stored.get(key, ABSENT), found.get(key, ABSENT))


def _shown(value: Any) -> str:
    text = "nothing" if value is ABSENT else json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
