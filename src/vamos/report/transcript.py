"""One call in the terminal: what was said and done, and each verdict with its reason."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from vamos.record import events as ev
from vamos.record.log import Log
from vamos.record.result import Result
from vamos.report.render.report_text import review_words
from vamos.report.render.terminal import Trimmed
from vamos.report.runs import Review
from vamos.report.summary import marks
from vamos.sanitize import printable

OUTCOME_STYLES = {"pass": "green", "fail": "red", "spoiled": "yellow"}
READERS = {
    "rules": "read by rules",
    "local": "read by the local model",
    "verifier": "read by the LLM judge",
}
_LONGEST_RESULT = 160


def render_call(
    result: Result, log: Log | None, *, trace: bool = False, reviews: Sequence[Review] = ()
) -> RenderableType:
    """`trace` adds what each model saw and answered, whole tool results, and the line's events."""
    parts: list[RenderableType] = [_heading(result), Text()]
    if log is not None:
        parts += [render_timeline(log, trace=trace), Text()]
    return Trimmed(Group(*parts, _verdicts(result, reviews)))


def in_order(log: Log) -> list[ev.Event]:
    """Sorts by time. Ties keep the log's order, so a tool call precedes its reply."""
    return sorted(log, key=lambda event: round(event.t, 1))


def keys_pressed(speech: ev.CallerSpeech) -> str:
    """Describes a line that was entered by DTMF. It is empty for a spoken line."""
    if speech.text or "keypad" not in speech.tags:
        return ""
    return f"[keypad: {' '.join(speech.facts.values()) or 'tones'}]"


def describe(event: ev.Event, *, trace: bool = True) -> tuple[str, str, str] | None:
    """Returns an event's speaker, text and style, or None if it should not be printed."""
    match event:
        case ev.CallerSpeech():
            sound = f" [{event.act}]" if event.act in ev.OUT_OF_TURN else ""
            said = keys_pressed(event) or event.text
            return "caller", f"{said}{_cut(event.text, event.meant)}{sound}".strip(), "cyan"
        case ev.AgentSpeech():
            return "agent", event.text + _cut(event.text, event.meant), ""
        case ev.AgentHeard():
            swaps = "".join(f" [injected: {old} -> {new}]" for old, new in event.injected)
            return "heard", (event.text or "(nothing)") + swaps, "dim"
        case ev.ToolCall():
            answer = _json(event.result)
            if not trace and len(answer) > _LONGEST_RESULT:
                answer = answer[:_LONGEST_RESULT] + "..."
            arguments = ", ".join(f"{key}={_json(value)}" for key, value in event.arguments.items())
            who = "tool" if event.by == "agent" else "caller"
            return who, f"{event.name}({arguments}) -> {answer}", "magenta"
        case ev.RowChange():
            return "row", f"{event.table} {event.key}: {_row_change(event)}", "yellow"
        case ev.Note(kind="untimed" | "measured_latency" | "agent_transcript") if not trace:
            return None
        case ev.Note(kind="unsure" | "unsure_if_failed" | "unanswered"):
            return "note", event.text, "yellow"
        case ev.Note():
            return "note", f"{event.kind}: {event.text}", "yellow"
        case ev.CallEnded():
            return "end", ": ".join(filter(None, [event.by, event.detail])), "bold"
        case ev.ModelCall() if trace:
            timing = f"{event.owner}'s {event.model}, {event.end - event.t:.2f} s"
            lines = [f"({timing})", *_exchange(">", event.request), *_exchange("<", event.reply)]
            return event.stage, "\n".join(map(printable, lines)), "dim"
        case ev.LineEvent() if trace:
            return "line", f"{event.kind} {event.detail}", "dim"
        case ev.AudioCheck() if trace or event.answer == "yes":
            answer = event.answer + " (unsure)" * event.unsure
            return "audio", f'is "{event.transcribed}" really "{event.expected}"? {answer}', "dim"
        case ev.AudioFault():
            return "audio", event.detail, "yellow"
        case ev.SecondHearing() if trace:
            return "reheard", event.text, "dim"
    return None


def _exchange(arrow: str, sent: Any) -> Iterator[str]:
    """A line for each chat message and tool request."""
    for item in sent if isinstance(sent, list) else [sent]:
        if isinstance(item, dict) and "role" in item:
            calls = [call.get("function", {}) for call in item.get("tool_calls") or []]
            uses = [f"{call.get('name')}({call.get('arguments')})" for call in calls]
            for words in [*filter(None, [item.get("content")]), *uses] or ["(nothing)"]:
                yield f"{arrow} {item['role']}: {words}"
        elif item is not None:
            yield f"{arrow} {item if isinstance(item, str) else _json(item)}"


def _heading(result: Result) -> Text:
    setting = [
        f"agent {result.agent}" + " (a probe: it may read the solution)" * result.probe,
        f"channel {result.channel}",
        result.persona and f"persona {result.persona}",
        result.caller and f"{result.caller} caller",
        result.clock and f"{result.clock} clock",
        f"graded on {'an STT transcript' if result.hearing == 'audio' else 'its own text'}",
        f"{result.duration_s:.0f} s",
    ]
    return Text.assemble(
        (result.outcome.upper(), f"bold {OUTCOME_STYLES[result.outcome]}"),
        (" (unsure)" * result.unsure, "bold yellow"),
        (printable(f" {result.scenario}") + "\n", "bold"),
        (printable(", ".join(filter(None, setting))), "dim"),
    )


def render_timeline(log: Log, *, trace: bool = False) -> RenderableType:
    table = _grid()
    last_said = ""
    for event in in_order(log):
        if isinstance(event, ev.CallerSpeech):
            last_said = event.text
        elif isinstance(event, ev.AgentHeard) and event.text == last_said:
            continue
        if line := describe(event, trace=trace):
            who, what, style = line
            first, *rest = what.split("\n") if isinstance(event, ev.ModelCall) else [what]
            _add(table, f"{event.t:6.1f}", who, first, style)
            for more in rest:
                _add(table, "", "", more, style)
    return Trimmed(table)


def _verdicts(result: Result, reviews: Sequence[Review]) -> Table:
    table = _grid()
    for verdict in result.conditions:
        word, style = ("pass", "green") if verdict.passed else ("FAIL", "red")
        if verdict.unsure:
            word, style = f"{word}?", "yellow"
        reader = f" [{READERS[verdict.decided_by]}]" if verdict.decided_by in READERS else ""
        table.add_row(
            Text(word, style), "", _named(verdict.id + marks(verdict), verdict.reason + reader)
        )
    for doubt in result.doubts:
        table.add_row(Text("note", "yellow"), "", _named("unsure", doubt))
    for review in reviews:
        about = f"review of {review.condition or 'the call'}"
        table.add_row(Text("note", "yellow"), "", _named(about, review_words(review)))
    if result.ended_by == "harness_fault":
        table.add_row(Text("note", "yellow"), "", _named("harness fault", result.ending_detail))
    elif result.ended_by not in ev.CLEAN_ENDINGS:
        reason = result.ending_detail or result.ended_by
        table.add_row(Text("FAIL", "red"), "", _named("no clean ending", reason))
    for finding in result.findings:
        table.add_row(Text("note", "yellow"), "", _named(finding.name, finding.detail))
    return table


def _grid() -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    return table


def _add(table: Table, when: str, who: str, what: str, style: str) -> None:
    table.add_row(Text(when, "dim"), Text(printable(who), style), Text(printable(what), style))


def _named(name: str, detail: str) -> Text:
    return Text.assemble((printable(name), "bold"), f": {printable(detail)}")


def _cut(played: str, meant: str | None) -> str:
    return "" if meant in (None, played) else " [cut off]"


def _row_change(change: ev.RowChange) -> str:
    if change.before is None:
        return f"inserted {_json(change.after)}"
    if change.after is None:
        return f"deleted {_json(change.before)}"
    return ", ".join(
        f"{column} {_json(change.before.get(column))} -> {_json(value)}"
        for column, value in change.after.items()
        if value != change.before.get(column)
    )


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
