"""Reads a `domain.yaml` into a domain, compiling all its SQL so that faults show before a call."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from vamos.domains.declared.arguments import parameter
from vamos.domains.declared.python_tool import python_tool
from vamos.domains.declared.sql_tool import GIVEN, Bar, SqlTool
from vamos.domains.declared.statement import Statement
from vamos.domains.declared.tool_file import read_tools
from vamos.errors import InputError, did_you_mean
from vamos.spec.domain import DeclaredDomain, DeclaredTool
from vamos.spec.reader import read, read_text
from vamos.user_code import sources
from vamos.world.domain import Domain
from vamos.world.protocol import ToolInfo
from vamos.world.sql_text import statements_in
from vamos.world.sqlite import SqliteDatabase
from vamos.world.tools import Tool

_TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_ARGUMENT_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class DomainFile:
    def __init__(self, path: Path) -> None:
        self._source = read(path)
        self._declared = self._source.parse(DeclaredDomain)

    @property
    def files(self) -> list[Path]:
        """All that the domain is made of."""
        declared = self._declared
        code = {self._code(t.python)[0] for t in declared.tools.values() if t.python}
        code |= {found for file in code if file.is_file() for found in sources(file)}
        named = (declared.policy_file, declared.tables_file, declared.tools_file, *sorted(code))
        return [self._source.path, *filter(None, named)]

    def build(self, name: str) -> Domain:
        declared = self._declared
        policy = read_text(declared.policy_file) if declared.policy_file else declared.policy
        schema = read_text(declared.tables_file) if declared.tables_file else declared.tables
        with closing(self._database(schema)) as database:
            self._check_tables(database)
            tools = [self._tool(key, tool, database) for key, tool in declared.tools.items()]
        timestamps = frozenset(declared.timestamps)
        return Domain(
            name,
            policy,
            schema,
            tools,
            timestamps,
            vocabulary=declared.vocabulary,
            declared=self._tools_in_file(),
        )

    def _tools_in_file(self) -> list[ToolInfo]:
        """Those that no entry of `tools` implements."""
        file, writes = self._declared.tools_file, self._declared.writes
        tools = {tool.name: tool for tool in read_tools(file)} if file else {}
        for place, name in enumerate(writes or ()):
            if name not in tools:
                cause = f"`tools_file` has no tool '{name}'{did_you_mean(name, tools)}"
                raise self._source.error(["writes", place], cause)
        return [
            tool if writes is None else replace(tool, writes=name in writes)
            for name, tool in tools.items()
            if name not in self._declared.tools
        ]

    def _database(self, schema: str) -> SqliteDatabase:
        try:
            return SqliteDatabase(schema)
        except InputError as error:
            line = _first_bad_line(schema)
            if file := self._declared.tables_file:
                raise InputError(f"{file}:{line}: {error}") from None
            line = self._source.places[("tables",)][1] + line * ("\n" in schema)
            raise InputError(f"{self._source.path}:{line}: tables: {error}") from None

    def _check_tables(self, database: SqliteDatabase) -> None:
        tables = database.tables.values()
        if keyless := [table.name for table in tables if not table.key]:
            key = "tables_file" if self._declared.tables_file else "tables"
            raise self._source.error([key], f"the table '{keyless[0]}' needs a primary key")
        columns = [f"{table.name}.{column}" for table in tables for column in table.columns]
        for place, name in enumerate(self._declared.timestamps):
            if name not in columns:
                cause = f"unknown column '{name}'{did_you_mean(name, columns)}"
                raise self._source.error(["timestamps", place], cause)

    def _tool(self, name: str, declared: DeclaredTool, database: SqliteDatabase) -> Tool:
        with self._at(name):
            if not _TOOL_NAME.fullmatch(name):
                raise ValueError("a tool's name is up to 64 letters, digits, '_' and '-'")
        if declared.python:
            with self._at(name, "python"):
                path, function = self._code(declared.python)
                tool = python_tool(path, function or name)
        else:
            tool = self._sql_tool(name, declared, database)
        return replace(
            tool,
            name=name,
            description=declared.description.strip() or tool.description,
            writes=tool.writes if declared.writes is None else declared.writes,
            transfers=declared.transfers,
            side=declared.side,
        )

    def _sql_tool(self, name: str, declared: DeclaredTool, database: SqliteDatabase) -> Tool:
        remembered = {field for tool in self._declared.tools.values() for field in tool.remember}
        known = {*GIVEN, *remembered, *declared.arguments}
        parameters = {}
        for key, argument in declared.arguments.items():
            with self._at(name, "arguments", key):
                if not _ARGUMENT_NAME.fullmatch(key):
                    raise ValueError("an argument's name is letters, digits and '_'")
                if key in GIVEN or key in remembered:  # or an agent could name whom it verified
                    raise ValueError(f"':{key}' is given by the world; rename the argument")
                parameters[key] = parameter(argument)

        def query(text: str, *location: str | int) -> Statement:
            with self._at(name, *location):
                statement = Statement.single(text)
                statement.check(database, known)
            return statement

        bars = []
        for place, guard in enumerate(declared.refuse):
            test = query(guard.when or guard.unless or "", "refuse", place)
            bars.append(Bar(test, bool(guard.when), guard.error))
        lists = {key: query(text, "lists", key) for key, text in declared.lists.items()}
        statements = []
        for place, text in enumerate(declared.sql):
            with self._at(name, "sql", place):
                for statement in map(Statement, statements_in(text)):
                    statement.check(database, known)
                    statements.append(statement)
        statements[-1:] = [last.with_rows() for last in statements[-1:]]
        result = statements[-1].sql if statements else ""
        for field in declared.remember:
            if "*" not in result and field not in re.findall(r"\w+", result):
                cause = f"the result of its last statement has no field '{field}'"
                raise self._source.error(("tools", name, "remember"), cause)
        body = SqlTool(bars, statements, declared.not_found, lists, declared.remember)
        return Tool(name, "", parameters, body, writes=any(s.writes for s in statements))

    def _code(self, reference: str) -> tuple[Path, str]:
        file, _, function = reference.partition(".py:")
        return self._source.path.parent / (f"{file}.py" if function else file), function

    @contextmanager
    def _at(self, *location: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise self._source.error(("tools", *location), str(error)) from None


def _first_bad_line(schema: str) -> int:
    """Where the first statement that SQLite refuses begins."""
    end = 0
    for statement in statements_in(schema):
        start = schema.index(statement, end)
        end = start + len(statement)
        try:
            SqliteDatabase(schema[:end]).close()
        except InputError:
            return schema.count("\n", 0, start) + 1
    return 1
