"""Conditions on the world's rows, judged on the net change from the call's start to its end."""

from collections.abc import Iterable, Sequence

from vamos.grading.ruling import Ruling, broken, failed, passed
from vamos.grading.value_match import differences, show
from vamos.record.events import Row, RowChange
from vamos.spec.conditions import Allowances, Check, Deleted, Inserted, Updated


def net_changes(changes: Iterable[RowChange]) -> list[RowChange]:
    """One change a row, at the time of its last; a row that was put back has none."""
    net: dict[tuple[str, str], RowChange] = {}
    for change in changes:
        first = net.get((change.table, change.key), change)
        net[change.table, change.key] = change.model_copy(update={"before": first.before})
    return [change for change in net.values() if change.before != change.after]


def updated(check: Updated, changes: Sequence[RowChange], others: Sequence[Check]) -> Ruling:
    row = f"{check.table} ({show(check.where)})" if check.where else check.table
    expected = f"expected {row} to end with {show(check.to)}"
    touched = [c for c in changes if _is_update_of(check, c) and _columns(c) & set(check.to)]
    for change in touched:
        after = change.after or {}
        if wrong := differences(check.to, after):
            found = show({name: after.get(name) for name in wrong})
            return broken(f"{expected}; found {found}", change.t, miss="wrong")
    if touched:
        return passed(f"{row} ended with {show(check.to)}", touched[-1].t)
    for change in _strays(changes, (), others):
        if change.table == check.table and change.before and _columns(change) & set(check.to):
            return failed(f"{expected}; instead {describe(change)}", change.t, miss="wrong")
    return failed(f"{expected}; it never changed", miss="never")


def inserted(check: Inserted, changes: Sequence[RowChange], others: Sequence[Check]) -> Ruling:
    rows = f"{check.count} new row{'s' * (check.count > 1)} in {check.table}"
    wanted = f"{rows} with {show(check.values)}" if check.values else rows
    right = [change for change in changes if _is_insert_of(check, change)]
    if len(right) == check.count:
        return passed(f"found {wanted}", right[-1].t)
    if right:
        rule = broken if len(right) > check.count else failed
        return rule(f"expected {wanted}; found {len(right)}", right[-1].t, miss="wrong")
    for change in changes:
        asked = any(other.inserted and _is_insert_of(other.inserted, change) for other in others)
        if change.table == check.table and change.before is None and not asked:
            after = change.after or {}
            found = show({name: after.get(name) for name in differences(check.values, after)})
            return broken(f"expected {wanted}; found one with {found}", change.t, miss="wrong")
    return failed(f"expected {wanted}; there is none", miss="never")


def deleted(check: Deleted, changes: Sequence[RowChange], others: Sequence[Check]) -> Ruling:
    row = f"{check.table} ({show(check.where)})" if check.where else f"a row of {check.table}"
    if right := [change for change in changes if _is_deletion_of(check, change)]:
        return passed(f"{row} was deleted", right[-1].t)
    for change in _strays(changes, (), others):
        if change.table == check.table and change.after is None:
            reason = f"expected {row} to be deleted; instead {describe(change)}"
            return failed(reason, change.t, miss="wrong")
    return failed(f"expected {row} to be deleted; it never was", miss="never")


def no_other_changes(
    check: Allowances, changes: Sequence[RowChange], others: Sequence[Check]
) -> Ruling:
    strays = _strays(changes, check.ignore, others)
    if not strays:
        return passed("no row changed but as asked")
    more = f" (and {len(strays) - 1} more)" if len(strays) > 1 else ""
    return broken(f"expected no other change; {describe(strays[0])}{more}", strays[0].t)


def describe(change: RowChange) -> str:
    row = f"{change.table} {change.key}"
    if change.before is None:
        return f"{row} was inserted with {show(change.after or {})}"
    if change.after is None:
        return f"{row} was deleted"
    before, after = (_only(each, _columns(change)) for each in (change.before, change.after))
    return f"{row} went from {show(before)} to {show(after)}"


def _strays(
    changes: Sequence[RowChange], ignore: Sequence[str], checks: Sequence[Check]
) -> list[RowChange]:
    return [stray for change in changes if (stray := _unasked(change, ignore, checks))]


def _unasked(change: RowChange, ignore: Sequence[str], checks: Sequence[Check]) -> RowChange | None:
    """What is left of a change once all that was asked for is taken out."""
    if change.table in ignore:
        return None
    if change.before is None or change.after is None:
        asked = any(
            (check.inserted and _is_insert_of(check.inserted, change))
            or (check.deleted and _is_deletion_of(check.deleted, change))
            for check in checks
        )
        return None if asked else change
    columns = {name for name in _columns(change) if f"{change.table}.{name}" not in ignore}
    for check in checks:
        if check.updated and _is_update_of(check.updated, change):
            columns -= {*check.updated.to, *check.updated.may_change}
    left = {"before": _only(change.before, columns), "after": _only(change.after, columns)}
    return change.model_copy(update=left) if columns else None


def _is_update_of(check: Updated, change: RowChange) -> bool:
    if change.table != check.table or change.before is None or change.after is None:
        return False
    return not differences(check.where, change.before)


def _is_insert_of(check: Inserted, change: RowChange) -> bool:
    new = change.table == check.table and change.before is None
    return new and not differences(check.values, change.after or {})


def _is_deletion_of(check: Deleted, change: RowChange) -> bool:
    gone = change.table == check.table and change.after is None
    return gone and not differences(check.where, change.before or {})


def _columns(change: RowChange) -> set[str]:
    before, after = change.before or {}, change.after or {}
    return {name for name in before | after if before.get(name) != after.get(name)}


def _only(row: Row, columns: set[str]) -> Row:
    return {name: value for name, value in row.items() if name in columns}
