"""`vamos capture`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from vamos.cli.trust import Trust, approve


def capture(
    call: Annotated[Path, typer.Argument(help="A call's folder, from `run` or `grade`.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new YAML file; by default, print it.")
    ] = None,
    trust: Trust = False,
) -> None:
    """Draft a scenario from a failed call, with its PII replaced."""
    import shlex

    from vamos.capture.draft import draft_from
    from vamos.capture.yaml_writer import to_yaml
    from vamos.cli.console import console
    from vamos.errors import InputError
    from vamos.record.folder import CallFolder, write_whole
    from vamos.report.render.document import Line, Section
    from vamos.report.render.terminal import draw

    if out and (out.exists() or out.is_symlink()):
        raise InputError(
            f"{out} already exists, and capture never overwrites; choose another --out"
        )
    if out and out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"--out: name a file that ends in .yaml, not {out}")
    folder = CallFolder.open(call)
    draft = draft_from(folder, out.parent if out else Path(), partial(approve, trust=trust))
    if out is None:
        print(to_yaml(draft), end="")
        return
    write_whole(out, to_yaml(draft).encode(errors="replace"))
    summary = Section(f"Wrote {out}", [Line(line) for line in draft.done])
    review = Section("Still to review", [Line(f"- {note}", "warning") for note in draft.review])
    command = Line(f"vamos run {shlex.quote(str(out))} --channel text", "command")
    hint = Line("To test your own agent with it, add it to `scenarios` in your config.", "quiet")
    draw([summary, review, Section("Try it", [command, hint])], console())
