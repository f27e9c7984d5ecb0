"""`vamos review`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from vamos.cli.console import console
from vamos.cli.report import write
from vamos.errors import InputError

if TYPE_CHECKING:
    from vamos.report.runs import Runs

Verdict = StrEnum("Verdict", ["pass", "fail", "spoiled"])


def _scripted(help_text: str, *names: str, **more: Any) -> Any:
    return typer.Option(*names, help=help_text, rich_help_panel="Without prompts", **more)


def review(
    run: Annotated[Path, typer.Argument(help="A run folder, or a folder of its shards.")],
    failed: Annotated[
        bool, typer.Option("--failed", help="Review failed conditions as well as unsure ones.")
    ] = False,
    call: Annotated[str | None, typer.Option(metavar="ID", help="Review only this call.")] = None,
    by: Annotated[
        str | None, typer.Option(metavar="NAME", help="The reviewer; by default your login name.")
    ] = None,
    as_json: Annotated[bool, _scripted("List what is pending, as JSON Lines.", "--json")] = False,
    condition: Annotated[
        str | None, _scripted("The condition to decide; without it, the whole call.", metavar="ID")
    ] = None,
    verdict: Annotated[Verdict | None, _scripted("Store this decision on --call.")] = None,
    why: Annotated[str | None, _scripted("The reason for --verdict.", metavar="TEXT")] = None,
    apply: Annotated[
        Path | None, _scripted("Store the decisions in this JSON Lines file.", metavar="FILE")
    ] = None,
    export: Annotated[
        Path | None, _scripted("Write the reviewed calls as labelled transcripts.", metavar="FILE")
    ] = None,
) -> None:
    """Settle unsure verdicts, or correct wrong ones, by reading the calls."""
    import json

    from vamos.report.runs import load
    from vamos.review.queue import decision, find_call, pending, store
    from vamos.review.script import read_script
    from vamos.review.session import step_through

    if sum(map(bool, [as_json, verdict, apply, export])) > 1:
        raise InputError("give only one of --json, --verdict, --apply and --export")
    if (verdict or why or condition) and not (verdict and why and call):
        raise InputError("a decision needs --call, --verdict and --why")
    runs = load([run])
    if runs.folders[0].manifest.source == "baseline":
        raise InputError(f"{run} is a baseline, which keeps no evidence; review its run")
    if export:
        return _export(runs, export)
    calls = [find_call(runs, call)] if call else runs.calls
    items = [(each, item) for each in calls for item in pending(each, failed=failed)]
    if as_json:
        print("".join(f"{json.dumps(vars(item))}\n" for _, item in items), end="")
        return None
    if apply:
        store(decisions := read_script(runs, apply, by or _login()))
        decided = len(decisions)
    elif verdict and call:
        fields = {"condition": condition, "verdict": verdict.value, "why": why}
        store([decision(runs, call, **fields, by=by or _login())])
        decided = 1
    elif not items:
        more = " Add --failed to go through the failed conditions." * (not failed)
        return console().print(f"Nothing is waiting for review.{more}")
    else:
        decided = step_through(runs, items, by or _login(), console())
    return _sum_up(run, decided)


def _login() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise InputError("give the reviewer's name with --by NAME") from None


def _sum_up(run: Path, decided: int) -> None:
    from vamos.report.runs import load
    from vamos.report.words import counted

    results = [call.result for call in load([run], slim=True).calls]
    judged = [result for result in results if result.outcome != "spoiled"]
    passed = sum(result.outcome == "pass" for result in judged)
    console().print(
        f"\nStored {counted(decided, 'decision')}. Now {passed:,} of"
        f" {counted(len(judged), 'call')} passed, with {sum(r.unsure for r in judged):,} unsure."
    )


def _export(runs: "Runs", path: Path) -> None:
    from vamos.report.words import counted
    from vamos.review.export import export

    found = export(runs)
    write(path, "".join(f"{line}\n" for line in found.lines))
    out = console()
    out.print(f"Wrote {counted(found.labels, 'label')} on {counted(len(found.lines), 'call')}.")
    if found.left_out:
        out.print(
            f"Left out {counted(found.left_out, 'decision')} that a transcript cannot carry."
            " To measure the grader on all of them, run vamos grade on the run folder."
        )
