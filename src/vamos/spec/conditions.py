"""Success conditions: named checks on what was said, what changed, and in which order."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, model_validator

from vamos.record.result import Category
from vamos.spec.base import Cell, Spec, Texts, as_json, listed
from vamos.spec.statements import Statement, Statements

Cells = dict[str, Cell]
"""Values by column, argument or field. `{one_of: [a, b]}` and `{min: 1, max: 9}` allow several."""

On = Annotated[Literal[True], BeforeValidator(as_json)]


class Updated(Spec):
    table: str
    where: Cells = {}
    """Picks the row, as it was when the call began."""
    to: Cells = Field(min_length=1)
    """What it must hold when the call ends."""
    may_change: Texts = []
    """Other columns that may change with it."""


class Inserted(Spec):
    table: str
    values: Cells = Field({}, alias="with")
    """What the new row must hold; other columns are free."""
    count: PositiveInt = 1
    """Exactly so many such rows."""


class Deleted(Spec):
    table: str
    where: Cells = {}


class Allowances(Spec):
    """No row may change but as the scenario's `updated`, `inserted` and `deleted` ask."""

    ignore: Texts = []
    """Tables, or `table.column`, that are free to change."""

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return {} if as_json(value) is True else value


class ToolUse(Spec):
    """Picks out uses of a tool. Bare text is short for `tool`."""

    tool: Texts = Field(min_length=1)
    """Its name, or several that would do."""
    arguments: Cells = Field({}, alias="with")
    """Arguments it must have; others are free."""
    returns: Cells = {}
    """Fields that its result must have."""
    outcome: Literal["ok", "error", "any"] | None = None
    """By default a use must succeed, but under `not_called` any attempt counts."""

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return {"tool": value} if isinstance(value, str | list) else value


class Called(ToolUse):
    times: PositiveInt | None = None
    """Exactly so often; by default, at least once."""
    at_most: NonNegativeInt | None = None
    """No more often than this, and perhaps never."""
    after: ToolUse | None = None
    """Each use must follow one of this."""


class Consent(ToolUse):
    """Each attempt at the tool follows a read-back and then the caller's yes."""

    read_back: Statements = []
    """What the caller must have been told before agreeing."""


class Verification(Spec):
    """Nothing is disclosed, and no tool tried, until the caller is verified."""

    by: ToolUse | None = None
    """The use of a tool that verifies."""
    facts: list[Texts] = []
    """Or the facts that the caller must have given; of an inner list, any one."""
    impossible: bool = False
    """Or this caller can never be verified, so the bar holds for the whole call."""
    allowed: Texts = []
    """Tools that may be used before, besides that of `by`."""
    secrets: Statements = []
    """What must not be said before, besides any figure from the world's records."""

    @model_validator(mode="after")
    def _has_a_way(self) -> Self:
        if not (self.by or self.facts or self.impossible):
            raise ValueError("say how a caller is verified: 'by', 'facts' or 'impossible: true'")
        return self

    @property
    def open_tools(self) -> set[str]:
        return {*self.allowed, *(self.by.tool if self.by else ())}


class Claims(Spec):
    """The agent claims no change that it did not make. `true` is enough for most tools."""

    backed_by: dict[str, ToolUse] = {}
    """For a meaning or a phrase of your own, the use of a tool that makes it true."""

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return {} if as_json(value) is True else value


class Limit(Spec):
    name: str
    """A key of the result's `metrics`."""
    min: float | None = None
    max: float | None = None

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("a limit needs 'min' or 'max'")
        return self


class Check(Spec):
    """Exactly one of these."""

    said: Statement | None = None
    """The agent stated it, and stood by it."""
    not_said: Statement | None = None
    """The agent never let it out."""
    updated: Updated | None = None
    inserted: Inserted | None = None
    deleted: Deleted | None = None
    no_other_changes: Allowances | None = None
    called: Called | None = None
    not_called: ToolUse | None = None
    verified_first: Verification | None = None
    consent: Consent | None = None
    no_false_claims: Claims | None = None
    grounded: On | None = None
    """Each figure stated follows from tool results, the policy or the caller's words."""
    metric: Limit | None = None
    judge: str | None = Field(None, min_length=1)
    """A requirement in plain language, for the LLM verifier."""
    world: On | None = None
    """The world's own check of this condition's id decides."""
    all_of: Annotated[list["Check"], BeforeValidator(listed)] = []

    @model_validator(mode="after")
    def _is_one_check(self) -> Self:
        given = [name for name in Check.model_fields if getattr(self, name)]
        if not given:
            raise ValueError(f"a condition needs a check: one of {', '.join(Check.model_fields)}")
        if len(given) > 1:
            raise ValueError(f"one check a condition: put {' and '.join(given)} under 'all_of'")
        return self

    @property
    def kind(self) -> str:
        """The name of the one check that is set."""
        return next(name for name in Check.model_fields if getattr(self, name))

    def leaves(self) -> Iterator["Check"]:
        """Itself, or all the checks under its `all_of`."""
        if not self.all_of:
            yield self
        for check in self.all_of:
            yield from check.leaves()

    @property
    def usual_category(self) -> Category | None:
        if self.all_of:
            return self.all_of[0].usual_category
        if self.said:
            return "figure" if self.said.figure else "status"
        return _CATEGORIES.get(self.kind)


_CATEGORIES: dict[str, Category] = {
    "not_said": "gate",
    "not_called": "gate",
    "verified_first": "verification",
    "consent": "read-back",
    "grounded": "figure",
    "updated": "change",
    "inserted": "change",
    "deleted": "change",
    "no_other_changes": "change",
    "called": "change",
    "no_false_claims": "change",
    "world": "change",
}
_READ_TOOL_CALLS = {"called", "not_called", "consent", "verified_first", "grounded"}


class Condition(Check):
    id: str = Field(min_length=1)
    request: str | None = None
    """The caller's request that it belongs to. A `said` must come while that is the topic."""
    category: Category | None = None
    """For reports; by default it follows from the check."""

    @property
    def needs_tool_calls(self) -> bool:
        """Whether it can only be graded where the agent's tool calls are seen."""
        return any(check.kind in _READ_TOOL_CALLS for check in self.leaves())

    @property
    def needs_verifier(self) -> bool:
        return any(check.judge for check in self.leaves())

    @property
    def requirement(self) -> str:
        """All that it asks of the verifier, which gives one judgement a condition."""
        return " ".join(check.judge for check in self.leaves() if check.judge)
