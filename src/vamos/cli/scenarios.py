"""`vamos scenarios`."""

from typing import Annotated

import typer


def scenarios(
    suite_or_config: Annotated[
        str, typer.Argument(help="A CSV file, a suite, a folder of scenarios, or a config.")
    ],
    scenario: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Show only these scenarios: a name, a glob or tag:NAME."),
    ] = None,
) -> None:
    """Show each scenario's caller and conditions, such as what each row of a CSV became."""
    from rich.text import Text

    from vamos.cases.describe import describe
    from vamos.cli.console import console
    from vamos.runner.resolve import Overrides, load_plan
    from vamos.sanitize import printable

    plan = load_plan(suite_or_config, Overrides(scenarios=scenario or (), keep_skipped=True))
    out = console()
    for each in plan.scenarios:
        notes = [f"tag:{tag}" for tag in each.tags] + ["(skipped)"] * (each.name in plan.skipped)
        heading = Text.assemble((printable(each.name), "bold"), "  ", printable(" ".join(notes)))
        out.print(heading, soft_wrap=True)
        for label, text in describe(each):
            style = "yellow" if label == "judge" else "cyan"
            out.print(Text.assemble((f"  {label:7}", style), printable(text)), soft_wrap=True)
    judged = sum(any(c.needs_verifier for c in s.success_conditions) for s in plan.scenarios)
    out.print(f"\nScenarios: {len(plan.scenarios)}. Needing an LLM judge (`verifier`): {judged}.")
