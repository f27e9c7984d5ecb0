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
    scenarios = "scenarios"


def list_(
    kind: Annotated[
        Kind | None, typer.Argument(help="By default all but single scenarios.")
    ] = None,
) -> None:
    """List the built-in configs, suites, personas, channels and agent types."""
    from rich.table import Table

    from vamos.cli.console import console
    from vamos.report.render.terminal import Trimmed
    from vamos.spec.listing import LISTINGS

    out = console()
    for each in [kind] if kind else [k for k in Kind if k != Kind.scenarios]:
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(style="bold", no_wrap=True)
        for row in LISTINGS[each]().items():
            table.add_row(*row)
        out.print(each.capitalize(), Trimmed(table), "", sep="\n")
