"""`vamos init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from vamos.errors import InputError
from vamos.sanitize import printable

_STARTER = Path(__file__).parents[1] / "starter"


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write it.")]) -> None:
    """Write a small working project: a config, a domain, two scenarios and a CI job."""
    sources = [path for path in sorted(_STARTER.rglob("*")) if path.is_file()]
    # Git's own files are kept without their dot, which would make them act on this repository.
    names = (path.relative_to(_STARTER).as_posix() for path in sources)
    targets = [folder / (f".{name}" if name.startswith("git") else name) for name in names]
    if folder.is_file():
        raise InputError(f"{folder} is a file, not a folder")
    if taken := [path for path in targets if path.exists() and path.name != ".gitignore"]:
        raise InputError(f"{taken[0]} already exists, so nothing was written")
    for source, target in zip(sources, targets, strict=True):
        if not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
            print(printable(f"wrote {target}"))
    print(printable(f"Next: cd {shlex.quote(str(folder))} && vamos check . && vamos run ."))
