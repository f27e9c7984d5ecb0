"""One call as the HTML page shows it: a timeline, a transcript, the row diff and the waveforms."""

import json
import re
from base64 import b64encode
from bisect import bisect_right
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from vamos.errors import InputError
from vamos.record import events
from vamos.record.log import Log
from vamos.report.render.report_text import review_words
from vamos.report.runs import Call
from vamos.report.summary import commands, marks
from vamos.report.transcript import READERS, in_order, keys_pressed
from vamos.spoken import normalize

_WAVEFORM_POINTS = 720
_LONGEST_VALUE = 1500
_PUNCTUATION = re.compile(r"(?!(?<=\d)\.\d)\W")
"""A decimal point is kept, so that $1.50 differs from $150."""

Entry = dict[str, Any]
_plain = lru_cache(maxsize=10_000)(normalize)


def call_view(call: Call) -> Entry:
    """A call whose events or audio are gone still shows its verdicts."""
    result, folder = call.result, call.folder
    problems = []
    log, peaks = Log(), None
    try:
        log = folder.log()
    except InputError as error:
        problems.append(str(error) if folder.events_file.exists() else "Its events were not kept.")
    try:
        peaks = _peaks(folder.audio_file) if folder.audio_file.exists() else None
    except soundfile.SoundFileError:
        problems.append("Its audio file is damaged.")
    # Sure failures come first, then unsure verdicts, and sure passes last.
    conditions = sorted(result.conditions, key=lambda v: (v.passed, v.passed != v.unsure))
    return {
        "seconds": result.duration_s,
        "ending": ": ".join(
            filter(None, [result.ended_by.replace("_", " "), result.ending_detail])
        ),
        "conditions": [
            v.model_dump(include={"id", "passed", "reason", "at_s", "unsure"})
            | {"marks": marks(v), "reader": READERS.get(v.decided_by or "")}
            for v in conditions
        ],
        "doubts": result.doubts,
        "reviews": [[each.condition or "the call", review_words(each)] for each in call.reviews],
        "findings": [finding.model_dump() for finding in result.findings],
        "lines": list(_lines(log)),
        "rows": list(_row_diff(log)),
        "wave": peaks,
        "commands": commands(call),
        "problems": problems,
    }


def _lines(log: Log) -> Iterator[Entry]:
    said = log.of(events.CallerSpeech)
    starts = [speech.t for speech in said]
    heard: dict[int, list[str]] = {}
    for hearing in log.of(events.AgentHeard):
        heard.setdefault(bisect_right(starts, hearing.t) - 1, []).append(hearing.text)
    if early := heard.get(-1):
        yield {
            "kind": "note",
            "t": 0,
            "text": f"Before the caller spoke, the agent heard: {' '.join(early)}",
        }
    taken_as = {id(said[index]): " ".join(texts) for index, texts in heard.items() if index >= 0}
    for event in in_order(log):
        match event:
            case events.CallerSpeech():
                line = _spoken("caller", event)
                if not event.text:
                    line["text"] = keys_pressed(event) or f"[{event.act}]" * (event.act == "cough")
                elif id(event) in taken_as and (words := _marked(event.text, taken_as[id(event)])):
                    line["heard"] = words
                yield line
            case events.AgentSpeech():
                yield _spoken("agent", event)
            case events.ToolCall():
                yield _tool(event)
            case events.LineEvent():
                text = f"{event.kind.replace('_', ' ')} {event.detail}".strip()
                yield {"kind": "line", "t": event.t, "end": event.end, "text": text}
            case events.Note() if event.kind not in ("untimed", "measured_latency"):
                text = f"{event.kind.replace('_', ' ')}: {event.text}"
                yield {"kind": "note", "t": event.t, "text": text}


def _spoken(kind: str, speech: events.CallerSpeech | events.AgentSpeech) -> Entry:
    line = {"kind": kind, "t": speech.t, "end": speech.end, "text": speech.text}
    return line | {"meant": speech.meant} if speech.meant not in (None, speech.text) else line


def _marked(said: str, heard: str) -> list[tuple[str, bool]]:
    """Splits the heard words into spans that match or differ. It is empty if all match."""
    spoken, words = said.split(), heard.split()
    bare = ([_PUNCTUATION.sub("", word.lower()) for word in side] for side in (spoken, words))
    stretches = []
    for how, a, b, c, d in SequenceMatcher(None, next(bare), next(bare), False).get_opcodes():
        taken = " ".join(words[c:d])
        stretches += [(taken, False)] if how == "equal" else _differing(spoken, a, b, taken)
    return stretches if any(differs for _, differs in stretches) else []


def _differing(spoken: list[str], a: int, b: int, taken: str) -> list[tuple[str, bool]]:
    """Marks `taken` unless it is `spoken[a:b]` in other spelling, less at most one lost word.

    They are compared within the sentence, which decides whether 3739 is a code or a number.
    """

    def reading(*middle: str) -> list[str]:
        return _plain(" ".join([*spoken[:a], *middle, *spoken[b:]]))

    lost = [("…", True)]
    for before, after in ((0, 0), (1, 0), (0, 1)):
        if taken and reading(taken) == reading(*spoken[a + before : b - after]):
            return [*lost * before, (taken, False), *lost * after]
    return [(taken, True)] if taken else lost


def _tool(tool: events.ToolCall) -> Entry:
    arguments = ", ".join(f"{name}={_short(value)}" for name, value in tool.arguments.items())
    text = f"{'caller: ' * (tool.by == 'caller')}{tool.name}({arguments})"
    result = _short(tool.result)
    return {"kind": "tool", "t": tool.t, "text": text, "result": result, "error": tool.error}


def _row_diff(log: Log) -> Iterator[Entry]:
    for change in log.of(events.RowChange):
        before, after = change.before or {}, change.after or {}
        how = "updated" if before and after else "inserted" if after else "deleted"
        cells = [
            [column, *(_short(row[column]) if column in row else "" for row in (before, after))]
            for column in before | after
            if before.get(column) != after.get(column)
        ]
        yield {"title": f"{change.table} {change.key}, {how}", "t": change.t, "cells": cells}


def _short(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"


def _peaks(path: Path) -> Entry | None:
    """Returns each side's peaks as bytes, on a square-root scale so that quiet sounds show."""
    samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
    if not len(samples):
        return None
    starts = np.linspace(0, len(samples), _WAVEFORM_POINTS, endpoint=False).astype(int)
    peaks = [np.maximum.reduceat(side, starts).clip(0) / 32767 for side in samples.T[:2]]
    sides = [b64encode((np.sqrt(side) * 255).astype(np.uint8).tobytes()).decode() for side in peaks]
    return {"seconds": len(samples) / rate, "sides": sides}
