"""`vamos grade`."""

import json
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vamos.cli.console import console, print_error
from vamos.errors import CannotRun, InputError
from vamos.sanitize import printable

if TYPE_CHECKING:
    from vamos.ingest.agreement import Agreement

_MOST_SHOWN = 50


class Side(StrEnum):
    left = "left"
    right = "right"


def grade(
    calls: Annotated[
        list[Path],
        typer.Argument(
            help="Transcripts or two-channel recordings (files or folders), or a run folder."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder for the graded run.")],
    rubric: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The conditions, and any LLM judge, for every call."),
    ] = None,
    config: Annotated[
        str | None,
        typer.Option(
            "--config",
            metavar="CONFIG",
            help="Grade a run folder on the conditions in this config, suite or scenario.",
        ),
    ] = None,
    agent_side: Annotated[
        Side, typer.Option(help="The agent's channel in recordings.")
    ] = Side.right,
    sample: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Grade only N calls, drawn at random.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed for --sample.")] = 0,
    only_unsure: Annotated[
        bool, typer.Option("--only-unsure", help="Send only the unsure calls to the LLM judge.")
    ] = False,
    workers: Annotated[
        int,
        typer.Option(min=1, metavar="N", help="How many calls the LLM judge grades at once."),
    ] = 4,
) -> None:
    """Grade production transcripts or recordings, or grade an earlier run again."""
    from rich.progress import track

    from vamos.cli.report import print_report
    from vamos.ingest.agreement import Agreement
    from vamos.ingest.sources import read_calls
    from vamos.ingest.writer import create_run, grade_all
    from vamos.record.folder import refuse_occupied, write_whole
    from vamos.report.summary import MOST_SPOILED
    from vamos.report.words import counted

    refuse_occupied(out)
    batch = read_calls(calls, rubric, config, agent_left=agent_side is Side.left)
    if only_unsure and not (batch.settings.verifier and batch.settings.verifier.decide):
        raise InputError(
            "--only-unsure needs a --rubric or --config with"
            " `verifier: {base_url: URL, model: NAME, decide: true}`"
        )
    batch = replace(batch.sample(sample, seed), only_unsure=only_unsure)
    agreement, outcomes, terminal = Agreement(), [], console()
    if batch.jobs:
        run = create_run(batch, out)
        terminal.print(
            f"Grading {counted(len(batch.jobs), 'call')} into {printable(str(out))}\n",
            soft_wrap=True,
        )
        graded = grade_all(batch, run, workers)
        quiet = not terminal.is_terminal
        for job, result in track(graded, "", len(batch.jobs), transient=True, disable=quiet):
            agreement.add(job.labels, result)
            outcomes.append(result.outcome)
    if outcomes:
        print_report(out)
    if agreement.labels:
        write_whole(out / "agreement.json", json.dumps(agreement.as_json(), indent=1).encode())
        _print_agreement(agreement)
    for problem in dict.fromkeys(batch.problems.values()):
        print_error(problem)
    if batch.problems and outcomes:
        raise InputError(
            f"{counted(len(batch.problems), 'call')} could not be read; {len(outcomes):,} graded"
        )
    if not outcomes:
        raise InputError(f"{calls[0]} holds no call that can be graded")
    if (spoiled := outcomes.count("spoiled")) > MOST_SPOILED * len(outcomes):
        raise CannotRun(
            f"{spoiled} of {len(outcomes)} calls are spoiled, which is too many to trust the"
            " results"
        )


def _print_agreement(agreement: "Agreement") -> None:
    out, disputed = console(), agreement.disagreements
    share = int(10_000 * agreement.agreed / agreement.labels) / 100  # never rounded up to 100%
    out.print(
        f"\nAgreement with the labels: {agreement.agreed} of {agreement.labels} ({share:g}%)",
        style="bold",
    )
    if agreement.unsure:
        wrong = sum(each.unsure for each in disputed)
        out.print(
            f"  Marked unsure: {agreement.unsure} verdicts, including {wrong} of the disagreements"
        )
    for each in disputed[:_MOST_SHOWN]:
        verdicts = "labelled pass, graded fail" if each.label else "labelled fail, graded pass"
        line = (
            f"  {each.call} {each.condition}: {verdicts}{' (unsure)' * each.unsure}: {each.reason}"
        )
        out.print(printable(line), soft_wrap=True)
    if len(disputed) > _MOST_SHOWN:
        out.print(f"  and {len(disputed) - _MOST_SHOWN:,} more, in agreement.json")
