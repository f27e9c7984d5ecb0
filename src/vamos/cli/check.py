"""`vamos check`."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.table import Table

    from vamos.check.proof import Proof


def check(
    suite_or_config: Annotated[
        str, typer.Argument(help="A suite, a scenario, a folder of them, or a config.")
    ],
    scenario: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Check only this scenario.")
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Worker processes; by default one per core."),
    ] = None,
) -> None:
    """Validate a suite, and prove that its conditions pass correct agents and fail faulty ones."""
    from rich.progress import track
    from rich.text import Text

    from vamos.check.proof import prove
    from vamos.cli.console import console
    from vamos.report.words import counted
    from vamos.runner.resolve import Overrides, load_plan
    from vamos.sanitize import printable

    plan = load_plan(suite_or_config, Overrides(scenarios=scenario or ()))
    out, progress = console(), console(stderr=True)
    proofs = list(
        track(
            prove(plan, workers),
            "Checking",
            total=len(plan.scenarios),
            console=progress,
            transient=True,
            disable=not progress.is_terminal,
        )
    )
    out.print(_table(proofs))
    for proof in proofs:
        notes = [("problem", "red", line) for line in proof.problems]
        for label, colour, line in notes + [("unproven", "yellow", n) for n in proof.unproven]:
            words = printable(f"{proof.scenario}: {line}")
            out.print(Text.assemble((f"{label}: ", colour), words), soft_wrap=True)
    trials, weak = sum(p.trials.total() for p in proofs), sum(bool(p.problems) for p in proofs)
    scope = counted(len(proofs), "scenario")
    if weak:
        out.print(Text(f"Problems in {weak} of {scope}, after {trials} trials.", "bold red"))
        raise typer.Exit(1)
    if unproven := sum(bool(proof.unproven) for proof in proofs):
        words = (
            f"No problem in {trials} trials, but {unproven} of {scope} could not be fully proven."
        )
        out.print(Text(words, "bold yellow"))
    else:
        words = f"Clean: all {trials} trials on {scope} were graded correctly."
        out.print(Text(words, "bold green"))


def _table(proofs: "list[Proof]") -> "Table":
    from rich.table import Table
    from rich.text import Text

    from vamos.check.proof import RIGHT, WRONG

    table = Table("probe", "must", box=None, pad_edge=False)
    for heading in ("trials", "misjudged", "scenarios skipped"):
        table.add_column(heading, justify="right")
    for name in (*RIGHT, *WRONG):
        misjudged = sum(proof.misjudged[name] for proof in proofs)
        table.add_row(
            name,
            "pass" if name in RIGHT else "fail",
            str(sum(proof.trials[name] for proof in proofs)),
            Text(str(misjudged), "bold red" if misjudged else ""),
            str(sum(not proof.trials[name] for proof in proofs)),
        )
    return table
