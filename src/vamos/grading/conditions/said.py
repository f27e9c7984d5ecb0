"""`said`: a figure, a meaning or a phrase that the agent must state."""

from collections.abc import Sequence

from vamos.grading import speech
from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, failed
from vamos.record.result import Category
from vamos.spec.conditions import Check, Condition
from vamos.spec.statements import Statement


class Said(Check, Statement):
    """The agent stated it, and stood by it."""

    requires_speech = True

    @property
    def usual_category(self) -> Category:  # type: ignore[override]
        return "figure" if self.figure else "status"

    def grade(self, call: GradedCall) -> Ruling:
        """Either transcript can establish it."""
        trace, request = call.trace, call.condition.request
        request = None if self.within == "call" else request
        rulings = []
        for turns in trace.transcripts:
            own = trace.on_request(turns, request)
            later = [turn for turn in turns if own and turn.index > own[-1].index]
            rulings.append(speech.said_in(self, own, later, trace))
        ruling = next((each for each in rulings if each.passed), rulings[-1])
        if ruling.passed or request is None:
            return ruling
        if not any(prompt.request == request for prompt in trace.prompts):
            return failed(f"{ruling.reason}; the call never reached the request '{request}'")
        if (
            ruling.at_s is None
            and (stray := speech.said_in(self, trace.transcripts[-1], [], trace)).passed
        ):
            expected = f"expected {speech.describe(self)} in answer to '{request}'"
            return Ruling(False, f"{expected}; it only {stray.reason}", stray.at_s)
        return ruling

    def statements(self) -> Sequence[Statement]:
        return [self]

    def requirement(self) -> str:
        return self.with_settings(
            "The agent states this, in any wording, and does not deny it, take it back or list it"
            f" among guesses {speech.STATEMENT_LEGEND}:"
        )

    def footnote(self, condition: Condition, checks: Sequence[Check]) -> str | None:
        if condition.request and self.within != "call":
            return f"It is said in answer to the request '{condition.request}'."
        return None
