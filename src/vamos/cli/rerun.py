"""`vamos rerun`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.trust import Trust, approve


def rerun(
    call: Annotated[Path, typer.Argument(help="A call's folder: RUN/calls/CALL_ID.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to store the new call; by default RUN/reruns/N."),
    ] = None,
    trust: Trust = False,
) -> None:
    """Place one call again, and show where it first differs."""
    import shlex

    from vamos.record.folder import CallFolder
    from vamos.report.transcript import describe
    from vamos.runner.rerun import first_difference, place_again
    from vamos.sanitize import printable

    old = CallFolder.open(call)
    old_log, was = old.log(), old.result()
    new = place_again(old, out, partial(approve, trust=trust))
    now = new.result()
    print(f"Was: {was.outcome}. Now: {now.outcome}.")
    if difference := first_difference(old_log, new.log()):
        same = "" if difference.in_dialogue else "The dialogue and tool calls were the same. "
        print(f"{same}The calls first differ here:")
        for when, event in ("was", difference.before), ("now", difference.after):
            who, what, _ = (
                (describe(event) or (event.type, "", "")) if event else ("nothing", "", "")
            )
            print(printable(f"  {when} {f'at {event.t:.2f} s, ' if event else ''}{who}: {what}"))
    elif was.hashes.get("audio") == now.hashes.get("audio"):
        print(
            "No difference: every event is the same"
            + ", and so is the audio" * ("audio" in now.hashes)
            + "."
        )
    else:
        print("Every event is the same, but the audio differs.")
    passed_before = {verdict.id: verdict.passed for verdict in was.conditions}
    for verdict in now.conditions:
        if verdict.passed != passed_before.get(verdict.id):
            print(
                printable(
                    f"{verdict.id} now {'passes' if verdict.passed else 'fails'}: {verdict.reason}"
                )
            )
    print(printable(f"See it with: vamos show {shlex.quote(str(new.path))}"))
    if now.outcome == "spoiled":
        raise typer.Exit(3)
