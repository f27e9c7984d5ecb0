"""Run folders made from given outcomes, for testing what reads them."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

from vamos.cli import main
from vamos.record.folder import Manifest, RunFolder, file_name, to_json, write_whole
from vamos.record.result import Result, Verdict


def result(scenario="s1", outcome="pass", agent="mine", channel="phone", repeat=1, **fields):
    passed = outcome != "fail"
    reason = "said $214.07" if passed else "expected $214.07, but the agent said $240.07"
    defaults = {
        "id": file_name(f"{scenario}.{agent}.{channel}.{repeat}"),
        "ended_by": "harness_fault" if outcome == "spoiled" else "caller_goodbye",
        "duration_s": 60,
        "conditions": [Verdict(id="balance", passed=passed, reason=reason, category="figure")],
        "caller": "scripted",
        "clock": "virtual",
        "latency": "stated",
    }
    labels = {"scenario": scenario, "agent": agent, "channel": channel, "repeat": repeat}
    return Result(outcome=outcome, **labels, **(defaults | fields))


def outcomes(letters, **fields):
    """One scenario a word and one repeat a letter: `p`ass, `f`ail or `s`poiled."""
    names = {"p": "pass", "f": "fail", "s": "spoiled"}
    return [
        result(f"s{number}", names[letter], repeat=repeat, **fields)
        for number, word in enumerate(letters.split(), 1)
        for repeat, letter in enumerate(word, 1)
    ]


def write_run(path, results, **manifest):
    manifest = {"name": "trial", "calls": [r.id for r in results]} | manifest
    run = RunFolder.create(path, Manifest(**manifest), {})
    for one in results:
        write_whole(run.call(one.id).result_file, to_json(one))
    return path


def vamos(*arguments):
    """Runs the command in this process, at 80 columns."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["vamos", *map(str, arguments)]),
        patch.dict("os.environ", COLUMNS="80"),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as stop:
            code = stop.code
    text = out.getvalue()
    words = " ".join((text + err.getvalue()).split())
    return SimpleNamespace(code=code, out=text, err=err.getvalue(), words=words)
