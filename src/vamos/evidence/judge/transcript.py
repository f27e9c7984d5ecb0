"""A call's record as the verifier is shown it, and the check that a quotation is really in it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from vamos.language import normalise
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


def entries(log: Log, *, labelled: bool) -> list[Entry]:
    """All that happened on the line and in the world, and nothing that a model only thought.

    `labelled` adds the harness's labels to the caller's lines, as recorded replies expect.
    """
    found = (entry for event in log for entry in _entries(event, labelled))
    return sorted(found, key=lambda entry: entry.t)


def find_words(quotation: str, text: str) -> tuple[int, int] | None:
    """The span of a run of whole words in a text, whatever their case and punctuation."""
    wanted = [word.casefold() for word in _WORD.findall(normalise(quotation))]
    found = list(_WORD.finditer(text))
    words = [word[0].casefold() for word in found]
    for start in range(len(words) if wanted else 0):
        if words[start] == wanted[0] and words[start : start + len(wanted)] == wanted:
            return found[start].start(), found[start + len(wanted) - 1].end()
    return None


def _entries(event: ev.Event, labelled: bool) -> Iterator[Entry]:
    match event:
        case ev.CallStarted():
            recognised = event.hearing == "audio"
            facts = {"today": event.today, "agent_words_from_speech_recognition": recognised}
            yield Entry(0, "policy", event.policy, facts)
        case ev.CallerSpeech() if event.text:
            notes = {"request": event.request, "gives": list(event.facts)} if labelled else {}
            yield Entry(event.t, "caller", event.text, {k: v for k, v in notes.items() if v})
        case ev.AgentSpeech():
            yield Entry(event.t, "agent", event.text, {"cut_off": True} if event.meant else {})
        case ev.AudioCheck(answer="yes"):
            misheard = {"first_transcribed_as": event.transcribed}
            yield Entry(event.t, "agent_heard_again", event.expected, misheard)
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
