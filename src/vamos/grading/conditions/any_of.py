"""`any_of`: alternatives under one id."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from vamos.grading.graded_call import GradedCall
from vamos.grading.inquiry import resting_on
from vamos.grading.ruling import Ruling
from vamos.spec.base import listed
from vamos.spec.conditions import NamedCheck, ToolUse, ValueCheck, checks_of
from vamos.spec.statements import Statement


class AnyOf(ValueCheck):
    """At least one of these checks holds."""

    root: Annotated[list[NamedCheck], BeforeValidator(listed)]

    needs_all_parts = False

    @model_validator(mode="after")
    def _has_one_judge(self) -> Self:
        """The verifier gives one judgement a condition."""
        if sum("verifier" in check.needs for check in checks_of(self.root)) > 1:
            raise ValueError("put the alternatives for the verifier into the text of one 'judge'")
        return self

    @property
    def is_prohibition(self) -> bool:  # type: ignore[override]
        return all(check.is_prohibition for check in checks_of(self.root))

    @property
    def requires_speech(self) -> bool:  # type: ignore[override]
        return all(check.requires_speech for check in checks_of(self.root))

    def grade(self, call: GradedCall) -> Ruling:
        rulings = [call.grade(part) for part in self.root]
        if holding := [ruling for ruling in rulings if ruling.passed]:
            return min(holding, key=lambda ruling: ruling.unsure)
        whole = Ruling(
            False,
            f"no alternative holds: {'; '.join(ruling.reason for ruling in rulings)}",
            max((ruling.at_s for ruling in rulings if ruling.at_s is not None), default=None),
            broke_rule=all(ruling.broke_rule for ruling in rulings),
            unchecked=any(ruling.unchecked for ruling in rulings),
        )
        return resting_on(whole, rulings)

    def parts(self) -> Sequence[NamedCheck]:
        return self.root

    def violation(self) -> Sequence[str | Statement | ToolUse]:
        return [act for check in checks_of(self.root) for act in check.violation()]

    def requirement(self) -> str | None:
        sentences = [part.check.requirement() for part in self.root]
        numbered = (f"({number}) {each}" for number, each in enumerate(sentences, 1))
        return f"At least one of these holds: {' '.join(numbered)}" if all(sentences) else None
