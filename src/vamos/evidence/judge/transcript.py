"""A call's record as the verifier is shown it, and the check that a quotation is really in it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from vamos.record import events as ev
from vamos.record.log import Log

_WORD = re.compile(r"\w+(?:[.,']\w+)*")
"""Keeps "1,214.07" and "can't" whole, so that no part of them passes for a quotation."""
_SHORTEST_QUOTE = 6
"""In characters: less would be found in any call. A whole entry, such as "Yes", may be shorter."""


@dataclass(frozen=True)
class Entry:
    t: float
    kind: str
    content: Any
    notes: dict[str, Any]

    @cached_property
    def line(self) -> str:
        """As JSON, so that nothing said can end the entry or pose as another."""
        return json.dumps({self.kind: self.content} | self.notes, ensure_ascii=False, default=str)

    def holds(self, quotation: str) -> bool:
        wanted = _words(quotation)
        if len(wanted.strip()) < _SHORTEST_QUOTE:
            return bool(wanted.strip()) and wanted == _words(str(self.content))
        return wanted in _words(self.line)


def entries(log: Log) -> list[Entry]:
    """All that happened on the line and in the world, and nothing that a model only thought."""
    return sorted((entry for event in log for entry in _entries(event)), key=lambda e: e.t)


def _entries(event: ev.Event) -> Iterator[Entry]:
    match event:
        case ev.CallStarted():
            recognised = event.hearing == "audio"
            facts = {"today": event.today, "agent_words_from_speech_recognition": recognised}
            yield Entry(0, "policy", event.policy, facts)
        case ev.CallerSpeech() if event.text:
            notes = {"request": event.request, "gives": list(event.facts)}
            yield Entry(event.t, "caller", event.text, {k: v for k, v in notes.items() if v})
        case ev.AgentSpeech():
            yield Entry(event.t, "agent", event.text, {"cut_off": True} if event.meant else {})
        case ev.SecondHearing():
            yield Entry(event.t, "agent_heard_again", event.text, {})
        case ev.ToolCall():
            facts = event.model_dump(include={"arguments", "result", "error", "by"})
            yield Entry(event.t, "tool", event.name, facts)
        case ev.RowChange():
            facts = event.model_dump(include={"key", "before", "after"})
            yield Entry(event.t, "row_change", event.table, facts)
        case ev.CallEnded():
            yield Entry(event.t, "call_ended", event.by, {})


def _words(text: str) -> str:
    """Case, spacing, punctuation and JSON's escapes make no difference."""
    text = re.sub(r"\\[nrt]", " ", text).replace("\u2019", "'").casefold()
    return f" {' '.join(_WORD.findall(text))} "
