"""`vamos compare`."""

from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.console import console
from vamos.cli.report import write


def compare(
    base: Annotated[
        Path, typer.Argument(help="The earlier run. Give it alone to rank its agents.")
    ],
    new: Annotated[Path | None, typer.Argument(help="The run to compare with it.")] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Compare only these agents. With two runs, name the earlier one's first.",
        ),
    ] = None,
    force: Annotated[
        bool,
        typer.Option("--force", help="Compare even if the caller, channels or `hearing` differ."),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead.")] = False,
    markdown: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Also write Markdown.")
    ] = None,
) -> None:
    """Say whether a run is better or worse than another, or rank one run's agents.

    Exits 1 if the new run is worse in completion, latency or cost.
    """
    from vamos.report.compare import compare_runs, rank_agents
    from vamos.report.render import compare_text, exports, terminal
    from vamos.report.render.markdown import to_markdown
    from vamos.report.runs import load

    if new is None:
        comparison = rank_agents(load([base]), agent or [], force=force)
    else:
        comparison = compare_runs(load([base]), load([new]), agent or [], force=force)
    if markdown:
        write(markdown, to_markdown(compare_text.sections(comparison)))
    if as_json:
        print(exports.to_json(comparison))
    else:
        terminal.draw(compare_text.sections(comparison), console())
    if comparison.verdict == "worse":
        raise typer.Exit(1)
