"""`all_of`: several checks under one id."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator

from vamos.grading.graded_call import GradedCall
from vamos.grading.inquiry import resting_on
from vamos.grading.ruling import Ruling
from vamos.spec.base import listed
from vamos.spec.conditions import NamedCheck, ValueCheck


class AllOf(ValueCheck):
    """Every one of these checks holds."""

    root: Annotated[list[NamedCheck], BeforeValidator(listed)]

    def grade(self, call: GradedCall) -> Ruling:
        rulings = [call.grade(part) for part in self.root]
        if faults := [ruling for ruling in rulings if not ruling.passed]:
            return min(faults, key=lambda each: (each.unsure, not each.broke_rule, each.unchecked))
        whole = Ruling(True, "; ".join(ruling.reason for ruling in rulings), rulings[0].at_s)
        return resting_on(whole, rulings)

    def parts(self) -> Sequence[NamedCheck]:
        return self.root

    def requirement(self) -> str | None:
        sentences = [part.check.requirement() for part in self.root]
        return " ".join(filter(None, sentences)) if all(sentences) else None
