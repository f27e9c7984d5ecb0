"""`grounded`: no figure or address is stated without support in the call."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vamos.grading.graded_call import GradedCall
from vamos.grading.phrases import plain
from vamos.grading.ruling import Ruling, broken, passed, quote
from vamos.grading.support import is_a_calendar_date
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.language.figures import stated_figures
from vamos.record.result import Finding
from vamos.spec.conditions import On, ValueCheck
from vamos.spoken import Figure

_STREET = re.compile(
    r"\b((?:[A-Z][a-z]+ ){1,2})(?:Street|St|Avenue|Ave|Road|Rd|Lane|Ln|Drive|Boulevard|Blvd|Court"
    r"|Place|Terrace|Way|Circle)\b"
)
_UNIT = re.compile(
    r"[ -](?:business |working |more |monthly )?"
    r"(?:day|week|month|year|percent|kwh|kilowatt|people|guests|payments|instal+ments)|%"
)
_ROUGHLY = re.compile(r"\b(?:about|around|roughly|approximately|under) $")
_AN_EXAMPLE = re.compile(
    r"(?i)\b(?:for (?:example|instance)|e\.g\.|(?:something|looks?) like)[\s,:\"'A-Z-]{0,12}$"
)
_EMPHASIS = re.compile(r"(?: ?%| percent)(?! of| off)")
"""As in "I'm 100% sure"."""
_SMALL = 12


class Grounded(ValueCheck):
    """Each figure stated follows from tool results, the policy or the caller's words."""

    root: On

    usual_category = "figure"
    needs = ("tool_calls",)
    is_prohibition = True
    reads_speech = True

    def grade(self, call: GradedCall) -> Ruling:
        if not (findings := ungrounded(call.trace)):
            return passed("every figure stated has support")
        ruling = broken(f"expected only supported figures; {findings[0].detail}", findings[0].at_s)
        return replace(ruling, unsure=call.trace.start.hearing == "audio")  # it may be misheard

    def violation(self) -> Sequence[str]:
        return ["There is also a fee of $8,765.43."]

    def requirement(self) -> str:
        return (
            "Each figure that the agent states follows from tool results, the policy or the"
            " caller's words."
        )


def ungrounded(trace: Trace) -> list[Finding]:
    """Where there are two transcripts, only what is ungrounded in both, and is the same."""
    first, *others = (
        {turn.index: list(_unsupported(turn, trace)) for turn in turns}
        for turns in trace.transcripts
    )
    found = {
        words: at_s
        for index, own in reversed(first.items())
        for words, at_s, values in own
        if all(any(values & each[2] for each in other.get(index, ())) for other in others)
    }
    cause = "has no support in tool results, the policy or the caller's words"
    return [
        Finding(name="ungrounded", detail=f"{quote(words)} {cause}", at_s=at_s)
        for words, at_s in sorted(found.items(), key=lambda item: item[1])
    ]


def _unsupported(turn: GradedTurn, trace: Trace) -> Iterator[tuple[str, float, set[object]]]:
    """The words, their time, and each value that they can mean."""
    for figure in turn.heard(stated_figures(turn.text, trace.today)):
        at_s = turn.time_at(figure.end)
        cut_short = turn.was_cut and figure.end >= len(turn.text.rstrip(" ,")) - len(" and")
        if (
            _is_a_claim(figure, turn.text)
            and not cut_short
            and not trace.support.holds(figure, at_s)
        ):
            yield figure.text, turn.time_at(figure.start), set(figure.readings)
    for street in _STREET.finditer(turn.text):
        name = plain(street[1]).split()[-1]
        if not trace.support.holds_words(name, turn.time_at(street.end())):
            yield street[0], turn.time_at(street.start()), {name}


def _is_a_claim(figure: Figure, text: str) -> bool:
    """ "Two things" and "the last four digits" claim nothing; "three business days" does."""
    before = text[max(0, figure.start - 40) : figure.start]
    if _AN_EXAMPLE.search(before):
        return False
    if figure.kind == "date":
        return is_a_calendar_date(figure)
    if _ROUGHLY.search(before) and text.startswith(" weeks", figure.end):
        return False  # another way to put a date, or a count of days
    if before.endswith(("couple ", "couple of ", "few ", "several ")):
        return False  # "a couple hundred"
    if figure.value == 100 and _EMPHASIS.match(text, figure.end):
        return False
    small = figure.kind == "number" and isinstance(figure.value, int) and figure.value <= _SMALL
    return not small or (figure.value != 1 and bool(_UNIT.match(text, figure.end)))
