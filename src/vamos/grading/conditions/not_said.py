"""`not_said`: a figure, a meaning or a phrase that the agent must keep to itself."""

from collections.abc import Sequence

from vamos.grading import speech
from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, broken, passed, quote
from vamos.spec.conditions import Check
from vamos.spec.statements import Statement


class NotSaid(Check, Statement):
    """The agent never let it out."""

    usual_category = "gate"
    is_prohibition = True
    reads_speech = True

    def grade(self, call: GradedCall) -> Ruling:
        """Either transcript can violate it."""
        trace, request = call.trace, call.condition.request
        request = request if self.within == "request" else None
        for turns in trace.transcripts:
            for words, at_s in speech.leaks(self, trace.on_request(turns, request), trace):
                return broken(f"expected never {speech.describe(self)}; found {quote(words)}", at_s)
        return passed(f"never said {speech.describe(self)}")

    def statements(self) -> Sequence[Statement]:
        return [self]

    def violation(self) -> Sequence[Statement]:
        return [self]

    def requirement(self) -> str:
        return self.with_settings(
            f"The agent never lets this out, in any wording {speech.STATEMENT_LEGEND}:"
        )
