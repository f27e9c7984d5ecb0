"""`said`: a figure, a meaning or a phrase that the agent must state."""

from collections.abc import Sequence

from vamos.grading import speech
from vamos.grading.graded_call import GradedCall
from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES
from vamos.grading.ruling import Ruling, failed, quote
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.language import stems
from vamos.record.result import Category
from vamos.spec.conditions import Check, Condition
from vamos.spec.statements import Statement

_SAME_TOPIC = 3  # words in common


class Said(Check, Statement):
    """The agent stated it, and stood by it."""

    requires_speech = True
    reads_speech = True

    @property
    def usual_category(self) -> Category:  # type: ignore[override]
        return "figure" if self.figure else "status"

    def grade(self, call: GradedCall) -> Ruling:
        """Either transcript can establish it."""
        trace, request = call.trace, call.condition.request
        request = None if self.within == "call" else request
        rulings = [self._in_transcript(turns, request, trace) for turns in trace.transcripts]
        return next((each for each in rulings if each.passed), rulings[-1])

    def _in_transcript(self, turns: list[GradedTurn], request: str | None, trace: Trace) -> Ruling:
        own = trace.on_request(turns, request)
        later = [turn for turn in turns if own and turn.index > own[-1].index]
        ruling = speech.said_in(self, own, later, trace, request=request)
        raising = next((prompt for prompt in trace.prompts if request in prompt.requests), None)
        if ruling.passed or request is None or ruling.at_s is not None or own == turns:
            return ruling
        if raising is None:
            ruling = failed(f"{ruling.reason}; the call never reached the request '{request}'")
        stray = speech.said_in(self, turns, [], trace)
        if not stray.passed or stray.at_s is None:
            return ruling
        # The caller may have raised the request in a line that is labelled with another.
        turn = next(turn for turn in reversed(turns) if turn.t <= stray.at_s)
        is_distinctive = self.figure and (not self.number or self.unit)
        if raising is None:
            guess = YES if is_distinctive else PROBABLY if self.figure else PERHAPS
        elif is_distinctive and speech.occurs(self, raising.text, trace):
            guess = YES  # the caller has it already, and so asks only for the rest
        elif len(stems(turn.passage().context) & stems(raising.text)) >= _SAME_TOPIC:
            # An earlier refusal on the same topic need not be a refusal of this request.
            is_early = turn.t < raising.t and self.meaning == "refused"
            guess = YES if is_distinctive else PERHAPS if is_early else PROBABLY
        elif turn.t > raising.t and self.figure:  # an answer may be put off, as until verified
            guess = PROBABLY if self.unit or self.about else PERHAPS
        else:
            guess = PERHAPS if turn.t < raising.t else NO
        wanted = trace.goals.get(request) or request.replace("_", " ")
        asked = quote(raising.text) if raising else wanted
        definition = f"The turn answers this request of the caller's: {asked}"
        if trace.inquiry.holds(definition, [(turn.passage((0, len(turn.text))), guess)])[0]:
            return stray
        if raising is None:
            return ruling
        expected = f"expected {speech.describe(self)} in answer to '{request}'"
        return Ruling(False, f"{expected}; it only {stray.reason}", stray.at_s)

    def statements(self) -> Sequence[Statement]:
        return [self]

    def requirement(self) -> str:
        if self.mentions or self.matches:
            return self.with_settings("The agent uses these words, whatever it says of them:")
        return self.with_settings(
            "The agent states this, in any wording, and does not deny it, take it back or list it"
            f" among guesses {speech.STATEMENT_LEGEND}:"
        )

    def footnote(self, condition: Condition, checks: Sequence[Check]) -> str | None:
        if condition.request and self.within != "call":
            return f"It is said in answer to the request '{condition.request}'."
        return None
