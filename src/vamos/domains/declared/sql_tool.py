"""The body of a tool that is written in SQL."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from vamos.domains.declared.statement import Statement
from vamos.record.events import Row
from vamos.world.database import Refusal
from vamos.world.tools import Context

GIVEN = ("today", "new_id")
"""The parameters that every statement may use."""


@dataclass(frozen=True)
class Bar:
    """A compiled `refuse` rule, which applies if its query has a row, or if it has none."""

    test: Statement
    when_found: bool
    error: str


@dataclass(frozen=True)
class SqlTool:
    bars: Sequence[Bar]
    statements: Sequence[Statement]
    not_found: str
    lists: Mapping[str, Statement]
    remember: Sequence[str]

    def __call__(self, context: Context, /, **arguments: Any) -> Row:
        given = {"today": context.today, "new_id": context.new_id("")}
        values = context.session | given | arguments
        for bar in self.bars:
            rows = bar.test.run(context.db, values)
            if bool(rows) == bar.when_found:
                raise Refusal(_filled(bar.error, values | (rows[0] if rows else {})))
        result = self._outcome(context, values)
        kept = {name: result.get(name) for name in self.remember}
        context.session.update(kept)
        for name, query in self.lists.items():
            rows = query.run(context.db, values | kept)
            result[name] = [row if len(row) > 1 else next(iter(row.values())) for row in rows]
        return result or {"ok": True}

    def _outcome(self, context: Context, values: Mapping[str, Any]) -> Row:
        if not self.statements:
            return {}
        *_, rows = [statement.run(context.db, values) for statement in self.statements]
        if not rows:
            raise Refusal(_filled(self.not_found, values))
        return rows[0] if len(rows) == 1 else {"rows": rows}


def _filled(message: str, values: Mapping[str, Any]) -> str:
    return re.sub(r"\{(\w+)\}", lambda slot: str(values.get(slot[1], slot[0])), message)
