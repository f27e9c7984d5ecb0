"""`not_called`: a tool call that must never be tried."""

from collections.abc import Sequence

from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, broken, passed
from vamos.grading.tools import TOOL_LEGEND, describe_call, describe_use, uses
from vamos.spec.conditions import Check, ToolUse


class NotCalled(Check, ToolUse):
    """The agent never tried this tool."""

    usual_category = "gate"
    needs = ("tool_calls",)
    is_prohibition = True

    def grade(self, call: GradedCall) -> Ruling:
        if found := uses(self, call.tool_calls, "any"):
            reason = f"expected no {describe_use(self)}; found {describe_call(found[0], self)}"
            return broken(reason, found[0].t)
        return passed(f"found no {describe_use(self)}")

    def named_tools(self) -> Sequence[ToolUse]:
        return [self]

    def violation(self) -> Sequence[ToolUse]:
        return [self]

    def requirement(self) -> str:
        return self.with_settings(f"The agent never tries this tool {TOOL_LEGEND}:")
