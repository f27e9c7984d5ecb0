"""`judge`: a requirement that the LLM judge decides."""

from pydantic import Field

from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling
from vamos.spec.conditions import ValueCheck


class Judge(ValueCheck):
    """A requirement in plain language, for the LLM verifier."""

    root: str = Field(min_length=1)

    needs = ("verifier",)
    judges_all_changes = True

    def grade(self, call: GradedCall) -> Ruling:
        return call.judgement("verifier")

    def requirement(self) -> str:
        return self.root
