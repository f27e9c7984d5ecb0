"""Lists the code, addresses and keys that a run folder would use, and asks for permission."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from vamos.sanitize import printable

if TYPE_CHECKING:
    from vamos.record.folder import RunFolder
    from vamos.runner.trust import Reach

Trust = Annotated[
    bool,
    typer.Option("--trust", help="Do not ask before running code from someone else's run."),
]


def approve(run: "RunFolder", reach: "Reach", *, trust: bool) -> bool:
    """Prints the notice, and returns whether to go on. A script goes on without being asked."""
    from vamos.runner.trust import made_here

    if not reach:
        return True
    known = made_here(run)
    origin = "was made here" if known else "is not known to have been made here"
    lines = [f"The run {run.path} {origin}. This command will use what it names:"]
    lines += [f"  {kind + ':':<11}{item}" for kind, items in reach.items() for item in items]
    if not known and "variables" in reach:
        lines.append("Your values of those variables will be sent to the addresses that it names.")
    print(*map(printable, lines), sep="\n", file=sys.stderr, flush=True)
    if known or trust or not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return True
    print("Go on? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
