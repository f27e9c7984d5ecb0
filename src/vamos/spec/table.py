"""Reads a CSV file as spreadsheets save it: any separator, title rows, empty rows, any case."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from vamos.errors import InputError

_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 50

Columns = Mapping[str, Sequence[str]]
"""Each column's name, with the other headings that mean the same. Earlier ones are preferred."""


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]
    """By column name. An unknown heading is kept, in snake case."""


def read_table(text: str, path: Path, columns: Columns, required: Sequence[str]) -> list[Row]:
    """The rows below the header, which must have one of the `required` columns."""
    found = _header(text, columns, required)
    if found is None:
        wanted = " or ".join(f"'{name}'" for name in required)
        raise InputError(f"{path}: no header row with a column named {wanted}")
    separator, header_line, names = found
    lines = io.StringIO(text).readlines()
    csv.field_size_limit(max(len(text), csv.field_size_limit()))  # one cell may hold a whole call
    rows, header = [], None
    for span, cells in _rows(lines, separator):
        where = f"{path}:{span.start + 1}"
        if len(span) > 1 and sum(lines[index].count('"') for index in span) % 2:
            raise InputError(f"{where}: a quote is opened and never closed")
        if span.start == header_line:
            header = cells
        elif header and any(cells) and cells != header:  # joined files repeat their header
            if any(cells[len(names) :]):
                raise InputError(
                    f"{where}: the row has more cells than the header; "
                    f"put quotes around a cell that contains {separator!r}"
                )
            padded = zip(names, cells + [""] * len(names), strict=False)
            rows.append(Row(span.start + 1, {name: cell for name, cell in padded if name}))
    return rows


def has_header(text: str, columns: Columns, required: Sequence[str]) -> bool:
    return _header(text, columns, required) is not None


def _header(
    text: str, columns: Columns, required: Sequence[str]
) -> tuple[str, int, list[str]] | None:
    """Returns the separator, line and names of the row with the most known column names."""
    top = io.StringIO(text[:100_000]).readlines()[:_MOST_TITLE_ROWS]
    candidates = [
        (separator, span.start, names)
        for separator in _SEPARATORS
        for span, cells in _rows(top, separator)
        if set(required) & set(names := _names(cells, columns))
    ]
    return max(candidates, key=lambda each: len(columns.keys() & set(each[2])), default=None)


def _names(headings: Sequence[str], columns: Columns) -> list[str]:
    names = [_snake_case(heading) for heading in headings]
    for name, others in columns.items():
        spellings = [each.replace("_", "") for each in names]
        for wanted in (name, *others):
            if (spelling := _snake_case(wanted).replace("_", "")) in spellings:
                names[spellings.index(spelling)] = name
                break
    counted = [(name, names[:index].count(name)) for index, name in enumerate(names)]
    return [f"{name}_{earlier + 1}" if name and earlier else name for name, earlier in counted]


def _snake_case(heading: str) -> str:
    return re.sub(r"\W+", "_", heading.casefold()).strip("_")


def _rows(lines: Sequence[str], separator: str) -> Iterator[tuple[range, list[str]]]:
    """Each row, with the indices of the lines that it takes up."""
    reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
    for cells in reader:
        yield range(start, reader.line_num), [cell.strip() for cell in cells]
        start = reader.line_num
