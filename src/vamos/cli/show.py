"""`vamos show`."""

from pathlib import Path
from typing import Annotated

import typer


def show(
    call: Annotated[Path, typer.Argument(help="A call's folder: RUN/calls/CALL_ID.")],
    trace: Annotated[
        bool, typer.Option("--trace", help="Also show each model's requests and replies.")
    ] = False,
) -> None:
    """Print one call: its transcript, tool calls and verdicts."""
    from vamos.cli.console import console
    from vamos.record.folder import CallFolder
    from vamos.report.runs import read_result
    from vamos.report.transcript import render_call
    from vamos.sanitize import printable

    folder, out = CallFolder.open(call), console()
    log = folder.log() if folder.events_file.exists() else None  # a baseline keeps no events
    result, reviews = read_result(folder)
    out.print(render_call(result, log, trace=trace, reviews=reviews))
    if folder.audio_file.exists():
        out.print("\nRecording (left: what the agent heard; right: what it played):", style="dim")
        out.print(printable(str(folder.audio_file)), soft_wrap=True)
