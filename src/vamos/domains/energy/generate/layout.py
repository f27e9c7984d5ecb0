"""Lays a scenario out as YAML that reads well: one line a row, condition or step."""

from typing import Any

import yaml

from vamos.domains.energy.generate.part import Data

_HEADER = (
    "# Written by `python -m vamos.domains.energy.generate`; change the generator, not this.\n"
)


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
    return _HEADER + "\n".join(texts)
