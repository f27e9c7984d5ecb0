"""`vamos report`, and the report and gate that `vamos run` ends with."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from vamos.cli.console import console
from vamos.errors import InputError

if TYPE_CHECKING:
    from vamos.report.render.document import Section
    from vamos.report.runs import Runs
    from vamos.spec.gate import Gate

_FAILURES_SHOWN = 3
_FAILURES_IN_MARKDOWN = 25

By = StrEnum("By", ["requests", "channel", "persona", "tag", "condition", "category", "scenario"])


def _file(help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        metavar="FILE", dir_okay=False, help=help_text, rich_help_panel="Files to write"
    )
    return option


def report(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Run folders, or shards.")],
    full: Annotated[
        bool, typer.Option("--full", help="Show every table and every failure.")
    ] = False,
    by: Annotated[
        list[By] | None,
        typer.Option(metavar="LABEL", help=f"Split the pass rates by: {', '.join(By)}."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Count spoiled calls as failed.")
    ] = False,
    gate: Annotated[
        bool, typer.Option("--gate", help="Check the run's gate, and exit 1 if it is missed.")
    ] = False,
    trend: Annotated[
        bool, typer.Option("--trend", help="Show each run's pass rate in order of time.")
    ] = False,
    tau_metrics: Annotated[
        bool, typer.Option("--tau-metrics", help="Add the metrics of tau-Voice's leaderboard.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead.")] = False,
    html: Annotated[Path | None, _file("A web page with charts, transcripts and audio.")] = None,
    embed_audio: Annotated[
        bool, typer.Option("--embed-audio", help="Put the audio inside the HTML page.")
    ] = False,
    markdown: Annotated[Path | None, _file("Markdown for a job summary or pull request.")] = None,
    junit: Annotated[Path | None, _file("JUnit XML, with a test case for each call.")] = None,
    csv: Annotated[Path | None, _file("A row for each call, with its metrics.")] = None,
) -> None:
    """Show pass rates, latency and cost, and why calls failed."""
    from vamos.report.gate import judge, stored_gate
    from vamos.report.render import exports, gate_text, report_text, terminal
    from vamos.report.render.markdown import to_markdown
    from vamos.report.runs import load
    from vamos.report.summary import summarise

    if embed_audio and not html:
        raise InputError("--embed-audio needs --html FILE")
    if trend:
        if any([full, by, gate, tau_metrics, embed_audio, junit, csv]):
            raise InputError(
                "--trend can be combined only with --strict, --json, --html and --markdown"
            )
        return _trend(runs, strict=strict, as_json=as_json, html=html, markdown=markdown)
    loaded = load(runs)
    summary = summarise(loaded, strict=strict, by=[label.value for label in by or []])
    judged = judge(stored_gate(loaded), loaded, summary) if gate else None
    verdict = [gate_text.section(judged)] if judged else []
    tau_fields, tau_sections = _tau(loaded) if tau_metrics else ({}, [])
    if html:
        from vamos.report.render.html import to_html

        with console(stderr=True).status("Drawing the calls"):
            page = to_html(loaded, summary, judged, html.parent, embed_audio=embed_audio)
        write(html, page)
    if markdown:
        head, *rest = report_text.sections(summary, full=full, failures=_FAILURES_IN_MARKDOWN)
        write(markdown, to_markdown([head, *verdict, *rest, *tau_sections]))
    if junit:
        write(junit, exports.to_junit(loaded.calls, judged, strict=strict))
    if csv:
        write(csv, exports.to_csv(loaded.calls))
    if as_json:
        print(exports.to_json(vars(summary) | {"gate": judged} | tau_fields))
    else:
        shown = report_text.sections(summary, full=full, failures=None if full else _FAILURES_SHOWN)
        hint = [] if full else [report_text.next_steps(shlex.join(map(str, runs)))]
        files = _wrote(html, markdown, junit, csv)
        terminal.draw([*shown, *tau_sections, *(files or hint), *verdict], console())
    if judged and not judged.met:
        raise typer.Exit(1)
    return None


def _trend(
    runs: list[Path], *, strict: bool, as_json: bool, html: Path | None, markdown: Path | None
) -> None:
    from vamos.report.render import exports, terminal, trend_text
    from vamos.report.render.markdown import to_markdown
    from vamos.report.trend import trend

    found = trend(runs, strict=strict)
    if html:
        from vamos.report.render.html import trend_html

        write(html, trend_html(found))
    if markdown:
        write(markdown, to_markdown(trend_text.sections(found, chart=False)))
    if as_json:
        print(exports.to_json(found))
    else:
        terminal.draw([*trend_text.sections(found, chart=True), *_wrote(html, markdown)], console())


def _wrote(*paths: Path | None) -> "list[Section]":
    from vamos.report.render.document import Line, Section

    written = [Line(str(path), "command") for path in paths if path]
    return [Section("Wrote", written)] if written else []


def _tau(runs: "Runs") -> "tuple[dict[str, Any], list[Section]]":
    """The tau-Voice metrics as JSON fields and as tables. Only these need the calls' events."""
    from vamos.report.render.tau_text import tau_sections
    from vamos.report.tau import tau_report

    found = tau_report(runs)
    return vars(found), tau_sections(found)


def write(path: Path, text: str) -> None:
    """Writes in place, because the path may be a pipe or a file that CI holds open."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="replace"))
    except (FileExistsError, NotADirectoryError, FileNotFoundError, PermissionError) as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def print_report(run: Path) -> None:
    """The short report of one run, with the commands to try next."""
    from vamos.report.render import report_text, terminal
    from vamos.report.runs import load
    from vamos.report.summary import summarise

    summary = summarise(load([run], slim=True), most_listed=_FAILURES_SHOWN)
    shown = report_text.sections(summary, full=False, failures=_FAILURES_SHOWN)
    terminal.draw([*shown, report_text.next_steps(shlex.quote(str(run)))], console())


def print_gate(gate: "Gate | None", run: Path) -> bool:
    """Prints each check of the gate. Returns true if the gate is met or there is none."""
    from vamos.report.gate import implied_gate, judge
    from vamos.report.render import gate_text, terminal
    from vamos.report.runs import load
    from vamos.report.summary import summarise

    loaded = load([run], slim=True)
    if not (gate := gate or implied_gate(loaded)):
        return True
    judged = judge(gate, loaded, summarise(loaded, most_listed=0))
    console().print()
    terminal.draw([gate_text.section(judged)], console())
    return judged.met
