"""A user's small project on disk: one scenario, and an agent class of their own."""

import json
import uuid

SCENARIO = """\
caller:
  facts: {postal_code: 02134}
  requests: [{id: hours, say: "When do you close today?"}]
success_conditions:
  - {id: closing_time, said: {time: 19:30}}
solution:
  hours: [{say: "We close at 7:30 pm."}]
"""

AGENT = """\
import os, signal, time
from pathlib import Path

class Agent:
    def __init__(self, closes="7:30 pm"):
        self.closes = closes

    async def run(self, line):
        line.say("Hello, how can I help?")
        async for heard in line.listen():
            if "close" in heard.text:
                BEFORE_ANSWERING
                line.say(f"We close at {self.closes}. Anything else?")
            else:
                line.say("Goodbye.")
"""


def write_project(folder, before_answering="pass", scenarios=("hours",), agent=None, **config):
    """Returns the config's path. `before_answering` is a line of Python for the agent to run."""
    (folder / "suite").mkdir(parents=True, exist_ok=True)
    for name in scenarios:
        (folder / "suite" / f"{name}.yaml").write_text(
            SCENARIO.replace("today?", f"today, {name}?")
        )
    module = (
        f"agent_{uuid.uuid5(uuid.NAMESPACE_URL, str(folder)).hex}"  # imports are cached by name
    )
    (folder / f"{module}.py").write_text(AGENT.replace("BEFORE_ANSWERING", before_answering))
    mine = {"type": "python", "class": f"{module}:Agent"} | (agent or {})
    path = folder / "shop.json"
    path.write_text(
        json.dumps({"scenarios": "suite", "channels": "text", "agents": {"mine": mine}} | config)
    )
    return path


def results(run, channel=None):
    """Each call's result, by its scenario."""
    stored = (json.loads(path.read_text()) for path in sorted(run.glob("calls/*/result.json")))
    return {each["scenario"]: each for each in stored if channel in (None, each["channel"])}
