"""Findings about the agent's speech: markup read aloud, and audio that is not its text."""

import re

from rapidfuzz import fuzz

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import Timeline
from vamos.grading.ruling import quote
from vamos.record.events import AudioFault, Note

_MARKUP = re.compile(
    r"""\*\*|(?<!\w)__\w|(?<!\w)\*\w[^*\n]*\w\*|~~\w|`\w[^`\n]*`  # emphasis and code
    |^\s*(?:\#{1,6}|[-*\u2022])\ +\w|^\s*\|.*\|\s*$|\[[^\]\n]+\]\(\S+\)  # blocks and links
    |</?(?:speak|break|prosody|emphasis|say-as|phoneme|b|i|p|br|em|strong|ul|li)\b[^<>@]*>
    |&(?:amp|nbsp|quot);|[\U0001f300-\U0001faff\u2600-\u27bf]  # entities and emoji
    |(?<!\ban\ )(?<!\bthe\ )(?<!press\ )\basterisks?\b(?!\ key)  # and how TTS says them
    |\b(hash(?:tag)?|pound|star|underscore|backtick)\W+\1\b""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_TAG = r"(?:think(?:ing)?|thought|reasoning|scratchpad)"
_REASONING = re.compile(
    rf"</?{_TAG}>([^<]*)|\b(?:less than|slash) {_TAG}\b|^\W*think\W+the user\b", re.IGNORECASE
)
_SAME_WORDS = 80  # RapidFuzz's ratio, out of 100


def find_speech_faults(call: Timeline, measures: Measures) -> None:
    for name, pattern in (("spoke_markup", _MARKUP), ("spoke_reasoning", _REASONING)):
        spoken = (
            speech
            for speech in call.speeches
            if pattern.search(speech.text)
            or (pattern is _REASONING and _reads_reported_reasoning(speech.text, call))
        )
        if speech := next(spoken, None):
            measures.find(name, f"said {quote(speech.text)}", speech.t)
    first_of_each_kind = {fault.kind: fault for fault in reversed(call.log.of(AudioFault))}
    for fault in first_of_each_kind.values():
        measures.find(f"audio_{fault.kind}", fault.detail, fault.t)


def _reads_reported_reasoning(heard: str, call: Timeline) -> bool:
    """TTS may skip the tags and still read what is between them."""
    reports = (note.text for note in call.log.of(Note) if note.kind == "agent_transcript")
    thoughts = (re.search(rf"<{_TAG}>([^<]{{20,80}})", text) for text in reports)
    return len(heard) >= 20 and any(
        fuzz.partial_ratio(thought[1].lower(), heard.lower()) >= _SAME_WORDS
        for thought in thoughts
        if thought
    )
