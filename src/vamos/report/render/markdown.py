"""Sections as GitHub's Markdown, for a job summary or a pull request."""

import re
from collections.abc import Iterable, Sequence

from vamos.report.render.document import Line, Section, Table
from vamos.sanitize import printable

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_MARKUP = re.compile(r"[\\`*\[\]|~$#<>&]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=^\d)[.)](?= )")
# GitHub makes links and mentions even of escaped text, but never of code.
_LINKABLE = re.compile(r"(\S*(?:://|www\.|@\w)\S*)", re.IGNORECASE)


def to_markdown(sections: Iterable[Section]) -> str:
    blocks = []
    for index, section in enumerate(sections):
        if section.title:
            blocks.append(f"{'###' if index else '##'} {_escaped(section.title)}")
        blocks += [_table(part) for part in section.parts if isinstance(part, Table)]
        if lines := [_line(part) for part in section.parts if isinstance(part, Line)]:
            blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def _escaped(text: str) -> str:
    return "".join(
        _code(part).replace("|", "\\|")
        if index % 2 and not set(part) & set("<>\\")
        else _MARKUP.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), part)
        for index, part in enumerate(_LINKABLE.split(printable(text).strip()))
    )


def _code(text: str) -> str:
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _line(line: Line) -> str:
    text = _code(printable(line.text)) if line.tone == "command" else _escaped(line.text[:600])
    return f"{'  ' * line.indent}- {f'**{text}**' if line.tone == 'bad' else text}"


def _table(table: Table) -> str:
    def row(cells: Sequence[str]) -> str:
        return f"| {' | '.join(cells)} |"

    rule = ["---" if i < table.labels else "---:" for i in range(len(table.headers))]
    head, *body = ([_escaped(cell) for cell in cells] for cells in [table.headers, *table.rows])
    return "\n".join(map(row, [head, rule, *body]))
