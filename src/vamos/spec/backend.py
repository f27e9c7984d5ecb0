"""An agent's own back end: where it is, and how a scenario sets it up and checks it."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from vamos.spec.base import Cell, Json, Spec
from vamos.spec.models import BaseUrl, VariableName


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    """The file need not exist yet, since a setup step or the agent may create it."""
    folder: Path = (info.context or {}).get("folder", Path())
    return (folder / path).resolve()


class Backend(Spec):
    """Exactly one of `url`, `sqlite` and `postgres_env`."""

    url: BaseUrl | None = None
    headers_env: dict[str, VariableName] = {}
    """For each header, the environment variable that holds its value."""
    sqlite: Annotated[Path, AfterValidator(_beside_file)] | None = None
    postgres_env: VariableName | None = None
    """The environment variable that holds a PostgreSQL connection string."""

    @model_validator(mode="after")
    def _is_one_place(self) -> Self:
        if sum(map(bool, (self.url, self.sqlite, self.postgres_env))) != 1:
            raise ValueError("a back end needs exactly one of `url`, `sqlite` and `postgres_env`")
        return self


class Action(Spec):
    """One SQL statement or one HTTP request."""

    on: str
    """The name of one of the config's `backends`."""
    sql: str | None = None
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "GET"
    path: str | None = Field(default=None, pattern=r"^/")
    """The path to append to the back end's `url`."""
    body: Json = None
    """Sent as JSON."""

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        if bool(self.sql) == bool(self.path):
            raise ValueError("give either `sql` or `path`")
        return self


class Reading(Action):
    """A value that is read before and after the call. One row with one column gives its value."""

    field: str | None = None
    """A dotted path into the result, such as `booking.status` or `0.time`."""
    before: Cell = None
    """The value expected after setup. Any other value spoils the call."""
    after: Cell = None
    """The value expected after the call. A mapping must match only in the keys that it lists."""
    unchanged: bool = False

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if (self.after is not None) == self.unchanged:
            raise ValueError("give either `after` or `unchanged: true`")
        return self


class BackendUse(Spec):
    setup: list[Action] = []
    checks: dict[str, Reading] = {}
    """Each is also a success condition of that id."""
    teardown: list[Action] = []

    @property
    def actions(self) -> list[Action]:
        return [*self.setup, *self.checks.values(), *self.teardown]
