"""`vamos run`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.console import console
from vamos.errors import CannotRun, InputError
from vamos.sanitize import printable

Names = list[str] | None


def run(
    config: Annotated[
        str,
        typer.Argument(help="A YAML or JSON file, a built-in config such as demo, or a suite."),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run folder; by default results/NAME.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Run a fixed sample of N scenarios.")
    ] = None,
    scenario: Annotated[
        Names,
        typer.Option(metavar="NAME", help="Run only these scenarios: a name, a glob or tag:NAME."),
    ] = None,
    agent: Annotated[
        Names,
        typer.Option(
            metavar="NAME", help="One of the config's agents, or reference, oracle or silent."
        ),
    ] = None,
    channel: Annotated[
        Names, typer.Option(metavar="NAME", help="Use this channel instead of the config's.")
    ] = None,
    persona: Annotated[
        Names, typer.Option(metavar="NAME", help="Use this persona instead of each scenario's.")
    ] = None,
    repeats: Annotated[
        int | None,
        typer.Option(
            min=1, max=1000, metavar="N", help="How many calls to place for each scenario."
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The random seed.")] = None,
    workers: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="N", help="Simultaneous calls; by default one per core, up to 8."
        ),
    ] = None,
    ramp: Annotated[
        str | None,
        typer.Option(metavar="N,N,...", help="A load test: hold each number of calls at once."),
    ] = None,
    shard: Annotated[
        str | None, typer.Option(metavar="I/N", help="Place only part I of N of the calls.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Place the calls on this Dask cluster.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish an interrupted run.")] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only list the calls and the API keys that they need.")
    ] = False,
) -> None:
    """Place a config's calls, grade them, and print a report.

    --scenario, --agent, --channel and --persona can each be given several times.
    """
    from vamos.cli import progress
    from vamos.cli.report import print_gate, print_report
    from vamos.report.summary import MOST_SPOILED
    from vamos.runner.executors.cluster import Cluster
    from vamos.runner.executors.pool import LocalPool, cores
    from vamos.runner.resolve import Overrides, load_plan
    from vamos.runner.run import carry_out, claim, default_folder
    from vamos.runner.stored import with_stored_second_ears

    overrides = Overrides(
        scenario or (),
        agent or (),
        channel or (),
        persona or (),
        limit,
        repeats,
        seed,
        _shard(shard),
    )
    plan = load_plan(config, overrides)
    progress.warn_of_briefs(plan)
    if ramp is not None:
        from vamos.cli.ramp import run_ramp

        if workers or shard:
            raise InputError("--ramp sets the calls in flight, so it takes no --workers or --shard")
        return run_ramp(plan, ramp, out, scheduler=scheduler, resume=resume, dry_run=dry_run)
    if dry_run:
        return progress.print_plan(plan)
    path = out or default_folder(plan, resume=resume)
    if resume:
        plan = with_stored_second_ears(plan, path)
    executor = Cluster(scheduler, workers) if scheduler else LocalPool(workers or min(cores(), 8))
    with claim(plan, path, executor, resume=resume) as folder, progress.watching(folder) as tell:
        tally = carry_out(plan, folder, executor, tell)

    print_report(path)
    if plan.skipped:
        skipped = printable(f"Skipped by the config, so not tested: {', '.join(plan.skipped)}")
        console().print(skipped, style="yellow")
    if tally.done < tally.planned:
        raise CannotRun(
            f"stopped at the budget, with ${tally.cost_usd:.2f} spent on {tally.done} of"
            f" {tally.planned} calls; raise budget_usd and add --resume to continue"
        )
    if tally.spoiled > MOST_SPOILED * tally.planned:
        raise CannotRun(
            f"{tally.spoiled} of {tally.planned} calls stayed spoiled, which is too many to"
            " trust the results"
        )
    if plan.shard:  # the gate is checked over all the shards, by `vamos report --gate`
        return None
    gated = plan.config.gate or any(condition.critical for _, condition in plan.conditions())
    if gated and not print_gate(plan.config.gate, path):
        raise typer.Exit(1)
    return None


def _shard(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"--shard: expected I/N with I from 1 to N, such as 2/4, not '{text}'")
    return int(match[1]), int(match[2])
