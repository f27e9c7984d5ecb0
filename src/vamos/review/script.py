"""Decisions from a JSON Lines file, for a review that another program or a spreadsheet made."""

import json
from pathlib import Path

from vamos.errors import InputError
from vamos.record.review import Decision
from vamos.report.runs import Call, Runs
from vamos.review.queue import decision
from vamos.spec.reader import read_text

_KEYS = ("condition", "verdict", "by", "why")


def read_script(runs: Runs, path: Path, by: str) -> list[tuple[Call, Decision]]:
    """Every line is checked before any is stored. `by` is for the lines that name nobody."""
    decisions = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            given = json.loads(line)
            # A misspelt `condition` must not turn into a decision on the whole call.
            if not isinstance(given, dict) or not {"call", "condition"} <= given.keys():
                raise InputError("expected an object with call, condition, verdict and why")
            fields = {"by": by} | {key: given[key] for key in _KEYS if key in given}
            decisions.append(decision(runs, str(given["call"]), **fields))
        except (ValueError, RecursionError):
            raise InputError(f"{path}:{number}: not JSON") from None
        except InputError as error:
            raise InputError(f"{path}:{number}: {error}") from None
    return decisions
