"""`no_other_changes`: no stray write."""

from collections.abc import Sequence
from typing import Any

from pydantic import model_validator

from vamos.grading.graded_call import GradedCall
from vamos.grading.rows import RowCheck, describe, strays
from vamos.grading.ruling import Ruling, broken, passed
from vamos.spec.base import Texts, as_json
from vamos.spec.conditions import Check, Condition


class NoOtherChanges(Check):
    """No row may change but as the scenario's `updated`, `inserted` and `deleted` ask."""

    ignore: Texts = []
    """Tables, or `table.column`, that are free to change."""

    usual_category = "change"
    needs = ("rows",)
    is_prohibition = True
    judges_all_changes = True

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return {} if as_json(value) is True else value

    def grade(self, call: GradedCall) -> Ruling:
        changes = call.trace.net_changes
        found = strays(changes, call.checks, self.ignore)
        if not found:
            return passed("no row changed but as asked")
        more = f" (and {len(found) - 1} more)" if len(found) > 1 else ""
        return broken(f"expected no other change; {describe(found[0])}{more}", found[0].t)

    def named_columns(self) -> list[tuple[str, list[str]]]:
        names = (name.split(".", 1) for name in self.ignore)
        return [(table, column) for table, *column in names]

    def requirement(self) -> str:
        return self.with_settings(
            "No row changes but in the tables or columns to `ignore`, or as listed:"
        )

    def footnote(self, condition: Condition, checks: Sequence[Check]) -> str:
        asked = [check for check in checks if isinstance(check, RowCheck)]
        wanted = [check.with_settings(type(check).__name__.lower()) for check in asked]
        return " ".join(wanted) or "(none is listed)"
