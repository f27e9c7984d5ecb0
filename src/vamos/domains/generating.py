"""What the generators of suites share: a readable YAML layout, and writing the files."""

from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from vamos.spec.yaml_dumper import Dumper, OneLine

Data = dict[str, Any]


def to_yaml(scenario: Data) -> str:
    """Writes each row, condition and step on one line."""
    caller, tables, solution = scenario["caller"], scenario["world"], scenario["solution"]
    requests = [
        {key: value if key == "say" else OneLine(value) for key, value in request.items()}
        for request in caller["requests"]
    ]
    heading = {key: OneLine(value) for key, value in scenario.items()}
    sections = {
        "caller": caller | {"facts": OneLine(caller["facts"]), "requests": requests},
        "success_conditions": list(map(OneLine, scenario["success_conditions"])),
        "solution": {title: list(map(OneLine, steps)) for title, steps in solution.items()},
        "world": {table: list(map(OneLine, rows)) for table, rows in tables.items()},
    }
    blocks = [{key: value for key, value in heading.items() if key not in sections}]
    blocks += [{key: section} for key, section in sections.items()]
    texts = (yaml.dump(block, Dumper=Dumper, sort_keys=False, width=10_000) for block in blocks)
    program = _program(scenario["domain"])
    return f"# Written by `{program}`; change the generator, not this.\n" + "\n".join(texts)


def new_parser(domain: str, description: str | None, seed: int) -> ArgumentParser:
    parser = ArgumentParser(prog=_program(domain), description=description)
    parser.add_argument("--out", type=Path, required=True, help="the folder for the scenarios")
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument("--force", action="store_true", help="replace files of the same names")
    return parser


def write_suite(parser: ArgumentParser, suite: Mapping[str, str], out: Path, force: bool) -> None:
    files = {out / f"{name}.yaml": text for name, text in suite.items()}
    try:
        if not force and (taken := next((path for path in files if path.exists()), None)):
            parser.error(f"{taken} exists; choose another --out, or replace it with --force")
        out.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        parser.error(f"cannot write {error.filename}: {error.strerror}")
    print(f"Wrote {len(files)} scenarios. Prove them with: vamos check {out}")


def _program(domain: str) -> str:
    return f"python -m vamos.domains.{domain}.generate"
