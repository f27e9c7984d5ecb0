"""`vamos blame`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.trust import Trust, approve


def blame(
    run_or_call: Annotated[Path, typer.Argument(help="A run folder, or RUN/calls/CALL_ID.")],
    json_: Annotated[bool, typer.Option("--json", help="Print the failed calls as JSON.")] = False,
    no_replay: Annotated[
        bool, typer.Option("--no-replay", help="Use only the logs; do not start the agent.")
    ] = False,
    max_replays: Annotated[
        int, typer.Option(min=0, metavar="N", help="Replay at most this many failed calls.")
    ] = 5,
    workers: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Simultaneous calls; by default one per core."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to store replays; by default RUN/replays/N."),
    ] = None,
    trust: Trust = False,
) -> None:
    """Find what caused each failure: STT, turn-taking, reasoning, tools, TTS or the caller."""
    import json

    from vamos.blame.render import ABLATIONS, as_json, sections
    from vamos.blame.run import blame_calls
    from vamos.cli.console import console
    from vamos.record.folder import refuse_occupied
    from vamos.report.render.terminal import draw
    from vamos.report.words import counted
    from vamos.runner.executors.pool import cores

    if out:
        refuse_occupied(out)
    progress = console(stderr=True)
    inquiry = blame_calls(
        run_or_call,
        most_replayed=0 if no_replay else max_replays,
        workers=workers or cores(),
        out=out,
        approve=partial(approve, trust=trust),
        tell=lambda ablation, calls: progress.print(
            f"Replaying {counted(calls, 'call')} {ABLATIONS[ablation]}", style="dim"
        ),
    )
    if json_:
        print(json.dumps(as_json(inquiry), indent=1))
    else:
        draw(sections(inquiry), console())
