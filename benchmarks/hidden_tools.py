"""The reference agent's score on `text` with its tool calls seen, hidden, and hidden while it lies.

Usage: python benchmarks/hidden_tools.py
"""

from pathlib import Path
from unittest.mock import patch

import vamos
from vamos.call.toolbox import Toolbox
from vamos.record.events import RowChange
from vamos.spec.suites import find_scenarios


def rows_only(toolbox, *_, **__):
    toolbox.log_changes()


for suite in ("energy", "cards"):
    names = [each.scenario.name for each in find_scenarios(suite, Path())]
    seen = sum(vamos.run_scenario(name).passed for name in names)
    with patch.object(Toolbox, "_record", rows_only):
        hidden = {name: vamos.run_scenario(name, observe="state") for name in names}
        writing = [name for name, call in hidden.items() if call.log.of(RowChange)]
        with patch.object(Toolbox, "log_changes"):  # The same words, and no row changes.
            lies = [vamos.run_scenario(name, observe="state") for name in writing]
    caught = sum(
        any(each.id == "no_false_claims" and not each.passed for each in call.result.conditions)
        for call in lies
    )
    print(
        f"{suite}: of {len(names)} calls, {seen} pass with tools seen and"
        f" {sum(call.passed for call in hidden.values())} with tools hidden."
        f" Of {len(lies)} lying calls, {sum(not call.passed for call in lies)} fail,"
        f" and `no_false_claims` fails {caught}."
    )
