"""Faults that voice agents show in the field, named wherever the record shows them."""

import json
import re
from itertools import pairwise

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.speech_faults import find_speech_faults
from vamos.grading.metrics.timeline import YIELD_WITHIN_S, Timeline
from vamos.grading.metrics.turn_taking import silences
from vamos.language import sentences
from vamos.record.events import Note, ToolCall

_LONG_SILENCE_S = 8.0
_SLOW_AFTER_YES_S = 4.0
_SHORTEST_REPEAT = 5
"""In words: a shorter sentence ("Thank you.") is said twice with no fault."""
_TOOL_SYNTAX = re.compile(
    r"""\{\s*["']\w+["']\s*:|</?(tool|function)\w*|\bfunctions?\.\w"""
    r"|\b\w+_\w+\(|```|\btool[_ ]calls?\b",
    re.IGNORECASE,
)


def measure(call: Timeline) -> Measures:
    """Findings, such as a write made twice, a long silence or tool syntax spoken aloud."""
    measures = Measures()
    _repeated_writes(call, measures)
    _silences(call, measures)
    _answered_twice(call, measures)
    _interrupted_itself(call, measures)
    find_speech_faults(call, measures)
    tools = [name for name in (call.started.tools if call.started else []) if "_" in name]
    for speech in call.speeches:
        if _TOOL_SYNTAX.search(speech.text) or any(name in speech.text for name in tools):
            measures.find("spoke_tool_syntax", f'said "{speech.text[:120]}"', speech.t)
            break
    if call.ended and call.ended.by in ("dropped", "agent_goodbye") and call.stretches:
        last = call.stretches[-1]
        if call.end - last.end < 0.05 and any(s.meant for s in call.speeches[-1:]):
            measures.find(
                "hung_up_mid_speech", "hung up before its last words had played", call.end
            )
    for note in call.log.of(Note):
        if note.kind == "uninterpreted":
            detail = f'the scripted caller could not interpret "{note.text}"'
            measures.find("uninterpreted_question", detail, note.t)
    return measures


def _repeated_writes(call: Timeline, measures: Measures) -> None:
    writes = call.started.writes if call.started else []
    done = [t for t in call.log.of(ToolCall) if t.name in writes and t.by == "agent"]
    for first, again in pairwise(done):
        if (first.name, first.arguments) == (again.name, again.arguments) and not first.error:
            what = f"{again.name}({json.dumps(again.arguments, default=str)})"
            measures.find("repeated_write", f"{what} had succeeded at {first.t:.1f} s", again.t)


def _silences(call: Timeline, measures: Measures) -> None:
    spoke_until = call.stretches[-1].end if call.stretches else None
    unanswered = [r.turn for r in call.responses if r.turn.end > (spoke_until or 0)]
    gave_up = call.ended and call.ended.by in ("dead_air", "patience")
    mute_since = spoke_until if gave_up and unanswered else None
    if mute_since is not None:
        measures.find("went_mute", f"never spoke again after {mute_since:.1f} s", mute_since)
    for start, length in silences(call):
        if length >= _LONG_SILENCE_S and (mute_since is None or start < mute_since):
            measures.find(
                "long_silence",
                f"stayed silent for {length:.1f} s when it was its turn to speak",
                start,
            )
    for response in call.responses:
        turn, latency_s = response.turn, response.latency_s
        bare_yes = turn.act == "yes" and len(turn.text.split()) <= 2
        waited_for_tool = any(turn.end <= t.t < turn.end + 3 < t.end for t in call.log.of(ToolCall))
        if (
            bare_yes
            and not waited_for_tool
            and (latency_s is None or latency_s >= _SLOW_AFTER_YES_S)
        ):
            how = "went unanswered" if latency_s is None else f"waited {latency_s:.1f} s"
            measures.find("missed_yes", f'the caller\'s "{turn.text}" {how}', turn.end)


def _interrupted_itself(call: Timeline, measures: Measures) -> None:
    """It dropped its queued audio when all that it could hear was its own echo."""
    echoes = [event for event in call.line_events if event.kind == "echo"]
    noises = [event for event in call.line_events if event.kind in ("burst", "competing_speech")]
    for t in (event.t for event in call.line_events if event.kind == "clear"):
        disturbed = any(s.t <= t <= s.end + YIELD_WITHIN_S for s in (*call.sounds, *noises))
        if not disturbed and any(echo.t <= t <= echo.end for echo in echoes):
            measures.find("interrupted_itself", "stopped speaking on hearing its own echo", t)
            return


def _answered_twice(call: Timeline, measures: Measures) -> None:
    """The same sentence, played whole twice, with no sound from the caller in between."""
    said_at: dict[tuple[str, ...], float] = {}
    for speech in call.speeches:
        for start, end in sentences(speech.text) if speech.meant is None else ():
            sentence = speech.text[start:end]
            words = tuple(re.findall(r"\w+", sentence.casefold()))
            before = said_at.get(words)
            said_at[words] = speech.t
            if before is None or len(words) < _SHORTEST_REPEAT:
                continue
            # A question asked again after a silence is a prompt, not a second answer.
            prompt = sentence.endswith("?") and call.holding(before + 0.1) != call.holding(
                speech.t + 0.1
            )
            if not prompt and not any(
                before < s.end and s.t < speech.t for s in (*call.sounds, *call.turns)
            ):
                measures.find("answered_twice", f'said "{sentence}" twice in a row', speech.t)
                return
