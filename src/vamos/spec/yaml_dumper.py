"""The YAML style of the scenario files that vamos writes."""

from typing import Any

import yaml

from vamos.sanitize import printable


class OneLine:
    """A value to write on one line, such as a row, a condition or a step."""

    def __init__(self, value: Any) -> None:
        self.value = value


class Dumper(yaml.SafeDumper):
    """Writes no aliases, indents lists, and avoids doubled apostrophes."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_one_line(self, line: OneLine) -> yaml.Node:
        node = self.represent_data(line.value)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = True
        return node

    def represent_text(self, text: str) -> yaml.Node:
        quoted = "'" in text or printable(text) != text
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if quoted else None)


Dumper.add_representer(OneLine, Dumper.represent_one_line)
Dumper.add_representer(str, Dumper.represent_text)
