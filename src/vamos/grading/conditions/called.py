"""`called`: a tool call that must be made, with its arguments, number and order."""

from collections.abc import Sequence

from pydantic import NonNegativeInt, PositiveInt

from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, broken, failed, passed
from vamos.grading.tools import TOOL_LEGEND, describe_call, describe_use, uses
from vamos.spec.conditions import Check, ToolUse


class Called(Check, ToolUse):
    """The agent used this tool."""

    times: PositiveInt | None = None
    """Exactly so often; by default, at least once."""
    at_most: NonNegativeInt | None = None
    """No more often than this, and perhaps never."""
    after: ToolUse | None = None
    """Each use must follow one of this."""

    usual_category = "change"
    needs = ("tool_calls",)

    def grade(self, call: GradedCall) -> Ruling:
        calls = call.tool_calls
        found, wanted = uses(self, calls), describe_use(self)
        least = self.times or (1 if self.at_most is None else 0)
        most = self.times or self.at_most
        if most is not None and len(found) > most:
            bound = "exactly" if self.times else "at most"
            reason = (
                f"expected {wanted} {bound} {_times(most)}; found it {_times(len(found))}, the last"
            )
            return broken(reason, found[-1].t, miss="wrong")
        if self.after and found:
            earlier = calls[: next(index for index, each in enumerate(calls) if each is found[0])]
            if not uses(self.after, earlier):
                reason = f"expected {wanted} only after {describe_use(self.after)}; it came first"
                return broken(reason, found[0].t)
        if len(found) >= least:
            return passed(f"found {wanted} {_times(len(found))}", found[0].t if found else None)
        if found:
            reason = f"expected {wanted} {_times(least)}; found it {_times(len(found))}"
            return failed(reason, found[-1].t, miss="wrong")
        if near := [each for each in calls if each.name in self.tool]:
            hint = " to succeed (see `outcome`)" if near[-1].error and not self.outcome else ""
            reason = f"expected {wanted}{hint}; found {describe_call(near[-1], self)}"
            return failed(reason, near[-1].t, miss="wrong")
        return failed(f"expected {wanted}; it was never called", miss="never")

    def named_tools(self) -> Sequence[ToolUse]:
        return [self, self.after] if self.after else [self]

    def expected_tools(self) -> Sequence[str]:
        return self.tool

    def violation(self) -> Sequence[ToolUse]:
        return [] if self.at_most is None else [self] * (self.at_most + 1)

    def requirement(self) -> str:
        return self.with_settings(
            f"The agent uses this tool, successfully unless `outcome` says otherwise {TOOL_LEGEND}:"
        )


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
