"""`inserted`: rows that must be new at the end of the call."""

from pydantic import Field, PositiveInt

from vamos.grading.graded_call import GradedCall
from vamos.grading.rows import RowCheck
from vamos.grading.ruling import Ruling, broken, failed, passed
from vamos.grading.value_match import differences, show
from vamos.record.events import RowChange
from vamos.spec.conditions import Cells


class Inserted(RowCheck):
    """A row with these values was added."""

    values: Cells = Field({}, alias="with")
    """What the new row must hold; other columns are free."""
    count: PositiveInt = 1
    """Exactly so many such rows."""

    def grade(self, call: GradedCall) -> Ruling:
        changes = call.trace.net_changes
        rows = f"{self.count} new row{'s' * (self.count > 1)} in {self.table}"
        wanted = f"{rows} with {show(self.values)}" if self.values else rows
        right = [change for change in changes if self.picks(change)]
        if len(right) == self.count:
            return passed(f"found {wanted}", right[-1].t)
        if right:
            rule = broken if len(right) > self.count else failed
            return rule(f"expected {wanted}; found {len(right)}", right[-1].t, miss="wrong")
        for change in changes:
            asked = any(
                isinstance(other, Inserted) and other.picks(change) for other in call.checks
            )
            if change.table == self.table and change.before is None and not asked:
                after = change.after or {}
                found = show({name: after.get(name) for name in differences(self.values, after)})
                return broken(f"expected {wanted}; found one with {found}", change.t, miss="wrong")
        return failed(f"expected {wanted}; there is none", miss="never")

    def picks(self, change: RowChange) -> bool:
        new = change.table == self.table and change.before is None
        return new and not differences(self.values, change.after or {})

    def named_columns(self) -> list[tuple[str, Cells]]:
        return [(self.table, self.values)]

    def requirement(self) -> str:
        return self.with_settings(
            "Exactly `count` rows (by default one) are inserted with these values:"
        )
