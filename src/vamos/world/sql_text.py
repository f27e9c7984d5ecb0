"""A minimal SQL scanner, which finds statements and `:name` parameters."""

import re
import sqlite3
from collections.abc import Iterator

_INERT = re.compile(r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/""", re.DOTALL)
_PARAMETER = re.compile(r"(?<!:):([A-Za-z_]\w*)")


def code_of(sql: str) -> str:
    """Blanks out the strings, quoted names and comments in `sql`, keeping every offset."""
    return _INERT.sub(lambda match: " " * len(match[0]), sql)


def parameters_in(sql: str) -> list[re.Match[str]]:
    return list(_PARAMETER.finditer(code_of(sql)))


def statements_in(script: str) -> Iterator[str]:
    """Splits `sql` at semicolons, except those inside a trigger's body, and drops them."""
    start = 0
    for end in [*(match.start() for match in re.finditer(";", code_of(script))), len(script)]:
        statement = script[start:end]
        if end == len(script) or sqlite3.complete_statement(f"{statement};"):
            start = end + 1
            if code_of(statement).strip():
                yield statement.strip()
