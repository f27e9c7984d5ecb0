"""What `vamos run` prints: its plan, and each call as it ends."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    SpinnerColumn,
    TextColumn,
    TimeElapsedColumn,
)
from rich.text import Text

from vamos.cli.console import console
from vamos.record.events import CLEAN_ENDINGS
from vamos.record.folder import RunFolder
from vamos.record.result import Result
from vamos.report.transcript import OUTCOME_STYLES
from vamos.report.words import counted, some
from vamos.runner.plan import Plan
from vamos.runner.prepare import Needs
from vamos.runner.run import Tally
from vamos.sanitize import printable


def print_plan(plan: Plan) -> None:
    calls = list(plan.calls())
    for call in calls:
        print(call.id)
    keys = ", ".join(Needs.of(calls).keys) or "none"
    print(f"\n{counted(len(calls), 'call')}. Keys needed: {keys}.")


def warn_of_briefs(plan: Plan) -> None:
    """Warns before the run if some scenarios need the LLM caller."""
    causes = {s.name: plan.config.caller.cannot_play(s.caller) for s in plan.scenarios}
    names = [name for name, cause in causes.items() if cause]
    if names and not all(agent.probe for agent in plan.config.agents.values()):
        warning = f"Warning: calls of {some(names)} will be marked unsure. {causes[names[0]]}"
        console(stderr=True).print(Text(printable(warning)), soft_wrap=True)


@contextmanager
def watching(run: RunFolder) -> Iterator[Callable[[Result, Tally], None]]:
    """Prints each finished call, with a progress bar on a terminal, and handles Ctrl-C."""
    out, total, began = console(), len(run.manifest.calls), time.monotonic()
    done_before = len(run.calls())
    left = total - done_before
    out.print(f"Placing {counted(left, 'call')} into {printable(str(run.path))}", soft_wrap=True)
    bar = Progress(
        SpinnerColumn(),
        BarColumn(),
        MofNCompleteColumn(),
        TextColumn("{task.description}"),
        TimeElapsedColumn(),
        console=out,
        transient=True,
    )
    task = bar.add_task("dialling", total=total, completed=done_before)
    line_s = 0.0

    def on_result(result: Result, tally: Tally) -> None:
        nonlocal line_s
        line_s += result.duration_s
        bar.update(task, completed=tally.done, description=f"{tally.passed} passed")
        out.print(_line(result, f"{tally.done:>{len(str(total))}}/{total}"), soft_wrap=True)

    for stop in (signal.SIGINT, signal.SIGTERM):  # a background job starts with SIGINT ignored
        signal.signal(stop, signal.default_int_handler)
    try:
        if out.is_terminal:
            bar.start()
        yield on_result
    except KeyboardInterrupt:
        out.print("Interrupted. Finished calls are kept; add --resume to continue.")
        raise typer.Exit(130) from None
    finally:
        if out.is_terminal:
            bar.stop()
    if line_s:
        wall_s = time.monotonic() - began
        out.print(f"{line_s / 60:.1f} minutes of calls in {wall_s:.0f} s\n", style="dim")


def _line(result: Result, count: str) -> Text:
    failed = [verdict for verdict in result.conditions if not verdict.passed]
    if result.ended_by not in CLEAN_ENDINGS:
        why = result.ending_detail or result.ended_by
    elif failed and result.outcome == "spoiled":
        why = f"{failed[0].id}: {failed[0].reason}"
    elif failed:
        why = some((verdict.id for verdict in failed), 2)
    else:
        why = f"{counted(len(result.conditions), 'condition')} met"
    return Text.assemble(
        (f"{count} ", "dim"),
        (result.outcome, OUTCOME_STYLES[result.outcome]),
        printable(f" {result.scenario} ({result.agent}, {result.channel}): "),
        (printable(why), "dim"),
    )
