"""`vamos baseline`."""

from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.console import console
from vamos.sanitize import printable


def baseline(
    runs: Annotated[
        list[Path], typer.Argument(metavar="RUN...", help="A run folder, or its shards.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Save a run's results, without audio or events, as a baseline for the CI gate."""
    from vamos.report.baseline import write_baseline
    from vamos.report.runs import load
    from vamos.report.words import counted

    calls = counted(len(write_baseline(load(runs), out).manifest.calls), "call")
    message = f"Wrote {calls} to {out}. Commit it, and set `baseline` to its path under `gate:`."
    console().print(printable(message), soft_wrap=True)
