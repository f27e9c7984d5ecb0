"""Turns each row of a CSV file into the keys of a scenario."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from vamos.cases.columns import COLUMNS, REQUIRED, role_of
from vamos.cases.expectations import Expectations, slug
from vamos.errors import InputError
from vamos.spec import catalog
from vamos.spec.reader import Document, read_text
from vamos.spec.table import Row, read_table
from vamos.world.protocol import ToolInfo

SUFFIXES = (".csv", ".tsv")

_EXPECTING = ("expected", "forbidden", "tools", "phrases", "answer")
_BLANK = ("", "-", "\u2013", "\u2014", "n/a", "none", "null", "tbd")
_YES, _NO = ("yes", "y", "true", "1", "x", "critical"), ("no", "n", "false", "0")


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path
        text = read_text(path)
        rows = read_table(text, path, COLUMNS, REQUIRED)
        if not rows:
            raise InputError(f"{path}: no case follows the header row")
        self.roles = {key: role_of(key, [row.cells[key] for row in rows]) for key in rows[0].cells}
        """What each column is for."""
        self._rows = self._joined(rows)

    def cases(self, tools: Sequence[ToolInfo]) -> Iterator[Document]:
        lines: dict[str, int] = {}
        for number, row in enumerate(self._rows, 1):
            data = self._scenario(row, number, tools)
            if (first := lines.setdefault(data["name"].casefold(), row.line)) != row.line:
                raise self._error(row, f"line {first} is also called '{data['name']}'")
            if not self._switch(row, "skip"):
                yield Document(self.path, data, {(): (self.path, row.line)})

    def _joined(self, rows: list[Row]) -> list[Row]:
        """Drops section headings, and adds a row of further expectations to the case above it."""
        cases: list[Row] = []
        for row in rows:
            cells = {key: unicodedata.normalize("NFKC", cell) for key, cell in row.cells.items()}
            filled = {key: cell for key, cell in cells.items() if cell.casefold() not in _BLANK}
            roles = {self.roles[key] for key in filled} - {"ignored"}
            if cases and roles and roles <= set(_EXPECTING):
                for key, cell in filled.items():
                    cases[-1].cells[key] = f"{cases[-1].cells.get(key, '')}\n{cell}".strip()
            elif roles & {"says", "goal", *_EXPECTING} or len(filled) > 2:
                cases.append(Row(row.line, filled))
        return cases

    def _scenario(self, row: Row, number: int, tools: Sequence[ToolInfo]) -> dict[str, Any]:
        language = row.cells.get("language", "")
        foreign = bool(language) and not re.match(r"(?i)en(g|glish)?\b|en_", language)
        reader = Expectations(tools, foreign=foreign)
        for role in _EXPECTING:
            for key, cell in self._cells(row, role).items():
                reader.add(cell, role, key)
        tags = [t for cell in self._cells(row, "tags").values() for t in re.split(r"[,;|\n]", cell)]
        tags += [f"lang_{language}"] * bool(language) + ["critical"] * self._switch(row, "critical")
        described = [*self._cells(row, "description").values(), *reader.clauses]
        data: dict[str, Any] = {
            "name": self._name(row, number),
            "description": "; ".join(" ".join(each.split()) for each in described),
            "tags": list(dict.fromkeys(filter(None, map(slug, tags)))),
            "caller": self._caller(row, language if foreign else ""),
            "success_conditions": reader.conditions,
        }
        if persona := self._persona(row):
            data["persona"] = persona
        if "mocks" in row.cells:
            data["mocks"] = self._mapping(row, "mocks")
        return data

    def _name(self, row: Row, number: int) -> str:
        name = " ".join(row.cells.get("name", "").split())
        if not name or name.isdigit():
            return f"{slug(self.path.stem)}_{name or number}"
        return slug(name, 12) if " " in name else name

    def _caller(self, row: Row, language: str) -> dict[str, Any]:
        lines = [line for cell in self._cells(row, "says").values() for line in _turns(cell)]
        # Words in brackets describe what the caller does, and are not said.
        directions = [line[1:-1] for line in lines if re.fullmatch(r"\([^()]*\)|\[[^][]*\]", line)]
        lines = [line for line in lines if line[1:-1] not in directions]
        goal = [*self._cells(row, "goal").values(), *directions]
        if not (goal or lines):
            goal = list(self._cells(row, "description").values())
        if not (goal or lines):
            raise self._error(row, "the row does not say what the caller says or wants")
        agree = {"agree": self._switch(row, "agree")} if "agree" in row.cells else {}
        requests: list[dict[str, Any]] = [{"say": [line]} for line in lines] or [
            {"goal": " ".join(goal)}
        ]
        if "persona" in row.cells and not self._persona(row):
            goal.append(f"You are: {row.cells['persona']}.")
        if language:
            goal.append(f"Speak only this language: {language}.")
        facts = self._cells(row, "fact")
        facts |= self._mapping(row, "facts") if "facts" in row.cells else {}
        return ({"goal": " ".join(goal)} if goal else {}) | {
            "facts": {
                slug(name).removesuffix("_2"): {
                    "value": self._fact(row, value),
                    "share": "if_asked",
                }
                for name, value in facts.items()
            },
            "requests": [
                {"id": f"request_{place}"} | request | agree
                for place, request in enumerate(requests, 1)
            ],
        }

    def _fact(self, row: Row, value: Any) -> Any:
        """Spreadsheets take an id for a number, and then write it as 4410021.0 or 4.41E+06."""
        if not isinstance(value, str):
            return value
        if re.fullmatch(r"(?i)\d([.,]\d+)?e\+?\d+", value) and re.search("[.,+]", value):
            raise self._error(row, f"'{value}' may have lost digits; format its column as text")
        return re.sub(r"^(\d{5,})\.0$", r"\1", value)

    def _persona(self, row: Row) -> str | None:
        """A persona's name. Other words in that column describe the caller."""
        known = catalog.files_in(catalog.PERSONAS) | catalog.files_in(self.path.parent / "personas")
        return name if (name := slug(row.cells.get("persona", ""))) in known else None

    def _cells(self, row: Row, role: str) -> dict[str, str]:
        return {key: cell for key, cell in row.cells.items() if self.roles[key] == role}

    def _switch(self, row: Row, column: str) -> bool:
        word = row.cells.get(column, "no").casefold()
        if word not in (*_YES, *_NO):
            raise self._error(row, f"{column}: expected yes or no, but found '{word}'")
        return word in _YES

    def _mapping(self, row: Row, column: str) -> dict[str, Any]:
        """From JSON or YAML, or for facts, from `name: value; name = value`."""
        cell = row.cells[column]
        if column == "facts" and not cell.startswith("{"):
            parts = filter(str.strip, re.split(r"[;\n]|,(?=\s*[^\W\d][\w ]*[:=])", cell))
            pairs = [re.split(r"[:=]", part, maxsplit=1) for part in parts]
            if any(len(pair) < 2 for pair in pairs):
                raise self._error(row, f"facts: expected `name: value; name: value`, not '{cell}'")
            return {name.strip(): value.strip() for name, value in pairs}
        try:
            # Facts stay as they were typed, so that 02134 keeps its zero.
            data = yaml.load(cell, yaml.BaseLoader if column == "facts" else yaml.SafeLoader)
        except (yaml.YAMLError, ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise self._error(row, f"{column}: expected a mapping in JSON or YAML, not '{cell}'")
        return data

    def _error(self, row: Row, cause: str) -> InputError:
        return InputError(f"{self.path}:{row.line}: {cause}")


def _turns(cell: str) -> list[str]:
    """Each numbered or bulleted line is one turn. Any other line break is only a wrapped line."""
    marker = r"(?m)^\s*(?:\d+[.)]|[-*\u2022]|(?i:caller|user|customer):)\s+"
    turns = (" ".join(part.split()) for part in re.split(marker, cell))
    return [re.sub(r'^["\u201c]([^"\u201c]*)["\u201d]$', r"\1", turn) for turn in turns if turn]
