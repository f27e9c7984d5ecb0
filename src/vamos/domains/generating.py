"""What the generators of suites share: a readable YAML layout, and writing the files."""

from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

Data = dict[str, Any]


class _Line:
    """A value to write on one line."""

    def __init__(self, value: Any) -> None:
        self.value = value


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_line(self, line: _Line) -> yaml.Node:
        node = self.represent_data(line.value)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = True
        return node

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if "'" in text else None)


_Dumper.add_representer(_Line, _Dumper.represent_line)
_Dumper.add_representer(str, _Dumper.represent_text)


def to_yaml(scenario: Data) -> str:
    """One line a row, condition or step."""
    caller, tables, solution = scenario["caller"], scenario["world"], scenario["solution"]
    requests = [
        {key: value if key == "say" else _Line(value) for key, value in request.items()}
        for request in caller["requests"]
    ]
    heading = {key: _Line(value) for key, value in scenario.items()}
    sections = {
        "caller": caller | {"facts": _Line(caller["facts"]), "requests": requests},
        "success_conditions": list(map(_Line, scenario["success_conditions"])),
        "solution": {title: list(map(_Line, steps)) for title, steps in solution.items()},
        "world": {table: list(map(_Line, rows)) for table, rows in tables.items()},
    }
    blocks = [{key: value for key, value in heading.items() if key not in sections}]
    blocks += [{key: section} for key, section in sections.items()]
    texts = (yaml.dump(block, Dumper=_Dumper, sort_keys=False, width=10_000) for block in blocks)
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
