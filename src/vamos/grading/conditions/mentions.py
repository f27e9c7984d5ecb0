"""`mentions` and `matches`: short forms of `said` with the key of the same name."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling
from vamos.spec.conditions import NamedCheck, ValueCheck
from vamos.spec.statements import Phrases, checked_pattern


class _ShortForSaid(ValueCheck):
    def grade(self, call: GradedCall) -> Ruling:
        return call.grade(self.parts()[0])

    def parts(self) -> Sequence[NamedCheck]:
        return [NamedCheck.model_validate({"said": {type(self).__name__.lower(): self.root}})]

    def requirement(self) -> str | None:
        sentence: str | None = self.parts()[0].check.requirement()
        return sentence


class Mentions(_ShortForSaid):
    """The agent used one of these phrases, whether it stated, asked, denied or supposed it."""

    root: Annotated[Phrases, Field(min_length=1)]


class Matches(_ShortForSaid):
    """One of the agent's turns has a match of this regular expression."""

    root: Annotated[str, AfterValidator(checked_pattern)]
