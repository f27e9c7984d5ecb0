"""Sections on a terminal, legible at 80 columns."""

from collections.abc import Iterable
from dataclasses import dataclass

from rich import table as rich_table
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.text import Text

from vamos.report.render.document import Line, Section, Table, Tone
from vamos.sanitize import printable

_STYLES: dict[Tone, str] = {
    "plain": "",
    "quiet": "dim",
    "warning": "yellow",
    "good": "green",
    "bad": "red",
    "command": "cyan",
}
_LONGEST_LINE = 600


@dataclass(frozen=True)
class Trimmed:
    """Strips the spaces that pad a table's rows, which would end up in logs and pastes."""

    content: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for pieces in console.render_lines(self.content, options, pad=False):
            line = Text.assemble(*((piece.text, piece.style or "") for piece in pieces))
            line.rstrip()
            yield line


def draw(sections: Iterable[Section], console: Console) -> None:
    for index, section in enumerate(sections):
        if index:
            console.print()
        if section.title:
            console.print(Text(printable(section.title), "bold"))
        for part in section.parts:
            if isinstance(part, Table):
                table = _table(part, console.width - 2)
                console.print(Trimmed(Padding(table, (0, 0, 0, 2), expand=False)))
            else:
                _line(part, console, 2 * (part.indent + bool(section.title)))


def _line(line: Line, console: Console, indent: int) -> None:
    words, style = printable(line.text), _STYLES[line.tone]
    if line.tone == "command":  # unbroken, so that it can be copied
        console.print(Text(" " * indent + words, style), soft_wrap=True)
        return
    text = Text(words if len(words) <= _LONGEST_LINE else f"{words[:_LONGEST_LINE]}...", style)
    for row in text.wrap(console, max(console.width - indent, 20)):
        row.rstrip()
        console.print(Text(" " * indent) + row, soft_wrap=True)


def _table(table: Table, width: int) -> rich_table.Table:
    """To fit the width, headings wrap first and then names. A number is never cut."""
    rows = [[Text(printable(cell)) for cell in row] for row in table.rows]
    needed = [
        max(*(row[i].cell_len for row in rows), *map(len, header.split()), 1)
        for i, header in enumerate(table.headers)
    ]
    widths = [max(least, len(header)) for least, header in zip(needed, table.headers, strict=True)]
    room = width - 2 * (len(widths) - 1)
    while sum(widths) > room and (loose := [i for i, n in enumerate(needed) if widths[i] > n]):
        widths[max(loose, key=widths.__getitem__)] -= 1
    while sum(widths) > room and (widest := max(widths[: table.labels])) > 7:
        widths[widths.index(widest)] -= 1
    drawn = rich_table.Table(box=None, pad_edge=False, header_style="dim")
    for i, header in enumerate(table.headers):
        drawn.add_column(
            header,
            justify="left" if i < table.labels else "right",
            width=widths[i],
            overflow="fold",
        )
    for row in rows:
        drawn.add_row(*row)
    return drawn
