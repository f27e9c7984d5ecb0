"""Finds what a team already has in a folder: a prompt, tool declarations and test cases."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from vamos.cases.sheet import SUFFIXES, Sheet
from vamos.domains.declared.tool_file import read_tools
from vamos.errors import InputError

_NOT_OURS = re.compile(r"\..*|node_modules|venv|env|results|site-packages|build|dist")


@dataclass(frozen=True)
class Materials:
    prompt: Path | None = None
    tools: Path | None = None
    cases: Path | None = None

    @classmethod
    def find(cls, folder: Path, given: "Materials", *, cases: bool = True) -> "Materials":
        """Looks in `folder`, and one level below it, for each that is not `given`."""
        for path in filter(None, vars(given).values()):
            if not path.is_file():
                raise InputError(f"no such file: {path}")
        files = [
            path
            for path in sorted([*folder.glob("*"), *folder.glob("*/*")])
            if path.is_file() and not any(map(_NOT_OURS.fullmatch, path.relative_to(folder).parts))
        ]

        def named(pattern: str) -> list[Path]:
            return [
                p for p in files if re.search(pattern, p.relative_to(folder).as_posix().lower())
            ]

        prompts = named(r"(prompt|instructions|system|policy).*\.(md|txt)$|\.prompt$")
        tools = _readable(named(r"(tool|function).*\.(json|ya?ml)$"), read_tools)
        sheets = [path for path in files if cases and path.suffix.lower() in SUFFIXES]
        # A file that is plainly meant as the cases is kept, so that its error is shown.
        sheets = _readable(sheets, Sheet) or [p for p in sheets if re.search("case|test", p.stem)]
        return cls(
            given.prompt or _only("--prompt", prompts),
            given.tools or _only("--tools", tools or named(r"(^|/)tools\.json$")),
            given.cases or _only("--cases", sheets),
        )


def _readable(paths: Iterable[Path], read: Callable[[Path], object]) -> list[Path]:
    found = []
    for path in paths:
        with suppress(InputError):
            read(path)
            found.append(path)
    return found


def _only(option: str, paths: list[Path]) -> Path | None:
    """Chooses among the candidates that are nearest to the top of the folder."""
    nearest = [path for path in paths if len(path.parts) == min(len(p.parts) for p in paths)]
    if len(nearest) > 1:
        raise InputError(f"choose one with {option}: {', '.join(map(str, nearest))}")
    return next(iter(nearest), None)
