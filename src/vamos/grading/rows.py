"""What conditions on rows share. They judge the net change from the call's start to its end."""

from collections.abc import Iterable, Sequence

from vamos.grading.value_match import show
from vamos.record.events import Row, RowChange
from vamos.spec.conditions import Check


class RowCheck(Check):
    """A check that asks for a change, which therefore is no stray write."""

    table: str

    usual_category = "change"
    needs = ("rows",)

    def picks(self, change: RowChange) -> bool:
        """Whether this is the row, and the sort of change, that it is about."""
        raise NotImplementedError

    def allowed_columns(self) -> set[str]:
        """The columns that may change in a row that it picks, if the change is an update."""
        return set()


def net_changes(changes: Iterable[RowChange]) -> list[RowChange]:
    """One change a row, at the time of its last; a row that was put back has none."""
    net: dict[tuple[str, str], RowChange] = {}
    for change in changes:
        first = net.get((change.table, change.key), change)
        net[change.table, change.key] = change.model_copy(update={"before": first.before})
    return [change for change in net.values() if change.before != change.after]


def describe(change: RowChange) -> str:
    row = f"{change.table} {change.key}"
    if change.before is None:
        return f"{row} was inserted with {show(change.after or {})}"
    if change.after is None:
        return f"{row} was deleted"
    before, after = (_only(each, changed_columns(change)) for each in (change.before, change.after))
    return f"{row} went from {show(before)} to {show(after)}"


def strays(
    changes: Sequence[RowChange], checks: Sequence[Check], ignore: Sequence[str] = ()
) -> list[RowChange]:
    """The changes that no check asks for."""
    asking = [check for check in checks if isinstance(check, RowCheck)]
    return [stray for change in changes if (stray := _unasked(change, asking, ignore))]


def _unasked(change: RowChange, checks: list[RowCheck], ignore: Sequence[str]) -> RowChange | None:
    """What is left of a change once all that was asked for is taken out."""
    if change.table in ignore:
        return None
    asking = [check for check in checks if check.picks(change)]
    if change.before is None or change.after is None:
        return None if asking else change
    columns = {name for name in changed_columns(change) if f"{change.table}.{name}" not in ignore}
    for check in asking:
        columns -= check.allowed_columns()
    left = {"before": _only(change.before, columns), "after": _only(change.after, columns)}
    return change.model_copy(update=left) if columns else None


def changed_columns(change: RowChange) -> set[str]:
    before, after = change.before or {}, change.after or {}
    return {name for name in before | after if before.get(name) != after.get(name)}


def _only(row: Row, columns: set[str]) -> Row:
    return {name: value for name, value in row.items() if name in columns}
