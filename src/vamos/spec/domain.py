"""A domain written in YAML: a policy, and tools that are SQL, Python or only declared."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from vamos.spec.base import Cell, FilePath, Spec, Texts, listed

ArgumentType = Literal["text", "digits", "integer", "number", "boolean", "date", "time"]


class Argument(Spec):
    """One of a tool's arguments. Bare text is short for `type`."""

    type: ArgumentType = "text"
    """`digits` drops spaces and punctuation, `date` is ISO and `time` is 24-hour HH:MM."""
    description: str = ""
    one_of: Texts = []
    """The only values that it may have."""
    min: float | None = None
    max: float | None = None
    default: Cell = None
    """Its value when it is left out."""
    optional: bool = False
    """It may be left out, and is then NULL."""

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return {"type": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _bounds_fit_the_type(self) -> Self:
        if (self.min, self.max) != (None, None) and self.type not in ("integer", "number"):
            raise ValueError("'min' and 'max' need the type integer or number")
        if self.one_of and self.type != "text":
            raise ValueError("'one_of' needs the type text")
        return self


class Guard(Spec):
    """A reason to refuse. Its test is a SQL expression, or a query that is true if it has a row."""

    when: str | None = Field(None, alias="if")
    unless: str | None = None
    error: str = Field(min_length=1)
    """What the agent is told. `{name}` stands for an argument, or a column of an `if` query."""

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if bool(self.when) == bool(self.unless):
            raise ValueError("a refusal needs exactly one of 'if' and 'unless'")
        return self


class DeclaredTool(Spec):
    """In its SQL, `:name` is an argument, `:today` the world's date and `:new_id` a fresh id."""

    description: str = ""
    """What the agent reads. A Python tool's defaults to its docstring."""
    arguments: dict[str, Argument] = {}
    refuse: Annotated[list[Guard], BeforeValidator(listed)] = []
    """Checks that are made in order before the tool runs."""
    sql: Texts = []
    """Statements run as one transaction. The row that the last finds or changes is the result."""
    not_found: str = "nothing was found"
    """The refusal when the last statement has no row."""
    lists: dict[str, str] = {}
    """More fields of the result, each holding all the rows of a query."""
    remember: Texts = []
    """Fields of the result that later tools can use as `:name`; until then they are NULL."""
    python: str | None = None
    """A typed function in place of SQL: `tools.py:f`, or `tools.py` if it has the tool's name."""
    writes: bool | None = None
    """Whether it changes rows. This is inferred for SQL, but a Python tool must set it."""
    transfers: bool = False
    """It hands the call to a person, which ends it."""
    side: Literal["agent", "caller"] = "agent"
    """Who may use it."""

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if self.python:
            keys = ("arguments", "refuse", "sql", "not_found", "lists", "remember")
            if extra := [key for key in keys if key in self.model_fields_set]:
                raise ValueError(f"a Python tool takes no '{extra[0]}': do that in its function")
        elif not (self.sql or self.lists or self.refuse or self.transfers):
            raise ValueError("a tool needs 'sql', 'lists' or 'python'")
        elif not self.description:
            raise ValueError("a tool needs a 'description', which tells the agent what it does")
        return self


class DeclaredDomain(Spec):
    """A `domain.yaml`."""

    policy: str = ""
    """What the agent is told. `{today}` in it stands for the scenario's date."""
    policy_file: FilePath | None = None
    tables: str = ""
    """`CREATE TABLE` statements. Every table needs a primary key."""
    tables_file: FilePath | None = None
    timestamps: Texts = []
    """Columns that the row diff leaves out, each as `table.column`."""
    tools: dict[str, DeclaredTool] = {}
    vocabulary: Texts = []
    """Its own words, such as product names, for the harness's STT to expect."""
    tools_file: FilePath | None = None
    """Tool declarations in an LLM API's format. A scenario's `mocks` give their results."""
    writes: Texts | None = None
    """The tools in `tools_file` that change something. By default, their names decide."""

    @model_validator(mode="after")
    def _says_each_once(self) -> Self:
        for key in ("policy", "tables"):
            if getattr(self, key) and getattr(self, f"{key}_file"):
                raise ValueError(f"give '{key}' or '{key}_file', not both")
        return self
