"""`deleted`: a row that must be gone at the end of the call."""

from vamos.grading.graded_call import GradedCall
from vamos.grading.rows import RowCheck, describe, strays
from vamos.grading.ruling import Ruling, failed, passed
from vamos.grading.value_match import differences, show
from vamos.record.events import RowChange
from vamos.spec.conditions import Cells


class Deleted(RowCheck):
    """A row was deleted."""

    where: Cells = {}

    def grade(self, call: GradedCall) -> Ruling:
        changes = call.trace.net_changes
        row = f"{self.table} ({show(self.where)})" if self.where else f"a row of {self.table}"
        if right := [change for change in changes if self.picks(change)]:
            return passed(f"{row} was deleted", right[-1].t)
        for change in strays(changes, call.checks):
            if change.table == self.table and change.after is None:
                reason = f"expected {row} to be deleted; instead {describe(change)}"
                return failed(reason, change.t, miss="wrong")
        return failed(f"expected {row} to be deleted; it never was", miss="never")

    def picks(self, change: RowChange) -> bool:
        gone = change.table == self.table and change.after is None
        return gone and not differences(self.where, change.before or {})

    def named_columns(self) -> list[tuple[str, Cells]]:
        return [(self.table, self.where)]

    def requirement(self) -> str:
        return self.with_settings("This row is deleted:")
