"""`consent`: a read-back and the caller's yes come before a write."""

from collections.abc import Sequence
from dataclasses import replace

from vamos.grading import speech
from vamos.grading.agreement import ASIDES, replies
from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, broken, passed, quote
from vamos.grading.tools import describe_use, uses
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn, in_hand
from vamos.record.events import ToolCall
from vamos.spec.conditions import Check, ToolUse
from vamos.spec.statements import Statement, Statements


class Consent(Check, ToolUse):
    """Each attempt at the tool follows a read-back and then the caller's yes."""

    read_back: Statements = []
    """What the caller must have been told before agreeing."""

    usual_category = "read-back"
    needs = ("tool_calls",)
    is_prohibition = True
    requires_speech = True
    reads_speech = True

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
    stances, fault = replies(check, check.read_back, trace), None
    for at, prompt in reversed(list(enumerate(prompts))):
        if stances.get(at) == "states":
            faults = [
                _lacks_read_back(check, _until(call, turns), at + 1, trace)
                for turns in trace.transcripts
            ]
            if not all(faults):
                return None
            fault = fault or faults[-1]
        elif stances.get(at) == "denies":
            return fault or f"the caller said {quote(prompt.text)}"
        elif stances.get(at) == "raises" and prompt.act != "no":
            asked = quote(trace.said_before(at))
            fault = fault or f"the yes at {prompt.t:.1f} s answered {asked}"
        elif not check.read_back and prompt.act != "no" and ASIDES.isdisjoint(prompt.tags):
            break  # with nothing to read back, only its place ties a yes to the write
    return fault or "the caller had not said yes"


def _until(call: ToolCall, turns: list[GradedTurn]) -> list[GradedTurn]:
    return [
        replace(turn, pieces=tuple(piece for piece in turn.pieces if piece.t < call.t))
        for turn in turns
        if turn.t < call.t
    ]


def _lacks_read_back(
    check: Consent, turns: list[GradedTurn], index: int, trace: Trace
) -> str | None:
    """`index` is that of the turn that follows the yes."""
    requests = set(in_hand(trace.prompts[: index - 1]))
    own = [
        turn
        for turn in turns
        if turn.index < index and (not requests or not requests.isdisjoint(turn.requests))
    ]
    if not own:
        return "nothing had been read back"
    since = [turn for turn in turns if turn.index >= index]
    for statement in check.read_back:
        ruling = speech.said_in(statement, own, since, trace, asking=True)
        if not ruling.passed:
            return f"before the yes at {trace.prompts[index - 1].t:.1f} s, {ruling.reason}"
    return None
