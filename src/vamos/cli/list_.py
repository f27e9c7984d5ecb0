"""`vamos list`."""

from enum import StrEnum
from typing import Annotated

import typer


class Kind(StrEnum):
    configs = "configs"
    suites = "suites"
    personas = "personas"
    channels = "channels"
    agents = "agents"
    conditions = "conditions"
    metrics = "metrics"
    stt = "stt"
    tts = "tts"
    scenarios = "scenarios"


def list_(
    kind: Annotated[
        Kind | None, typer.Argument(help="What to list; by default everything except scenarios.")
    ] = None,
) -> None:
    """List configs, suites, personas, channels, agent types, conditions, metrics, STT and TTS."""
    from rich.table import Table
    from rich.text import Text

    from vamos.cli.console import console
    from vamos.report.render.terminal import Trimmed
    from vamos.sanitize import printable
    from vamos.spec.listing import LISTINGS

    out = console()
    for each in [kind] if kind else [k for k in Kind if k != Kind.scenarios]:
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(style="bold", no_wrap=True)
        for row in LISTINGS[each]().items():
            table.add_row(*(Text(printable(cell)) for cell in row))
        title = f"{each.upper()} providers" if each in (Kind.stt, Kind.tts) else each.capitalize()
        out.print(title, Trimmed(table), "", sep="\n")
