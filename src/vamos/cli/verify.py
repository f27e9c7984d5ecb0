"""`vamos verify`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from vamos.report.render.document import Line, Section
    from vamos.verify.audit import Audit

_MOST_PLACES, _MOST_FIELDS = 15, 4
_UNPROVEN = (
    "A folder cannot prove that its calls took place."
    " This check misses speech and timing that were rewritten with their verdicts and hashes,"
    " the best of several runs, and an agent other than the one named."
    " To be certain, run the config yourself."
)


def verify(
    run: Annotated[Path, typer.Argument(help="A run folder. It is safe to give someone else's.")],
    json_: Annotated[bool, typer.Option("--json", help="Print every finding as JSON.")] = False,
    run_domain_code: Annotated[
        bool,
        typer.Option(
            "--run-domain-code",
            help="Run the Python in the folder's domains/, to replay its tools. Read it first.",
        ),
    ] = False,
) -> None:
    """Check that a run is complete and unedited, and say if it is the standard benchmark."""
    import json
    from functools import partial

    from rich.progress import track

    from vamos.cli.console import console
    from vamos.report.render.terminal import draw
    from vamos.verify.run import verify_run

    bar = console(stderr=True)
    watch = partial(
        track, description="Verifying", console=bar, transient=True, disable=not bar.is_terminal
    )
    audit = verify_run(run, run_domain_code=run_domain_code, watch=watch)
    if json_:
        head = {"verified": not audit.problems, "label": _label(audit)}
        print(json.dumps(head | vars(audit) | {"unproven": _UNPROVEN}, indent=1, default=vars))
    else:
        draw((section for section in _sections(audit) if section.parts), console())
    if audit.problems:
        raise typer.Exit(1)


def _label(audit: "Audit") -> str | None:
    """A run with problems is never called standard."""
    return "custom" if audit.custom else None if audit.problems else "standard"


def _sections(audit: "Audit") -> "Iterator[Section]":
    from vamos.report.render.document import Line, Section
    from vamos.report.render.report_text import departure
    from vamos.report.words import counted

    if audit.problems:
        verdict = Line(f"NOT VERIFIED: {counted(len(audit.problems), 'problem')}.", "bad")
    else:
        reviews = f", and {counted(len(audit.reviewed), 'verdict')} set by review"
        words = f"a {_label(audit)} run, with no sign of an edit{reviews * bool(audit.reviewed)}"
        verdict = Line(f"Verified: {words}.", "good")
    counts = ", ".join(counted(number, noun) for noun, number in audit.checked.items() if number)
    yield Section("", [verdict, Line(f"Checked {counts or 'nothing else'}.", "quiet")])
    yield Section("Problems", list(_problems(audit)))
    for title, found in (
        ("Verdicts set by review, which reports count", audit.reviewed),
        ("Language verdicts that this version reads differently", audit.read_differently),
    ):
        yield Section(title, [Line(f"{p.where} {p.field}: {p.detail}", "warning") for p in found])
    yield Section(
        "This is not the standard benchmark, because",
        [Line(departure(way), "warning") for way in audit.custom],
    )
    yield Section("Scope", [Line(note) for note in audit.scope])
    trusted = (f"in {counted(calls, 'call')}: {what}" for what, calls in audit.on_trust.items())
    yield Section("Taken on trust", [Line(note, "warning") for note in trusted])
    yield Section("What this cannot prove", [] if audit.problems else [Line(_UNPROVEN, "quiet")])


def _problems(audit: "Audit") -> "Iterator[Line]":
    from vamos.report.render.document import Line

    places: dict[str, list[str]] = {}
    for problem in audit.problems:
        words = f"{problem.field}: {problem.detail}" if problem.field else problem.detail
        places.setdefault(problem.where, []).append(words)
    left_out = len(audit.problems)
    for where, lines in list(places.items())[:_MOST_PLACES]:
        yield Line(where, "bad")
        yield from (Line(line, indent=1) for line in lines[:_MOST_FIELDS])
        left_out -= len(lines[:_MOST_FIELDS])
    if left_out:
        yield Line(f"and {left_out:,} more, which --json lists", "quiet")
