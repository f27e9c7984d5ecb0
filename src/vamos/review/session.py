"""Steps a person through the pending items in the terminal, and stores each answer at once."""

import json
from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.prompt import Prompt
from rich.text import Text

from vamos.report.runs import Call, Runs
from vamos.report.transcript import render_timeline
from vamos.review.export import stored_conditions
from vamos.review.queue import Item, decision, store
from vamos.sanitize import printable

_VERDICTS = {"p": "pass", "f": "fail", "x": "spoiled"}


def step_through(runs: Runs, items: Sequence[tuple[Call, Item]], by: str, out: Console) -> int:
    """Returns how many were decided. The end of the input stops it as `q` does."""
    decided, shown = 0, None
    with suppress(EOFError):
        for number, (call, item) in enumerate(items, 1):
            if call is not shown:
                _show_call(shown := call, out)
            _show_item(call, item, f"{number} of {len(items)}", out)
            whole = item.condition is None
            keys = "p pass, f fail, " + "x leave the call out, " * whole + "s skip, q quit"
            choices = ["p", "f", *["x"] * whole, "s", "q"]
            key = Prompt.ask(
                keys, console=out, choices=choices, show_choices=False, case_sensitive=False
            )
            if key == "q":
                break
            if key != "s":
                while not (why := Prompt.ask("Why", console=out).strip()):
                    out.print("Give a reason, which reports will show.")
                fields = {"condition": item.condition, "verdict": _VERDICTS[key]}
                store([decision(runs, call.folder.path.name, **fields, by=by, why=why)])
                decided += 1
    return decided


def _show_call(call: Call, out: Console) -> None:
    out.print()
    out.rule(Text(printable(call.result.id)), align="left")
    out.print(render_timeline(call.folder.log()))
    if call.folder.audio_file.exists():
        out.print(printable(f"Recording: {call.folder.audio_file}"), style="dim", soft_wrap=True)


def _show_item(call: Call, item: Item, position: str, out: Console) -> None:
    title = f"\n{position}: {printable(item.condition or 'the whole call')}"
    out.print(title, style="bold")
    if written := stored_conditions(call).get(item.condition or ""):
        rule = {key: value for key, value in written.items() if key != "id"}
        out.print(printable(f"Condition: {json.dumps(rule, ensure_ascii=False)}"))
    graded = f"Graded {item.verdict}{', unsure' * item.unsure}: {item.reason}"
    out.print(printable(graded), style="yellow" if item.unsure else "red")
