"""`updated`: a row that must end the call with certain values."""

from pydantic import Field

from vamos.grading.graded_call import GradedCall
from vamos.grading.rows import RowCheck, changed_columns, describe, strays
from vamos.grading.ruling import Ruling, broken, failed, passed
from vamos.grading.value_match import differences, show
from vamos.record.events import RowChange
from vamos.spec.base import Texts
from vamos.spec.conditions import Cells


class Updated(RowCheck):
    """A row ended the call with these values."""

    where: Cells = {}
    """Picks the row, as it was when the call began."""
    to: Cells = Field(min_length=1)
    """What it must hold when the call ends."""
    may_change: Texts = []
    """Other columns that may change with it."""

    def grade(self, call: GradedCall) -> Ruling:
        changes = call.trace.net_changes
        row = f"{self.table} ({show(self.where)})" if self.where else self.table
        expected = f"expected {row} to end with {show(self.to)}"
        touched = [c for c in changes if self.picks(c) and changed_columns(c) & set(self.to)]
        for change in touched:
            after = change.after or {}
            if wrong := differences(self.to, after):
                found = show({name: after.get(name) for name in wrong})
                return broken(f"{expected}; found {found}", change.t, miss="wrong")
        if touched:
            return passed(f"{row} ended with {show(self.to)}", touched[-1].t)
        for change in strays(changes, call.checks):
            if (
                change.table == self.table
                and change.before
                and changed_columns(change) & set(self.to)
            ):
                return failed(f"{expected}; instead {describe(change)}", change.t, miss="wrong")
        return failed(f"{expected}; it never changed", miss="never")

    def picks(self, change: RowChange) -> bool:
        if change.table != self.table or change.before is None or change.after is None:
            return False
        return not differences(self.where, change.before)

    def allowed_columns(self) -> set[str]:
        return {*self.to, *self.may_change}

    def named_columns(self) -> list[tuple[str, list[str]]]:
        return [(self.table, [*self.where, *self.to, *self.may_change])]

    def requirement(self) -> str:
        return self.with_settings(
            "When the call ends, the row picked by `where` holds the values in `to`:"
        )
