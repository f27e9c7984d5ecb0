"""What a plug-in needs to add a kind of condition, in the entry-point group `vamos.conditions`."""

from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, broken, failed, passed, quote, unchecked
from vamos.spec.conditions import Check, ToolUse, ValueCheck

__all__ = [
    "Check",
    "GradedCall",
    "Ruling",
    "ToolUse",
    "ValueCheck",
    "broken",
    "failed",
    "passed",
    "quote",
    "unchecked",
]
