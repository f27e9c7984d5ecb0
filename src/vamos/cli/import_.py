"""`vamos import`."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.console import console
from vamos.sanitize import printable


class Source(StrEnum):
    tau2 = "tau2"


def import_(
    source: Annotated[
        Source, typer.Argument(metavar="tau2", help="The benchmark that made the results.")
    ],
    results: Annotated[
        Path, typer.Argument(metavar="DIR", help="A result folder or file, or a folder of them.")
    ],
    out: Annotated[Path, typer.Option(metavar="RUN", help="A new folder for the run.")],
) -> None:
    """Convert tau2-bench's results into a run folder."""
    from vamos.ingest.tau2.run import read_tau2
    from vamos.ingest.writer import create_run, grade_all
    from vamos.record.events import CLEAN_ENDINGS
    from vamos.record.folder import refuse_occupied
    from vamos.report.words import counted

    refuse_occupied(out)
    with console(stderr=True).status(f"Reading {source}'s results"):
        batch = read_tau2(results)
        calls = [result for _, result in grade_all(batch, create_run(batch, out))]
    terminal, run = console(), printable(shlex.quote(str(out)))
    terminal.print(f"Imported {counted(len(calls), 'call')} into {run}", soft_wrap=True)
    if unscored := sum(c.outcome == "spoiled" and c.ended_by in CLEAN_ENDINGS for c in calls):
        terminal.print(
            f"{counted(unscored, 'call')} had no reward. Such calls are left out of the pass rate,"
            " but they count in the metrics.",
            style="yellow",
        )
    terminal.print(f"\n  vamos report {run} --tau-metrics", style="cyan", soft_wrap=True)
