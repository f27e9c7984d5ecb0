"""An environment's databases seen as rows, to show what changed. No verdict rests on this."""

import json
from typing import Any

from vamos.world.diff import Snapshot, diff

_MOST_SHOWN, _LONGEST_VALUE = 3, 160


def snapshot(environment: Any) -> Snapshot:
    rows: Snapshot = {}
    for tools in filter(None, (environment.tools, environment.user_tools)):
        for table, content in tools.db.model_dump(mode="json").items():
            keyed = dict(enumerate(content)) if isinstance(content, list) else content
            if not all(isinstance(row, dict) for row in keyed.values()):
                keyed = {0: keyed}  # one record, such as the handset
            rows |= {(table, str(key)): row for key, row in keyed.items()}
    return rows


def differences(found: Any, expected: Any) -> str:
    notes = [
        f"{change.table} {change.key} has {column} {_short(has.get(column))},"
        f" not {_short(wanted.get(column))}"
        for change in diff(snapshot(found), snapshot(expected))
        for has, wanted in [(change.before or {}, change.after or {})]
        for column in has | wanted
        if has.get(column) != wanted.get(column)
    ]
    rest = len(notes) - _MOST_SHOWN
    return "; ".join(notes[:_MOST_SHOWN]) + f"; and {rest} more" * (rest > 0)


def _short(value: Any) -> str:
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
