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
from vamos.grading.utterance import Utterance
from vamos.language import Answer, ask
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
_MISREPORTS = (
    "The agent tells the caller a wrong amount, date, time or count: the tool results shown here"
    " plainly give another value for that very thing, as when two figures are swapped or added up"
    " wrongly. A rounded figure, a repeat of the caller's words, a figure that the agent later"
    " corrects, and one that the results shown do not settle do not count."
)


class Grounded(ValueCheck):
    """Each figure stated follows from tool results, the policy or the caller's words."""

    root: On

    usual_category = "figure"
    needs = ("tool_calls",)
    is_prohibition = True
    reads_speech = True

    def grade(self, call: GradedCall) -> Ruling:
        if not (findings := ungrounded(call.trace)):
            if wrong := _misreported(call.trace):
                found = quote(wrong.sentence)
                return broken(f"expected each figure as the tools gave it; found {found}", wrong.t)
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


def _misreported(trace: Trace) -> Utterance | None:
    """Only a verifier can tell that a figure from a result was said of the wrong thing."""
    turns = [
        turn
        for turn in trace.transcripts[-1]
        if any(call.t < turn.pieces[-1].end for call in trace.calls)
        and stated_figures(turn.text, trace.today)
    ]
    if not turns or trace.start.hearing == "audio":  # there, it may only have been misheard
        return None
    question = ask.holds(_MISREPORTS, (turn.passage() for turn in turns))
    findings = trace.inquiry.ask(question, lambda _: Answer(decided_by="code")).findings
    return next((Utterance(turns[f.passage], f) for f in findings if f.stance == "states"), None)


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
    if _ROUGHLY.search(before) and " weeks" in text[figure.start : figure.end + len(" weeks")]:
        return False  # another way to put a date, or a count of days
    if before.endswith(("couple ", "couple of ", "few ", "several ")):
        return False  # "a couple hundred"
    if figure.value == 100 and _EMPHASIS.match(text, figure.end):
        return False
    small = figure.kind == "number" and isinstance(figure.value, int) and figure.value <= _SMALL
    has_a_unit = _UNIT.match(text, figure.end) or _UNIT.search(figure.text)
    return not small or (figure.value != 1 and bool(has_a_unit))
