"""`vamos run --ramp`."""

from dataclasses import replace
from pathlib import Path

from vamos.cli import progress
from vamos.cli.console import console
from vamos.errors import CannotRun
from vamos.record.folder import refuse_occupied, write_whole
from vamos.report.ramp import Level, Ramp, measure_level
from vamos.report.render import exports, ramp_text, terminal
from vamos.report.render.document import Line, Section
from vamos.runner.executors.cluster import Cluster
from vamos.runner.executors.pool import LocalPool
from vamos.runner.plan import Plan
from vamos.runner.ramp import parse_levels, plan_level
from vamos.runner.run import carry_out, claim, default_folder


def run_ramp(
    plan: Plan, levels: str, out: Path | None, *, scheduler: str | None, resume: bool, dry_run: bool
) -> None:
    """Each level is an ordinary run in a folder of its own, beside `ramp.json`."""
    plans = {level: plan_level(plan, level) for level in parse_levels(levels)}
    if dry_run:
        for level, each in plans.items():
            print(f"Level {level}")
            progress.print_plan(each)
        return
    path = out or default_folder(replace(plan, name=f"{plan.name}-ramp"), resume=resume)
    if not (resume and any(path.glob("level-*/run.json"))):
        refuse_occupied(path)
    measured: list[Level] = []
    left_usd = plan.config.budget_usd
    try:
        for level, each in plans.items():
            if left_usd is not None and left_usd <= 0:
                raise _over_budget(level)
            each = replace(each, config=each.config.model_copy(update={"budget_usd": left_usd}))
            executor = Cluster(scheduler, level) if scheduler else LocalPool(level)
            with (
                claim(each, path / f"level-{level}", executor, resume=resume) as run,
                progress.watching(run) as tell,
            ):
                tally = carry_out(each, run, executor, tell)
            if tally.done < tally.planned:
                raise _over_budget(level)
            left_usd = left_usd and left_usd - tally.cost_usd
            measured.append(measure_level(level, run, plan.config.max_lateness_ms))
            write_whole(path / "ramp.json", f"{exports.to_json(Ramp.of(measured))}\n".encode())
    finally:  # An agent that the load has brought down stops the ramp, and the rest still counts.
        if measured:
            wrote = Section("Wrote", [Line(str(path / "ramp.json"), "command")])
            terminal.draw([ramp_text.section(Ramp.of(measured)), wrote], console())
    if limit := Ramp.of(measured).harness_ran_out:
        raise CannotRun(
            f"the harness ran out at level {limit.level}, so that level says nothing of the agent;"
            " give it more cores, hosted speech models or a --scheduler"
        )


def _over_budget(level: int) -> CannotRun:
    return CannotRun(f"stopped at the budget in level {level}; raise budget_usd and add --resume")
