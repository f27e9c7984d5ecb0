"""Model-labelled wordings, kept as text.

`## CHECK` heads the cases of one check. A case is `+` (passes) or `-` (fails) and then its turns,
split by ` | `. A turn is the agent's, unless it is `C: the caller's words`, `YES`, `NO` or
`T: tool_name` with an optional YAML result.
"""

import yaml

from tests.support.transcripts import NO, YES, caller, tool


def read_cases(path):
    check = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            check = line[3:]
        elif line:
            yield check, line[0] == "+", line[2:]


def lines_of(case):
    return [_line(turn.replace("\\n", "\n")) for turn in case.split(" | ")]


def _line(turn):
    if turn.startswith("C: "):
        return caller(turn[3:])
    if turn.startswith("T: "):
        name, _, result = turn[3:].partition(" ")
        return tool(name, yaml.safe_load(result))
    return {"YES": YES, "NO": NO}.get(turn, turn)
