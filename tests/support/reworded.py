"""Whole calls in which the oracle plays a scenario's solution in another agent's words.

In a file of wordings, `## SENTENCE` heads the ways to put that sentence of a solution. Each `_` in
it stands for some words, which a wording takes up as `<1>`, `<2>` and so on.
"""

import re
from functools import partial
from random import Random

from vamos.agents.probes import Oracle
from vamos.check.mutants.source import reworded
from vamos.evidence.reading import read_locally
from vamos.grading.verdicts import verdicts
from vamos.record.events import CLEAN_ENDINGS, CallEnded
from vamos.runner.place import run_call_once
from vamos.runner.resolve import Overrides, load_plan


def read_wordings(*paths):
    wordings = {}
    for line in (line for path in paths for line in path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("## "):
            own = wordings.setdefault(re.escape(line[3:]).replace("_", "(.+)"), [])
        elif line:
            own.append(line.replace("\\n", "\n"))
    return wordings


def text_calls(suite):
    return list(load_plan(suite, Overrides(channels=["text"])).calls())


def play(call, wordings, seed):
    """The call's log, and why it failed, if it did."""
    chance = Random(f"{call.scenario.name} {seed}")

    def reword(text):
        for pattern, choices in wordings.items():
            if found := re.fullmatch(pattern, text):
                parts = found.groups()
                return re.sub(
                    r"<(\d)>", lambda n, p=parts: p[int(n[1]) - 1], chance.choice(choices)
                )
        return text

    class Reworded(Oracle):
        async def _exchange(self, question):  # also its greeting and its "anything else?"
            return await super()._exchange(reword(question))

    solution = {
        heading: [reworded(step, reword) if step.say else step for step in steps]
        for heading, steps in call.scenario.solution.items()
    }
    log = run_call_once(call, Reworded(call.scenario.model_copy(update={"solution": solution})))
    read_locally(log, partial(verdicts, call.scenario))
    faults = [f"{v.id}: {v.reason}" for v in verdicts(call.scenario, log) if not v.passed]
    ending = log.last(CallEnded).by
    return log, faults + [ending] * (ending not in CLEAN_ENDINGS)
