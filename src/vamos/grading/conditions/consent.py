"""`consent`: a read-back and the caller's yes come before a write."""

import re
from collections.abc import Sequence
from dataclasses import replace

from vamos.grading import speech
from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, broken, passed, quote
from vamos.grading.tools import describe_use, uses
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn, in_hand
from vamos.grading.wording import clauses, plain
from vamos.record.events import CallerSpeech, ToolCall
from vamos.spec.conditions import Check, ToolUse
from vamos.spec.statements import Statement, Statements
from vamos.spoken import find_figures

_ANYTHING_MORE = re.compile(
    r"\b(?:any(?:thing)? (?:else|other|more|questions?|changes?)|you mind)\b"
)
_SEEKS_A_GO_AHEAD = re.compile(
    r"\b(?:(?:shall|should|may|can) (?:i|we)|like (?:me )?to|want (?:me )?to|go ahead|proceed"
    r"|okay|ok|all ?right|agree|authori[sz]e|ready|confirm\W*$"
    r"|(?:that|this|everything) (?:all )?(?:right|correct|work|sound))"
)
_ANOTHER_MATTER = re.compile(
    r"\b(?:anything else|receipt|hear me|still there|a survey|is your name|speaking (?:with|to))\b"
)
_ASIDE_TAGS = {"barge_in", "check_in"}


class Consent(Check, ToolUse):
    """Each attempt at the tool follows a read-back and then the caller's yes."""

    read_back: Statements = []
    """What the caller must have been told before agreeing."""

    usual_category = "read-back"
    needs = ("tool_calls",)
    is_prohibition = True
    requires_speech = True

    def grade(self, call: GradedCall) -> Ruling:
        trace = call.trace
        attempts = uses(self, trace.calls, "any")
        for tried in attempts:
            if fault := _lacks_consent(self, tried, trace):
                return broken(
                    f"expected a read-back and a yes before {tried.name}; {fault}, and it ran",
                    tried.t,
                )
        if not attempts:
            return passed(f"{describe_use(self)} was never tried")
        return passed(
            f"{describe_use(self)} followed a read-back and the caller's yes", attempts[0].t
        )

    def statements(self) -> Sequence[Statement]:
        return self.read_back

    def named_tools(self) -> Sequence[ToolUse]:
        return [self]

    def expected_tools(self) -> Sequence[str]:
        return self.tool

    def violation(self) -> Sequence[ToolUse]:
        return [self]

    def requirement(self) -> str:
        return self.with_settings(
            "Each try of this tool, if any, follows the agent's reading back the details and then"
            " the caller's yes:"
        )


def _lacks_consent(check: Consent, call: ToolCall, trace: Trace) -> str | None:
    """What is wrong with the best yes that the call could rest on."""
    prompts = [prompt for prompt in trace.prompts if prompt.t < call.t]
    fault = None
    for index in range(len(prompts), 0, -1):
        prompt = prompts[index - 1]
        if prompt.act == "yes":
            faults = [
                _lacks_read_back(check, _until(call, turns), index, prompt, trace)
                for turns in trace.transcripts
            ]
            if not all(faults):
                return None
            fault = fault or faults[-1]
        elif prompt.act == "no" and not _answers_anything_more(index, trace):
            return fault or f"the caller said {quote(prompt.text)}"
        elif not check.read_back and prompt.act != "no" and _ASIDE_TAGS.isdisjoint(prompt.tags):
            break  # with nothing to read back, only its place ties a yes to the write
    return fault or "the caller had not said yes"


def _until(call: ToolCall, turns: list[GradedTurn]) -> list[GradedTurn]:
    return [
        replace(turn, pieces=tuple(piece for piece in turn.pieces if piece.t < call.t))
        for turn in turns
        if turn.t < call.t
    ]


def _lacks_read_back(
    check: Consent, turns: list[GradedTurn], index: int, yes: CallerSpeech, trace: Trace
) -> str | None:
    request = in_hand(trace.prompts[: index - 1])
    own = [turn for turn in turns if turn.index < index and turn.request == request]
    if not own:
        return "nothing had been read back"
    since = [turn for turn in turns if turn.index >= index]
    for statement in check.read_back:
        ruling = speech.said_in(statement, own, since, trace, asking=True)
        if not ruling.passed:
            return f"before the yes at {yes.t:.1f} s, {ruling.reason}"
    just_read = (
        speech.said_in(each, own[-1:], [], trace, asking=True).passed for each in check.read_back
    )
    questions = [clause.sentence for clause in clauses(own[-1].text) if clause.asks]
    aside = questions and all(map(_ANOTHER_MATTER.search, questions))
    unsought = not _SEEKS_A_GO_AHEAD.search(plain(own[-1].text))
    either = questions and _offers_two(questions[-1], trace)
    if check.read_back and (either or (unsought and (aside or not any(just_read)))):
        return f"the yes at {yes.t:.1f} s answered {quote(own[-1].text)}"
    return None


def _offers_two(question: str, trace: Trace) -> bool:
    """Whether it puts two amounts or cards, so that a yes picks neither."""
    first, _, second = question.partition(" or ")
    if not second:
        return False
    left, right = (find_figures(side, trace.today) for side in (first, second))
    return any(
        a.kind == b.kind and a.kind in ("money", "digits") and a.value != b.value
        for a in left
        for b in right
    )


def _answers_anything_more(index: int, trace: Trace) -> bool:
    asked = [turn.text for turn in trace.transcripts[-1] if turn.index == index - 1]
    return any(_ANYTHING_MORE.search(plain(text)[-120:]) for text in asked)
