"""Compares rows by primary key, ignoring their order and their timestamp columns."""

from collections.abc import Collection

from vamos.record.events import Row
from vamos.world.database import Database, quoted
from vamos.world.protocol import Change

Snapshot = dict[tuple[str, str], Row]
"""Every row, by its table and key."""


def snapshot(database: Database, timestamps: Collection[str]) -> Snapshot:
    rows: Snapshot = {}
    for table in database.tables.values():
        left_out = [column for column in table.columns if f"{table.name}.{column}" in timestamps]
        for row in database.execute(f"SELECT * FROM {quoted(table.name)}"):
            rows[table.name, "/".join(str(row[column]) for column in table.key)] = row
            for column in left_out:
                del row[column]
    return rows


def diff(before: Snapshot, after: Snapshot) -> list[Change]:
    changed = (key for key in before.keys() | after.keys() if before.get(key) != after.get(key))
    return [Change(*key, before.get(key), after.get(key)) for key in sorted(changed)]
